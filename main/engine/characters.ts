import type { Character, Role } from '../../shared/character.ts';
import { defaultsOf, type Track, type Values } from '../../shared/ruleset.ts';
import type { CharacterView } from '../../shared/views/characters.ts';
import type { Play } from './play.ts';
import { withoutAsides } from './refit-values.ts';
import { allTracks, infoUnder, type Ruleset } from './ruleset.ts';

export function plainCharacter(
  ruleset: Ruleset,
  options: Values,
  who: { id: number; role: Role; name: string },
): Character {
  const sheet = defaultsOf([...ruleset.info.fields, ...infoUnder(ruleset, options).fields]);
  return unharmed(ruleset, options, { ...who, look: '', notes: '', sheet, tracks: {}, conditions: [], items: [] });
}

/** One of whom only the name is known, with what the game gives such a one in place of the defaults. */
export function knownByName(
  ruleset: Ruleset,
  options: Values,
  who: { id: number; role: Role; name: string },
): Character {
  const plain = plainCharacter(ruleset, options, who);
  return unharmed(ruleset, options, { ...plain, sheet: { ...plain.sheet, ...ruleset.plainValues?.(plain) } });
}

/** With every track as it starts. One with no maximum, such as experience, keeps its value. */
export function unharmed(ruleset: Ruleset, options: Values, character: Character): Character {
  const { maxima } = ruleset.profile(character, options);
  const start = ({ id, rising }: Track): number => (rising ? 0 : (maxima[id] ?? character.tracks[id] ?? 0));
  const tracks = Object.fromEntries(allTracks(ruleset, options).map((track) => [track.id, start(track)]));
  return { ...character, tracks };
}

/** Begins a scene, a session or a day: the tracks that last as long start afresh. */
export function refresh(play: Play, period: NonNullable<Track['refresh']>): void {
  const tracks = play.info.tracks.filter((track) => track.refresh === period);
  for (const fighter of tracks.length > 0 ? play.scene.fighters : []) {
    const fresh = unharmed(play.ruleset, play.scene.options, fighter).tracks;
    const spent = tracks.filter(({ id }) => (fighter.tracks[id] ?? 0) !== fresh[id]);
    if (spent.length > 0) play.ask.line('time', `A new ${period} for ${fighter.name}`);
    for (const { id } of spent) play.setTrack(fighter.id, id, fresh[id] ?? 0);
  }
  play.ruleset.renew?.(play, period);
}

type Seen = { ruleset: Ruleset; options: Values; character: Character; view: CharacterView };

/** Of a long roster, few change at each step. */
const lastSeen = new WeakMap<Values, Seen>();

export function viewCharacter(ruleset: Ruleset, options: Values, character: Character): CharacterView {
  const last = lastSeen.get(character.sheet);
  if (last?.ruleset === ruleset && last.options === options && isSame(last.character, character)) return last.view;
  const view = freshView(ruleset, options, character);
  lastSeen.set(character.sheet, { ruleset, options, character, view });
  return view;
}

function isSame(one: Character, other: Character): boolean {
  const keys = Object.keys(other) as (keyof Character)[];
  return keys.length === Object.keys(one).length && keys.every((key) => one[key] === other[key]);
}

function freshView(ruleset: Ruleset, options: Values, character: Character): CharacterView {
  const { title, maxima, stats, displays = [], omits = [] } = ruleset.profile(character, options);
  const tracks = infoUnder(ruleset, options).tracks.map(({ id, label, short, rising = false, glance = false }) => ({
    id,
    label,
    short,
    rising,
    glance,
    value: character.tracks[id] ?? 0,
    max: maxima[id] ?? null,
  }));
  const sheet = withoutAsides(character.sheet);
  return { ...character, sheet, title, tracks, stats, displays, omits, out: ruleset.out(character, options) };
}
