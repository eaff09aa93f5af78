import type { Character, Role } from '../../shared/character.ts';
import { defaultsOf, type Track, type Values } from '../../shared/ruleset.ts';
import type { CharacterView } from '../../shared/views/characters.ts';
import type { Play } from './play.ts';
import type { Ruleset } from './ruleset.ts';

export function plainCharacter(
  ruleset: Ruleset,
  options: Values,
  who: { id: number; role: Role; name: string },
): Character {
  const sheet = defaultsOf(ruleset.info.fields);
  return unharmed(ruleset, options, { ...who, look: '', notes: '', sheet, tracks: {}, conditions: [], items: [] });
}

/** With every track as it starts. */
export function unharmed(ruleset: Ruleset, options: Values, character: Character): Character {
  const { maxima } = ruleset.profile(character, options);
  return { ...character, tracks: Object.fromEntries(ruleset.info.tracks.map(({ id }) => [id, maxima[id] ?? 0])) };
}

/** Refills the tracks that last a scene, a session or a day. */
export function refresh(play: Play, period: NonNullable<Track['refresh']>): void {
  const tracks = play.ruleset.info.tracks.filter((track) => track.refresh === period);
  for (const { id, name } of play.scene.fighters) {
    const maxima = play.maxima(id);
    const spent = tracks.filter((track) => (play.fighter(id).tracks[track.id] ?? 0) !== (maxima[track.id] ?? 0));
    if (spent.length > 0) play.ask.line('time', `A new ${period} for ${name}`);
    for (const track of spent) play.setTrack(id, track.id, maxima[track.id] ?? 0);
  }
}

export function viewCharacter(ruleset: Ruleset, options: Values, character: Character): CharacterView {
  const { title, maxima, stats } = ruleset.profile(character, options);
  const tracks = ruleset.info.tracks.map(({ id, label, short }) => ({
    id,
    label,
    short,
    value: character.tracks[id] ?? 0,
    max: maxima[id] ?? null,
  }));
  return { ...character, title, tracks, stats, out: ruleset.out(character, options) };
}
