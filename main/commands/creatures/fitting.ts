import { SCORES, type ImportedCreature } from '../../../shared/creatures.ts';
import type { Field, PlainValue } from '../../../shared/ruleset.ts';
import { faultIn } from '../../engine/values.ts';
import { modifierOf } from './blows.ts';
import { choicesIn, namesOf, spacedWords } from './names.ts';

/** A field's value, and whether it says all that the text did. */
export type Fitted = { value: PlainValue; whole: boolean };

type NumberField = Extract<Field, { kind: 'number' }>;

const LARGEST = 1_000_000;
const AVERAGE_SCORE = 10;
const BEST_SCORE = 18;

/** "a, b, and c from…" holds only sometimes, which a list of picks cannot say. */
const QUALIFIED =
  /\p{L}+(?:, \p{L}+,? (?:and|or) \p{L}+| (?:and|or) \p{L}+)?(?: damage)? (?:from|that|while|except)\b[^;]*/giu;

export function clamped({ min = -LARGEST, max = LARGEST }: NumberField, value: number): number {
  return Math.max(min, Math.min(max, Math.round(value))) || 0;
}

export function fitText(field: Field, text: string): Fitted | null {
  switch (field.kind) {
    case 'number': {
      const [, figure] = /^([+-]?\d+)(?![\d/]|d\d|[,.]\d)/.exec(text.replace('−', '-')) ?? [];
      if (figure === undefined) return null;
      const value = clamped(field, Number(figure));
      return { value, whole: value === Number(text.replace('−', '-')) };
    }
    case 'text':
      return faultIn(field, text) ? null : { value: text, whole: true };
    case 'flag': {
      const value = /^(?:yes|true|y|x|1)$/i.test(text);
      return value || /^(?:no|false|n|0)$/i.test(text) ? { value, whole: true } : null;
    }
    case 'choice':
    case 'picks': {
      const ids = choicesIn(text.replace(QUALIFIED, ''), field.options);
      const [first] = ids;
      if (first === undefined) return null;
      const said = spacedWords(text).trim().split(' ').length;
      return field.kind === 'choice' ? { value: first, whole: said === 1 } : { value: ids, whole: said === ids.length };
    }
    case 'list':
      return null;
  }
}

/** Scores run from 3 to 18. A field that plainly runs otherwise gets the score on its own scale. */
function onScale(field: NumberField, score: number): number {
  const { default: usual, min = 0, max = Infinity } = field;
  if (namesOf(field).some((name) => /mod(?:ifier)?$/.test(name)) || (min < 0 && usual === 0)) return modifierOf(score);
  if (usual >= 2 && usual <= 8 && (field.max === undefined || max < BEST_SCORE)) return (score * usual) / AVERAGE_SCORE;
  return max < BEST_SCORE ? Math.floor((score * max) / (2 * AVERAGE_SCORE)) : score;
}

/** One number for all saves: the stated one, or the mean of several such as `D14 W15 P16`. `F1` is a level. */
function saveNumber(saves: string): number | null {
  if (/^\d+\b/.test(saves) && !saves.includes(',')) return parseInt(saves);
  const figures = [...saves.replace(/\(.*/, '').matchAll(/(?<![+\-−\d])\d+/g)].map(Number);
  return figures.length < 3 ? null : figures.reduce((sum, each) => sum + each) / figures.length;
}

/** What a part means to a number field, where that is not simply the figure that its text begins with. */
function numberFor(
  part: string,
  field: NumberField,
  text: string,
  creature: ImportedCreature,
): number | null | undefined {
  const names = namesOf(field);
  if ((SCORES as readonly string[]).includes(part)) return onScale(field, Number(text));
  if (part === 'ac' && names.includes('descendingac')) return 19 - Number(text);
  if (part === 'ac' && names.includes('acbonus')) return Number(text) - 10;
  if (part === 'hitDice' && creature.hitDice) return Math.floor(creature.hitDice.count);
  return part === 'saves' ? saveNumber(text) : undefined;
}

export function fitPart(part: string, field: Field, text: string, creature: ImportedCreature): Fitted | null {
  if (field.kind === 'text' && field.holds === 'dice' && part === 'hitDice' && creature.hitDice) {
    const fitted = fitText(field, creature.hitDice.dice);
    return fitted && { ...fitted, whole: /^[\dd +-]+$/.test(text) };
  }
  const figure = field.kind === 'number' ? numberFor(part, field, text, creature) : undefined;
  if (figure === undefined || field.kind !== 'number') return fitText(field, text);
  if (figure === null) return null;
  const value = clamped(field, figure);
  return { value, whole: String(value) === text };
}
