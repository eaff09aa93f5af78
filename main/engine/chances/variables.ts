import type { Character } from '../../../shared/character.ts';
import type { Field, Row, Values } from '../../../shared/ruleset.ts';
import type { Variable } from '../../../shared/views/chances.ts';
import type { Play } from '../play.ts';
import { infoUnder, type Ruleset } from '../ruleset.ts';
import type { Fighter } from '../scene.ts';
import { numberIn, rowsIn } from '../values.ts';

/** A number of someone in a trial, and the way to change it. */
export type Dial = Variable & { turn(play: Play, to: number): void };

type NumberField = Extract<Field, { kind: 'number' }>;
type Bounds = { min?: number; max?: number };

const USUAL_TOP = 10;
const MARGIN = 5;

export function numbersAmong(fields: Field[]): NumberField[] {
  return fields.filter((field): field is NumberField => field.kind === 'number' && field.shown !== 'never');
}

/** From 0 to 10 where that takes in the value, and else around it. */
export function rangeAbout(
  value: number,
  { min = -Infinity, max = Infinity }: Bounds,
): Pick<Variable, 'value' | 'from' | 'to'> {
  const isSmall = value >= 0 && value < USUAL_TOP;
  const [from, to] = isSmall ? [0, USUAL_TOP] : [value - MARGIN, value + MARGIN];
  return { value, from: Math.max(min, from), to: Math.min(max, to) };
}

type Part = Omit<Dial, 'group'>;

function sheetDials({ id, sheet }: Character, fields: Field[]): Part[] {
  return numbersAmong(fields).map((field) => ({
    id: `sheet ${field.id}`,
    label: field.label,
    ...rangeAbout(numberIn(sheet, field.id), field),
    turn: (play, to) => play.reshape(id, { sheet: { ...sheet, [field.id]: to } }),
  }));
}

/** The numbers in rows that have names, as skills do. */
function rowDials({ id, sheet }: Character, fields: Field[]): Part[] {
  return fields.flatMap((list) => {
    if (list.kind !== 'list' || list.shown === 'never') return [];
    const naming = list.columns.find(({ kind }) => kind === 'text' || kind === 'choice');
    const nameOf = (row: Row): string => {
      const value = String(row[naming?.id ?? ''] ?? '');
      return (naming?.kind === 'choice' && naming.options.find((option) => option.id === value)?.label) || value;
    };
    const rows = rowsIn(sheet, list.id);
    return rows.flatMap((row, at) =>
      numbersAmong(nameOf(row) ? list.columns : []).map((column): Part => ({
        id: `row ${list.id} ${at} ${column.id}`,
        label: `${nameOf(row)}: ${column.label}`,
        ...rangeAbout(numberIn(row, column.id), column),
        turn: (play, to) =>
          play.reshape(id, { sheet: { ...sheet, [list.id]: rows.with(at, { ...row, [column.id]: to }) } }),
      })),
    );
  });
}

/** Everything that a character has which is a number: on the sheet, in gear that is in use, and on tracks. */
export function dialsOf(ruleset: Ruleset, options: Values, fighter: Fighter, part: 'actor' | 'target'): Dial[] {
  const { id, name, items } = fighter;
  const info = infoUnder(ruleset, options);
  const { maxima, omits = [] } = ruleset.profile(fighter, options);
  const fields = info.fields.filter(({ group }) => !omits.includes(group ?? ''));
  const gear = items.flatMap((item, at) =>
    numbersAmong((item.equipped && info.itemKinds.find((kind) => kind.id === item.kind)?.fields) || []).map(
      (field): Part => ({
        id: `item ${at} ${field.id}`,
        label: `${item.name}: ${field.label}`,
        ...rangeAbout(numberIn(item.values, field.id), field),
        turn: (play, to) =>
          play.reshape(id, { items: items.with(at, { ...item, values: { ...item.values, [field.id]: to } }) }),
      }),
    ),
  );
  const tracks = info.tracks
    .filter((track) => maxima[track.id] !== 0)
    .map((track): Part => ({
      id: `track ${track.id}`,
      label: `${track.label} now`,
      value: fighter.tracks[track.id] ?? 0,
      from: 0,
      to: maxima[track.id] ?? USUAL_TOP,
      turn: (play, to) => play.update(id, { tracks: { ...fighter.tracks, [track.id]: Math.max(0, to) } }),
    }));
  return [...sheetDials(fighter, fields), ...rowDials(fighter, fields), ...gear, ...tracks].map((dial) => ({
    ...dial,
    id: `${part} ${dial.id}`,
    group: `${name}, the ${part}`,
  }));
}
