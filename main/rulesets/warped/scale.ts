import type { Character } from '../../../shared/character.ts';
import type { Values } from '../../../shared/ruleset.ts';
import { ownNumber, setOwnNumber } from '../../engine/own-numbers.ts';
import type { Play } from '../../engine/play.ts';
import { numberIn, rowsIn } from '../../engine/values.ts';

/**
 * The rules' constants and all gear are written for a d20. A sheet says which scale it is written on, so
 * the campaign's dice can change at any time and every sheet still means what it did.
 */

const PERCENTILE = 5;

/** What the campaign's dice multiply a constant by. */
export function scaleOf(options: Values): number {
  return options.dice === 'd100' ? PERCENTILE : 1;
}

export function sheetScaleOf({ sheet }: Character): number {
  return sheet.percentile === true ? PERCENTILE : 1;
}

/** A figure from a sheet, on the scale of the campaign's dice. */
export function inPlay(figure: number, character: Character, options: Values): number {
  return Math.floor((figure * scaleOf(options)) / sheetScaleOf(character));
}

export function traitOf(character: Character, trait: 'will' | 'strength' | 'constitution', options: Values): number {
  return inPlay(numberIn(character.sheet, trait), character, options);
}

export function needsRewriting(character: Character, options: Values): boolean {
  return sheetScaleOf(character) < scaleOf(options);
}

/**
 * Readies a sheet to have figures from play written on it, and returns what to multiply them by. A sheet is
 * only ever rewritten upwards, which loses nothing.
 */
export function readyToWrite<State>(play: Play<State>, id: number): number {
  const character = play.fighter(id);
  const { sheet } = character;
  if (needsRewriting(character, play.scene.options)) {
    const raised = (values: Values, field: string): number => numberIn(values, field) * PERCENTILE;
    for (const field of ['will', 'strength', 'constitution', 'edge'])
      setOwnNumber(play, id, field, ownNumber(character, field) * PERCENTILE);
    play.setSheet(id, {
      percentile: true,
      skills: rowsIn(sheet, 'skills').map((row) => ({ ...row, rank: raised(row, 'rank') })),
      wounds: rowsIn(sheet, 'wounds').map((row) => ({ ...row, points: raised(row, 'points') })),
    });
  }
  return sheetScaleOf(play.fighter(id)) / scaleOf(play.scene.options);
}
