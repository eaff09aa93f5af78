import type { lastingCommands } from '../../../shared/commands/lasting.ts';
import { conditionLabel } from '../../../shared/conditions.ts';
import { Refusal } from '../../../shared/failure.ts';
import { counted, listed } from '../../../shared/words.ts';
import type { Play } from '../../engine/play.ts';
import type { Changing, Handlers, Reads } from '../context.ts';
import { conditionNamed, giveCondition, takeCondition } from '../lasting/conditions.ts';
import { parkFight, resumeFight, viewParked } from '../lasting/parking.ts';
import { freshSummary } from '../lasting/summary.ts';
import { runRule } from '../play/rules.ts';
import { requireCharacter, stageAround } from '../play/scenes.ts';

/** A reminder stays until so many actions have followed it. */
const ACTIONS_OF_GRACE = 4;
const MOST_LINES = 200;

function wordHolders(context: Changing, ids: number[]): string {
  return ids.length > 3 ? counted(ids.length, 'fighter') : listed(ids.map((id) => requireCharacter(context, id).name));
}

/** Those in the fight are all changed before it moves on. Gives the condition's label. */
function forHolders(context: Changing, ids: number[], name: string, rule: (play: Play, id: number) => void): string {
  const groups = Map.groupBy(new Set(ids), (id) => (context.records.fighters.count({ characterId: id }) > 0 ? 0 : id));
  let label = name;
  for (const group of groups.values()) {
    runRule(context, stageAround(context, group[0] ?? 0), (play) => {
      label = conditionLabel(play.info, conditionNamed(play, name));
      for (const id of group) rule(play, id);
    });
  }
  return label;
}

export const lastingHandlers: Handlers<typeof lastingCommands> = {
  'condition.give'({ ids, condition, lasts }, context) {
    const holders = wordHolders(context, ids);
    const label = forHolders(context, ids, condition, (play, id) => giveCondition(play, id, condition, lasts));
    return { label: `${label}: ${holders}` };
  },

  'condition.end'({ ids, condition }, context) {
    const holders = wordHolders(context, ids);
    const had: boolean[] = [];
    const label = forHolders(context, ids, condition, (play, id) => had.push(takeCondition(play, id, condition)));
    if (!had.includes(true)) {
      throw new Refusal('not-found', `There is no condition “${label}” on ${holders}.`, { field: 'condition' });
    }
    return { label: `End ${label} for ${holders}` };
  },

  'condition.ended'(_input, { records }) {
    const latest = records.log.select<{ id: number; kind: string; text: string }>(
      `SELECT * FROM (SELECT id, kind, text FROM log ORDER BY id DESC LIMIT ${MOST_LINES})
       WHERE kind IN ('action', 'travel', 'ended') ORDER BY id DESC`,
    );
    const stale = latest.filter(({ kind }) => kind === 'action' || kind === 'travel')[ACTIONS_OF_GRACE]?.id ?? 0;
    return latest.flatMap(({ id, kind, text }) => (kind === 'ended' && id > stale ? { id, text } : [])).reverse();
  },

  'fight.park': (_input, context) => ({ label: `Park the fight with ${parkFight(context)}` }),
  'fight.resume': ({ id }, context) => ({ label: `Resume the fight with ${resumeFight(context, id)}` }),
  'fight.parked': (_input, context) => viewParked(context),
  'fight.summary': (_input, context) => freshSummary(context),
};

export const lastingReads: Reads = {};
