import type { rosterCommands } from '../../../shared/commands/roster.ts';
import type { Play } from '../../engine/play.ts';
import type { Fighter } from '../../engine/scene.ts';
import type { Changing, Handlers, Reads } from '../context.ts';
import { runRule } from '../play/rules.ts';
import { fightStage, requireFight } from '../play/scenes.ts';
import { joinBattle } from '../play/surprise.ts';
import { duplicate, takeOut } from '../roster/coming-and-going.ts';
import { afflictAll } from '../roster/harm.ts';
import { groupsIn, joiningFrom } from '../roster/joining.ts';
import { delay, group, move, resetOrder, ungroup } from '../roster/order.ts';
import { requireFighters } from '../roster/several.ts';
import { actTogether, nextTurn } from '../roster/turns.ts';

/** `rule` is given the fighters with these ids, and names the step. */
function inFight(context: Changing, ids: number[], rule: (play: Play, chosen: Fighter[]) => string): { label: string } {
  const chosen = ids.length > 0 ? requireFighters(context, ids) : [];
  return { label: runRule(context, fightStage(context, requireFight(context)), (play) => rule(play, chosen)) };
}

export const rosterHandlers: Handlers<typeof rosterCommands> = {
  'roster.nextTurn': (_input, context) => inFight(context, [], nextTurn),
  'roster.hurt': ({ ids, amount }, context) => ({ label: afflictAll(context, 'hurt', ids, amount) }),
  'roster.heal': ({ ids, amount }, context) => ({ label: afflictAll(context, 'heal', ids, amount) }),
  'roster.join': ({ text, side }, context) => ({ label: joinBattle(context, joiningFrom(context, text, side)) }),
  'roster.read': ({ text }, context) => groupsIn(context, text),
  'roster.act': (deed, context) => inFight(context, deed.ids, (play) => actTogether(play, deed)),
  'roster.move': ({ ids, before }, context) =>
    inFight(context, ids, (play, chosen) => move(play, chosen, before === null ? null : play.fighter(before))),
  'roster.delay': ({ id, until }, context) => inFight(context, [], (play) => delay(play, id, until)),
  'roster.resetOrder': (_input, context) => inFight(context, [], resetOrder),
  'roster.group': ({ ids }, context) => inFight(context, ids, group),
  'roster.ungroup': ({ ids }, context) => inFight(context, ids, ungroup),
  'roster.duplicate': ({ ids }, context) => ({ label: duplicate(context, requireFighters(context, ids)) }),
  'roster.remove': ({ ids }, context) => ({ label: takeOut(context, requireFighters(context, ids)) }),
};

export const rosterReads: Reads = {};
