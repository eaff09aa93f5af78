import { rowsOf } from '../../../shared/ruleset.ts';
import { chooserOf, type Habits } from '../../engine/playtest/habits.ts';
import { fighterIn } from '../../engine/scene.ts';
import { isStanding } from './sheet.ts';
import type { State } from './state.ts';
import { woundsOf } from './wounds.ts';

const DECLARING = ['declare'];
/** A spell costs nothing but the attack. */
const ATTACKING = ['cast'];

export const habits: Habits<State> = {
  prefers: ({ fight }) => (fight?.state.declared ? ATTACKING : DECLARING),

  choose(scene, name, request, orders) {
    const id = chooserOf(name, 'Hero Point');
    if (id === null) return null;
    if (!orders.spends(id)) return 'keep';
    // Such a hero is asked after good rolls too.
    return fighterIn(scene, id).sheet.luck === 'always' ? request.default : 'spend';
  },

  fill({ fighters }, name, { fields }, orders) {
    if (name !== 'stances') return null;
    const usual = rowsOf(fields[0]?.default);
    const targetOf = fighters.filter(isStanding).map((fighter) => String(orders.targetOf(fighter)?.id ?? 'nobody'));
    return { fighters: usual.map((row, at) => ({ ...row, target: targetOf[at] ?? 'nobody' })) };
  },

  holdings: (fighter, options) => [['Wounds', -woundsOf(fighter, options).length]],
};
