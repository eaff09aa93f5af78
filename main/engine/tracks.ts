import type { Track } from '../../shared/ruleset.ts';

/** A character's tracks, with notes on them under keys such as `hp spared`. */
type Tracks = Record<string, number>;

/** What some rules make of a character's tracks. */
export type Gauges = { declared: Track[]; maxima: Record<string, number>; out: boolean };

const NOTES = ['spared', 'last maximum', 'last value', 'was rising'] as const;
const noteOn = (track: string, note: (typeof NOTES)[number]): string => `${track} ${note}`;

/** Moves a track as far as its maximum moved, so that what was lost stays lost, but that alone never empties it. */
export function movedWithMaximum(all: Tracks, track: string, formerMax: number, max: number): Tracks {
  // What the floor of 1 spared is kept, so that changing back heals nobody.
  const { [noteOn(track, 'spared')]: spared = 0, ...tracks } = all;
  const value = tracks[track] ?? 0;
  const moved = value - (value === 1 ? spared : 0) + max - formerMax;
  const to = Math.max(moved, Math.min(value, max, 1));
  return { ...tracks, [track]: to, ...(to > moved && to === 1 && { [noteOn(track, 'spared')]: to - moved }) };
}

export function withTrackRenamed(tracks: Tracks, from: string, to: string): Tracks {
  const keysOf = (track: string): string[] => [track, ...NOTES.map((note) => noteOn(track, note))];
  if (!Object.hasOwn(tracks, from)) return tracks;
  const kept = Object.entries(tracks).filter(([key]) => !keysOf(to).includes(key));
  return Object.fromEntries(kept.map(([key, value]) => [keysOf(to)[keysOf(from).indexOf(key)] ?? key, value]));
}

/** Tracks under other rules. A new one starts full. One that they lack is kept, with its maximum, for its return. */
export function tracksUnder(held: Tracks, before: Gauges, after: Gauges): Tracks {
  let tracks = { ...held };
  for (const { id, rising } of before.declared) {
    const max = before.maxima[id];
    const gone = !after.declared.some((track) => track.id === id);
    if (gone && !rising && max !== undefined && !(max === 0 && noteOn(id, 'last value') in tracks))
      tracks[noteOn(id, 'last maximum')] = max;
    // Its name may return in a game that counts the other way.
    if (gone && rising && tracks[id]) tracks[noteOn(id, 'was rising')] = 1;
  }
  for (const { id, rising = false } of after.declared) {
    const {
      [noteOn(id, 'last maximum')]: lastMax,
      [noteOn(id, 'last value')]: lastValue,
      [noteOn(id, 'was rising')]: hadRisen,
      ...others
    } = tracks;
    const former = before.declared.find((track) => track.id === id);
    const wasRising = former ? former.rising : Boolean(hadRisen);
    const wasNought = lastValue !== undefined && !before.maxima[id];
    const formerMax = former && !wasNought ? before.maxima[id] : lastMax;
    const max = after.maxima[id];
    const value = wasNought ? lastValue : Object.hasOwn(held, id) ? (held[id] ?? 0) : 0;
    tracks = { ...others, [id]: value };
    if (max === 0 && formerMax && !rising && !wasRising) {
      // A half-typed formula can come to 0, and mending it must heal nobody.
      tracks = { ...others, [id]: 0, [noteOn(id, 'last maximum')]: formerMax, [noteOn(id, 'last value')]: value };
    } else if (rising) {
      if (!wasRising && formerMax !== undefined) tracks[id] = Math.max(0, formerMax - value);
    } else if (max === undefined) {
      continue;
    } else if (wasRising) {
      tracks[id] = Math.max(0, max - value);
    } else if (!formerMax || !Object.hasOwn(held, id)) {
      tracks[id] = value === 0 ? max : Math.min(value, max);
    } else if (max !== formerMax && (value > 0 || (former && !wasNought && !before.out))) {
      tracks = movedWithMaximum(tracks, id, formerMax, max);
    }
  }
  return tracks;
}
