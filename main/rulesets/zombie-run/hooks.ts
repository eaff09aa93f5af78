import { runOnsets, stopOutlivedTimer, type Onsets } from '../../engine/onsets.ts';
import type { Play } from '../../engine/play.ts';
import type { Fighter } from '../../engine/scene.ts';
import { numberIn } from '../../engine/values.ts';
import { arrivalRange, walkers } from './arrivals.ts';
import { dull, painkillersTag } from './checks.ts';
import { followInfection } from './harm.ts';
import { closeIn, newRow, rowsOfHorde, setRows } from './horde.ts';
import { rangeOf } from './ranges.ts';
import { isAlive, isZombie } from './sheet.ts';
import type { State } from './state.ts';

export function renew(play: Play<State>, period: string): void {
  if (period !== 'scene') return;
  for (const { id, sheet } of play.scene.fighters.filter(isAlive)) {
    play.setSheet(id, { faced: false, treated: false, scenes: numberIn(sheet, 'scenes') + 1 });
    play.removeCondition(id, 'frozen');
    play.removeCondition(id, 'fleeing');
  }
}

/** A horde's count and its rows stay as one. Lowering the count destroys the nearest, and raising it adds walkers. */
function followCount(play: Play<State>, before: Fighter): void {
  const horde = play.fighter(before.id);
  const rows = rowsOfHorde(horde);
  if (play.scene.fight && !isZombie(before) && rows.length === 0)
    return setRows(play, horde.id, [newRow(horde.name, horde.sheet, arrivalRange(play))]);
  const sameSheet = rows.length === rowsOfHorde(before).length && horde.sheet.slain === before.sheet.slain;
  const change = sameSheet ? (horde.tracks.zombies ?? 0) - rows.length : 0;
  const gone = rows.toSorted((a, b) => rangeOf(a.range) - rangeOf(b.range)).slice(0, Math.max(0, -change));
  const added = walkers(play, Math.max(0, change), arrivalRange(play));
  setRows(play, horde.id, [...rows.filter((row) => !gone.includes(row)), ...added], gone.length);
}

const ONSETS: Onsets<State> = { painkillers: dull, down: (play, id) => play.addCondition(id, 'down', 1) };

export function edited(play: Play<State>, before: Fighter): void {
  const now = play.fighter(before.id);
  if (isZombie(now) && now.role !== 'template') followCount(play, before);
  if (play.scene.fight) closeIn(play);
  runOnsets(play, before, ONSETS);
  stopOutlivedTimer(play, before, 'painkillers', painkillersTag(before.id));
  followInfection(play, before);
}
