import { milestoneRuling, milestones } from '../../engine/milestones.ts';
import { burning, figureFor, lightTable, priceTable, USUAL_MORALE } from '../../engine/provisions.ts';
import { ruling } from '../../engine/reference.ts';
import type { Upkeep } from '../../engine/upkeep.ts';
import type { State } from './order.ts';
import { bonusOf, isLead } from './ratings.ts';
import { rollChallenge } from './roll.ts';

const LIGHTS = { Flare: 15 * 60, 'Glow stick': 6 * 3600 };

const PRICES = {
  ...{ Knuckleduster: 20, Knife: 20, Baton: 50, Rapier: 300, Machete: 50, 'Fire axe': 50, 'Throwing knife': 20 },
  ...{ Pistol: 500, 'Submachine gun': 1500, Shotgun: 500, Rifle: 1000 },
  ...{ Padding: 50, 'Leather jacket': 200, 'Ballistic vest': 500, 'Riot gear': 1500 },
  ...{ Lockpicks: 50, Radio: 100, 'Climbing rope': 100, 'Medical bag': 200, 'Forged papers': 1000 },
  ...{ Flare: 5, 'Glow stick': 2, Rations: 10, 'Gallons of fuel': 5 },
};

export const upkeep: Upkeep<State> = {
  currencies: [{ name: 'Dollars', short: '$', worth: 1 }],
  priceOf: (item) => figureFor(PRICES, item),
  useOf: (item) => burning(LIGHTS, item),
  awards: milestones('an advance', 'advances', 'advance'),
  morale(play, id, morale) {
    const { ask, scene } = play;
    const follower = play.fighter(id);
    const line = ask.line('check', `${follower.name}’s morale holds`);
    if (isLead(follower)) {
      ask.step({ kind: 'note', text: 'a lead never breaks' });
      return true;
    }
    const { result, twist } = rollChallenge(play, {
      actor: id,
      skill: 'Morale',
      rating: {
        label: 'nerve',
        value: bonusOf(follower, 'spirit') + morale,
        sources: ['Spirit bonus', `morale ${morale}`],
      },
      against: { label: 'Challenge', value: USUAL_MORALE, sources: [] },
      inputs: {},
    });
    const holds = ask.verdict(`holds ${id}`, result >= 0, { needs: '0', yes: 'holds', no: 'breaks' });
    line.text = `${follower.name}’s morale ${holds ? 'holds' : 'breaks'}${twist}`;
    if (!holds && scene.fight) play.addCondition(id, 'broken');
    return holds;
  },
};

export const UPKEEP_PASSAGES = [
  ruling(milestoneRuling('an advance')),
  ruling(
    `A follower’s morale test is a Challenge: their Spirit bonus + their morale as a follower, against ${USUAL_MORALE}. Only a Failure breaks them, and a lead needs no roll. Advantage breaks them by the Morale on their sheet, as it does any extra.`,
  ),
  ruling('Money is in dollars, and there is no limit to a load.'),
  priceTable(PRICES, 'Dollars'),
  lightTable(LIGHTS),
];
