import { HOUR } from '../../../shared/calendar.ts';
import { burning, figureFor, lightTable, priceTable, USUAL_MORALE } from '../../engine/provisions.ts';
import { ruling } from '../../engine/reference.ts';
import { hasCondition } from '../../engine/scene.ts';
import type { Upkeep } from '../../engine/upkeep.ts';
import { textIn } from '../../engine/values.ts';
import { awards } from './experience.ts';
import { testNerve } from './panic.ts';
import type { State } from './state.ts';

const LIGHTS = { Flare: HOUR / 4, Candle: 2 * HOUR, 'AA batteries': 4 * HOUR };

const PRICES = {
  ...{ Pistol: 40, Magnum: 60, Crossbow: 60, 'Compound bow': 80, 'Submachine gun': 100, 'Machine gun': 200 },
  ...{ 'Mounted machine gun': 200, Carbine: 60, 'Pump shotgun': 100, 'Double barrel': 60, 'Sawn-off': 60 },
  ...{ 'Automatic shotgun': 150, Rifle: 60, 'Scoped rifle': 60, 'Sniper rifle': 150, 'Assault rifle': 150 },
  ...{ 'Baseball bat': 5, Crowbar: 10, 'Fire axe': 10, Machete: 10, Hatchet: 5 },
  ...{ Bullets: 2, 'Bolts and arrows': 3, 'Magazine rounds': 3, Shells: 3, 'High-calibre rounds': 5 },
  ...{ Painkillers: 10, 'First-aid kit': 20, 'Tin of beans': 3, 'Tin of food': 3, 'Tin opener': 2 },
  ...{ Flashlight: 5, 'AA batteries': 2, Flare: 3, Candle: 1, 'Siphon hose': 2, 'Gallons of fuel': 10 },
};

export const upkeep: Upkeep<State> = {
  currencies: [{ name: 'Cigarettes', short: 'cig', worth: 1 }],
  priceOf: (item) => figureFor(PRICES, item),
  useOf(item) {
    if (item.kind === 'ammo') return { action: 'reload', inputs: { ammo: textIn(item.values, 'ammo') } };
    return item.kind === 'painkillers' ? { action: 'painkillers' } : burning(LIGHTS, item);
  },
  awards,
  morale(play, id, morale) {
    const { conditions, sheet } = play.fighter(id);
    testNerve(play, [play.fighter(id)], Math.trunc((morale - USUAL_MORALE) / 2));
    const holds = !['frozen', 'fleeing'].some((fright) => hasCondition(play.fighter(id), fright));
    // The scene's first zombie still calls for a roll of its own, and only a fight has turns in which to recover.
    play.update(id, { sheet, ...(!play.scene.fight && { conditions }) });
    return holds;
  },
};

export const UPKEEP_PASSAGES = [
  ruling(
    'An episode ends with the session, unless the GM says that it goes on. A follower then rolls their share of the dice, rounded down.',
  ),
  ruling(
    `A follower’s morale test is a Panic roll, at +1 for every 2 morale above ${USUAL_MORALE} and −1 for every 2 below. Whoever freezes or flees has broken.`,
  ),
  ruling(
    'Money is worthless, so barter is reckoned in cigarettes. There is no limit to a load. Batteries are what a flashlight uses up.',
  ),
  priceTable(PRICES, 'Cigarettes'),
  lightTable(LIGHTS),
];
