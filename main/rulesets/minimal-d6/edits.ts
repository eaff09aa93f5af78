import { DAY } from '../../../shared/calendar.ts';
import { runOnsets, type Onsets } from '../../engine/onsets.ts';
import type { Play } from '../../engine/play.ts';
import { hasCondition, type Fighter } from '../../engine/scene.ts';
import { regrow, shrink } from './bird.ts';
import { dropVoid, secondsLeft, start } from './countdowns.ts';
import { meetGaze } from './gaze.ts';
import { poison } from './poison.ts';
import { canBeHurt } from './sheet.ts';
import { closeEyes } from './stone.ts';
import { turnSeconds, type State } from './turns.ts';

/** The roll may come to no time at all. */
function numb(play: Play<State>, id: number): void {
  poison(play, id, 'numbing');
  if (secondsLeft(play.scene, play.fighter(id), 'numbness') === 0) play.removeCondition(id, 'numbed');
}

const ONSETS: Onsets<State> = {
  poisoned: (play, id) => poison(play, id, 'deadly'),
  numbed: numb,
  paralysed: (play, id) => meetGaze(play, id, 'paralysing'),
  stared: (play, id) => meetGaze(play, id, 'held'),
  stone: (play, id) => start(play, id, 'setting', DAY),
  chilled: (play, id) => start(play, id, 'chilling', turnSeconds(play.scene)),
  icy: (play, id) => start(play, id, 'chilling', turnSeconds(play.scene)),
};

/** Keeps countdowns and shapes in step with what the GM has changed. */
export function edited(play: Play<State>, before: Fighter): void {
  const { id, name } = before;
  const after = play.fighter(id);
  if (after.role === 'template') return;
  if (!before.tracks.hp && after.tracks.hp) play.removeCondition(id, 'dead');
  if (hasCondition(after, 'bird') !== hasCondition(before, 'bird')) {
    play.ask.line('edit', `${name} changes shape`);
    (hasCondition(after, 'bird') ? shrink : regrow)(play, id);
  }
  dropVoid(play, id);
  runOnsets(play, before, ONSETS);
  if (canBeHurt(before) && !canBeHurt(after)) closeEyes(play, after);
}
