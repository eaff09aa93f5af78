import { Refusal } from '../../../shared/failure.ts';
import { duration, listed } from '../../../shared/words.ts';
import { campaignIn, partyIn } from '../../campaign/records.ts';
import { act } from '../../engine/actions.ts';
import type { Move } from '../../engine/scene.ts';
import { endOf } from '../../world/clock.ts';
import { presentIn } from '../company/members.ts';
import type { Changing } from '../context.ts';
import { runRule, spendUntil } from '../play/rules.ts';
import { requireCharacter, stageAround } from '../play/scenes.ts';
import { partyTime, timeStep } from './time.ts';

/** Every action begins at the same moment, and only the longest is spent. Gives the actors' names. */
export function actAtOnce(context: Changing, moves: Move[]): string[] {
  const { records, ask } = context;
  const present = presentIn(records);
  const names = moves.map(({ actor }, index) => {
    const { name } = requireCharacter(context, actor);
    if (moves.findIndex((other) => other.actor === actor) < index)
      throw new Refusal('invalid', `${name} can do only one thing at a time.`, { field: 'moves' });
    if (!present.some(({ id }) => id === actor))
      throw new Refusal('forbidden', `${name} is not present with “${partyIn(records).name}”.`, { field: 'moves' });
    return name;
  });

  const start = partyTime(records);
  const { day } = campaignIn(records);
  const ends = moves.map((move) =>
    runRule(context, stageAround(context, move.actor), (play) => {
      act(play, move);
      const effects = play.effects.splice(0);
      play.effects.push(...effects.filter(({ kind }) => kind !== 'spend'));
      return effects.reduce((from, effect) => (effect.kind === 'spend' ? endOf(day, from, effect) : from), start);
    }),
  );
  const end = Math.max(...ends);
  if (end > start) {
    ask.line('time', `${listed(names)} ${names.length > 1 ? 'act at once, in' : 'takes'} ${duration(end - start)}`);
    ask.step(timeStep(records, start, end));
    spendUntil(context, end);
  }
  return names;
}
