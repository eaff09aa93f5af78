import { DAY } from '../../../shared/calendar.ts';
import type { Character } from '../../../shared/character.ts';
import type { Play } from '../../engine/play.ts';
import { hasCondition, type Fighter } from '../../engine/scene.ts';
import { endEverything } from './afflictions.ts';
import { countdownsOf, halt, lift, start } from './countdowns.ts';
import { lessOne } from './gear.ts';
import { canBeHurt, guardAgainst, hasGaze } from './sheet.ts';
import { turnSeconds, type State } from './turns.ts';

/** Breaks the amulet that guards against this, if they have one, and opens a line to say so. */
export function breakAmulet(play: Play<State>, id: number, hazard: 'stone' | 'spell'): boolean {
  const wearer = play.fighter(id);
  const amulet = guardAgainst(wearer, hazard);
  if (!amulet) return false;
  play.ask.line('action', `${wearer.name}’s ${amulet.name} breaks in their place`);
  play.ask.step({ kind: 'changed', label: amulet.name, from: amulet.count, to: amulet.count - 1 });
  play.reshape(id, { items: lessOne(wearer.items, amulet) });
  return true;
}

/** Opens a new log line. */
export function petrify(play: Play<State>, id: number): void {
  if (breakAmulet(play, id, 'stone')) {
    for (const kind of ['stare', 'turning'] as const) lift(play, id, kind);
    if (!play.fighter(id).tracks.hp) play.setTrack(id, 'hp', 1);
    return;
  }
  const victim = play.fighter(id);
  play.ask.line('fall', `${victim.name} turns to stone`);
  endEverything(play, id);
  start(play, id, 'setting', DAY);
  closeEyes(play, victim);
}

export function isUnderGaze(character: Character): boolean {
  const turning = hasCondition(character, 'paralysed') && !countdownsOf(character).includes('release');
  return turning || hasCondition(character, 'stared') || hasCondition(character, 'averting');
}

/** Opens a new log line. */
export function breakSight(play: Play<State>, id: number): void {
  play.ask.line('action', `${play.fighter(id).name} is out of the gaze`);
  play.removeCondition(id, 'averting');
  lift(play, id, 'stare');
  if (!hasCondition(play.fighter(id), 'paralysed')) return;
  halt(play, id, 'turning');
  start(play, id, 'release', turnSeconds(play.scene));
  play.ask.step({ kind: 'note', text: 'free in 1 turn' });
}

/** When the last creature with a gaze falls, the line of sight is broken for everyone. */
export function closeEyes(play: Play<State>, fallen: Fighter): void {
  const { fighters } = play.scene;
  if (!hasGaze(fallen) || fighters.some((other) => hasGaze(other) && canBeHurt(other))) return;
  for (const { id } of fighters.filter(isUnderGaze)) breakSight(play, id);
}
