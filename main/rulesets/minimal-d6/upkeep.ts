import { GM } from '../../engine/ask.ts';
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
import { beginSum } from './rolls.ts';
import { loadOf } from './sheet.ts';
import type { State } from './turns.ts';

/** The lowest reaction that is not hostile. */
const UNSURE = 6;

const PRICES = {
  ...OLD_SUPPLIES,
  ...{
    Dagger: 3,
    Rapier: 20,
    Sword: 15,
    Staff: 1,
    'Great axe': 20,
    Spear: 5,
    Halberd: 20,
    Bow: 15,
    Sling: 1,
    Shovel: 2,
  },
  ...{ Shield: 10, 'Dragon shield': 200, 'Light armour': 20, 'Heavy armour': 100 },
  ...{ Amulet: 100, Crystal: 200, 'Jet eye': 50, 'Rowan knot': 20, 'Mirrored spectacles': 200, 'Archer’s ring': 200 },
  ...{ Runes: 20, 'Fortune cards': 20, Antidote: 10, 'Smelling salts': 10 },
  ...{ 'Softening salve': 20, 'Quickening oil': 50, 'Gorgon’s tear': 200 },
};

export const upkeep: Upkeep<State> = {
  currencies: OLD_COINS,
  priceOf: (item) => figureFor(PRICES, item),
  useOf: (item) =>
    item.kind === 'remedy' ? { action: 'remedy', inputs: { remedy: item.name } } : burning(OLD_LIGHTS, item),
  load(character, options) {
    const { items, limit } = loadOf(character, options);
    return { carried: items, limit, unit: 'items', effect: items > limit ? 'Encumbered and slowed' : null };
  },
  awards: milestones('an advance', 'advances', 'advance'),
  morale(play, id, morale) {
    const { ask } = play;
    const { name } = play.fighter(id);
    const line = ask.line('check', `${name} tests morale`);
    const roll = beginSum(ask, `morale ${id}`, { label: `Morale of ${name}`, owner: GM, dice: '2d6' });
    const sum = ask.equals(`morale total ${id}`, roll + ask.plus(`morale ${morale}`, morale - USUAL_MORALE));
    const holds = ask.verdict(`holds ${id}`, sum >= UNSURE, { needs: String(UNSURE), yes: 'holds', no: 'breaks' });
    line.text = `${name}’s morale ${holds ? 'holds' : 'breaks'}`;
    return holds;
  },
};

export const UPKEEP_PASSAGES = [
  ruling(milestoneRuling('an advance')),
  ruling(
    `A follower’s morale test is a reaction: 2d6, plus their morale less ${USUAL_MORALE}. They hold on ${UNSURE} or more. Coins and natural weapons add nothing to a load.`,
  ),
  ruling(OLD_COINS_RULING),
  priceTable(PRICES, 'Silver'),
  lightTable(OLD_LIGHTS),
];
