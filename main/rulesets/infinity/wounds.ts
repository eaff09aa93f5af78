import type { Character } from '../../../shared/character.ts';
import type { Row, Values } from '../../../shared/ruleset.ts';
import { capitalised } from '../../../shared/words.ts';
import { maximumOf } from '../../engine/maximums.ts';
import type { Play } from '../../engine/play.ts';
import { hasCondition } from '../../engine/scene.ts';
import { rowsIn, textIn } from '../../engine/values.ts';
import { constant } from './constants.ts';

type Band = { rank: number; state: string; severity: string; penalty: number };

const SCRATCHED: Band = { rank: 0, state: 'scratched', severity: '', penalty: 0 };
const BANDS: Band[] = [
  SCRATCHED,
  { rank: 1, state: 'hurt', severity: 'moderate', penalty: 2 },
  { rank: 2, state: 'faltering', severity: 'severe', penalty: 4 },
  { rank: 3, state: 'dying', severity: 'critical', penalty: 6 },
  { rank: 4, state: 'dead', severity: 'mortal', penalty: 6 },
];

export const FALTERING = 2;
export const DYING = 3;
export const DEAD = 4;

export function isPlaytest(options: Values): boolean {
  return options.edition === 'playtest';
}

/** The playtest edition begins each band 1 later. */
export function startOfBand(rank: number, options: Values): number {
  return rank * constant(options, 'band_wounds') + Number(isPlaytest(options));
}

export function woundsOf({ tracks }: Character): number {
  return tracks.wounds ?? 0;
}

export function bandOf(character: Character, options: Values): Band {
  const reached = ({ rank }: Band): boolean =>
    rank === DEAD ? isDead(character, options) : woundsOf(character) >= startOfBand(rank, options);
  return BANDS.findLast(reached) ?? SCRATCHED;
}

export function isDead(character: Character, options: Values): boolean {
  return woundsOf(character) >= Math.max(1, maximumOf(character, 'wounds', startOfBand(DEAD, options)));
}

export function flatPenaltyOf(character: Character, options: Values): number {
  return isPlaytest(options) ? bandOf(character, options).penalty : 0;
}

export function out(character: Character, options: Values): string | null {
  if (isDead(character, options) && !hasCondition(character, 'falling')) return 'Dead';
  return hasCondition(character, 'broken') ? 'Broken' : null;
}

export function injuriesOf({ sheet }: Character): Row[] {
  return rowsIn(sheet, 'injuries');
}

export function injuryName(injury: Row): string {
  return textIn(injury, 'name').trim() || `${capitalised(textIn(injury, 'severity'))} Injury`;
}

/** Adds Wounds on the open line, and returns the band that they lift the total into, if they do. */
function addWounds(play: Play, id: number, wounds: number): Band | null {
  const { options } = play.scene;
  const before = bandOf(play.fighter(id), options);
  play.setTrack(id, 'wounds', woundsOf(play.fighter(id)) + Math.max(0, wounds));
  const after = bandOf(play.fighter(id), options);
  return after.rank > before.rank ? after : null;
}

/** The Wound that effort or dying costs. It is no hit, so it gives no Injury. */
export function loseBlood(play: Play, id: number, cause: string, text: string): void {
  play.ask.line('time', text);
  const band = addWounds(play, id, play.ask.figure(cause, 1));
  if (band) play.ask.line('fall', `${play.fighter(id).name} ${band.rank === DEAD ? 'dies' : `is ${band.state}`}`);
}

/** `simultaneous` leaves someone who is killed their last action. */
export function takeHit(play: Play, id: number, hit: { wounds: number; usual: string; simultaneous: boolean }): void {
  const band = addWounds(play, id, hit.wounds);
  if (!band) return;
  const { name } = play.fighter(id);
  const severity = capitalised(band.severity);
  let injury: Row = { name: hit.usual, severity: band.severity, days: 0, permanent: false };
  if (band.rank === DEAD) {
    if (hit.simultaneous) play.addCondition(id, 'falling');
    play.ask.line('fall', hit.simultaneous ? `${name} is killed, but acts in the same moment` : `${name} dies`);
  } else {
    const given = play.ask.fill(`injury ${id} ${band.severity}`, {
      label: `${name} takes a ${severity} Injury. What is it?`,
      fields: [{ id: 'name', label: 'Injury', kind: 'text', default: hit.usual }],
    });
    injury = { ...injury, name: textIn(given, 'name').trim() };
    const called = injury.name ? ` (${injuryName(injury)})` : '';
    play.ask.line('fall', `${name} is ${band.state}, with a ${severity} Injury${called}`);
  }
  play.setSheet(id, { injuries: [...injuriesOf(play.fighter(id)), injury] });
}
