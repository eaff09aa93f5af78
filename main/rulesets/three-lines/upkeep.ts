import { milestoneRuling, milestones } from '../../engine/milestones.ts';
import {
  burning,
  figureFor,
  lightTable,
  OLD_COINS,
  OLD_COINS_RULING,
  OLD_LIGHTS,
  OLD_SUPPLIES,
  priceTable,
  USUAL_MORALE,
} from '../../engine/provisions.ts';
import { ruling } from '../../engine/reference.ts';
import type { Upkeep } from '../../engine/upkeep.ts';
import { constant } from './constants.ts';
import type { State } from './order.ts';
import { hazardOf, saves, WILL } from './saves.ts';

const PRICES = {
  ...OLD_SUPPLIES,
  ...{ Sword: 15, Dagger: 3, Spear: 5, Mace: 10, Staff: 1, 'Great axe': 20, Maul: 15 },
  ...{ Bow: 15, Crossbow: 30, Sling: 1, Javelin: 2, 'Runed sword': 500 },
  ...{ Leather: 20, Mail: 80, Scale: 80, Lamellar: 150, Plate: 300, Shield: 10, Buckler: 5 },
  ...{ Lockpicks: 20, Spellbook: 50 },
};

export const upkeep: Upkeep<State> = {
  currencies: OLD_COINS,
  priceOf: (item) => figureFor(PRICES, item),
  useOf: (item) => burning(OLD_LIGHTS, item),
  innate: ({ values }) => values.use === 'blast',
  awards: milestones('a level', 'levels', 'advance'),
  morale(play, id, morale) {
    const { options } = play.scene;
    const { name } = play.fighter(id);
    const line = play.ask.line('check', `${name} tests morale`);
    const strain = hazardOf(constant(options, 'save_base'), options);
    const holds = saves(play, id, WILL, strain, [[`morale ${morale}`, morale - USUAL_MORALE]]);
    line.text = `${name}’s morale ${holds ? 'holds' : 'breaks'}`;
    return holds;
  },
};

export const UPKEEP_PASSAGES = [
  ruling(milestoneRuling('a level')),
  ruling(
    `A follower’s morale test is a Will save against 10, helped by their morale less ${USUAL_MORALE}. There is no limit to a load. A blast belongs to its caster, and is never loot.`,
  ),
  ruling(OLD_COINS_RULING),
  priceTable(PRICES, 'Silver'),
  lightTable(OLD_LIGHTS),
];
