import { SCORES } from '../../../shared/creatures.ts';
import { defaultsOf, type Field, type ListField, type PlainValue, type Row } from '../../../shared/ruleset.ts';
import { capitalised } from '../../../shared/words.ts';
import type { Blow } from './blows.ts';
import { clamped, fitText } from './fitting.ts';
import { choicesIn, firstNamed, nameKey, nameKeys } from './names.ts';
import { averageOf } from './parts.ts';

const AVERAGE_DAMAGE = 4.5;

const COLUMNS = {
  name: nameKeys('name, attack, weapon'),
  count: nameKeys('count, times, number'),
  bonus: nameKeys('to hit, attack bonus, bonus'),
  damage: nameKeys('damage, dmg, harm, potency, dice'),
  dice: nameKeys('dice'),
  die: nameKeys('die'),
  type: nameKeys('type, damage type'),
  extra: nameKeys('extra, extra damage'),
  extraType: nameKeys('extra type'),
  alone: nameKeys('instead, used alone'),
  missile: nameKeys('missile, ranged'),
  dc: nameKeys('dc'),
  save: nameKeys('save, ability'),
};

export function hasColumn(columns: Field[], column: keyof typeof COLUMNS): boolean {
  return firstNamed(columns, COLUMNS[column]) !== undefined;
}

/** All the damage of one hit, for a sheet that has one place for it. */
export function damageOf({ damage, extra }: Blow): string | null {
  return damage && extra ? `${damage}+${extra.damage}` : damage;
}

/** An attack as a list's row, or as an item's values. An item's bonus is a magic weapon's, so it is left alone. */
export function rowOf(blow: Blow, columns: Field[], as: 'row' | 'item'): Row {
  const row = defaultsOf(columns) as Row;
  const put = (column: keyof typeof COLUMNS, text: string | number | null | undefined): void => {
    const field = firstNamed(columns, COLUMNS[column]);
    const value: PlainValue | undefined =
      field && text !== null && text !== undefined ? fitText(field, String(text))?.value : undefined;
    if (field && value !== undefined) row[field.id] = value;
  };
  put('name', capitalised(blow.name));
  put('count', blow.count);
  if (as === 'row') put('bonus', blow.bonus);
  put('alone', blow.alone ? 'yes' : 'no');
  put('missile', /^ranged\b/i.test(blow.text) || /bow\b|\bsling\b/i.test(blow.name) ? 'yes' : null);
  put('type', /(\p{L}+) damage/iu.exec(blow.text)?.[1] ?? blow.text);
  put('extra', blow.extra?.damage);
  put('extraType', blow.extra?.words);
  put('dc', blow.save?.dc);
  put('save', blow.save?.ability);

  const damage = hasColumn(columns, 'extra') ? blow.damage : damageOf(blow);
  const field = firstNamed(columns, COLUMNS.damage);
  if (damage === null || !field) return row;
  const [, count, sides] = /(\d+)d(\d+)/.exec(damage) ?? [];
  if (hasColumn(columns, 'die')) {
    put('dice', count);
    put('die', sides);
  } else if (field.kind === 'number') {
    // The field's default is taken for an ordinary weapon's.
    const average = averageOf(damage) ?? AVERAGE_DAMAGE;
    row[field.id] = clamped(
      field,
      field.default > 0 ? Math.max(1, (field.default * average) / AVERAGE_DAMAGE) : average,
    );
  } else put('damage', damage);
  return row;
}

/** From `Dex +5, Wis +2`. Null unless the list has a place for each of them. */
export function saveRows({ columns }: ListField, saves: string): Row[] | null {
  const [which, bonus] = [firstNamed(columns, [...COLUMNS.save, 'name']), firstNamed(columns, COLUMNS.bonus)];
  if (!which || bonus?.kind !== 'number') return null;
  const rows = [...saves.replaceAll('−', '-').matchAll(/(\p{L}+):? ?([+-]\d+)/gu)].map(([, word = '', figure]) => {
    const score = SCORES.find((id) => nameKey(word).startsWith(id)) ?? word;
    const options = which.kind === 'choice' ? which.options : [];
    const id = choicesIn(word, options)[0] ?? options.find((option) => nameKey(option.label).startsWith(score))?.id;
    const value = which.kind === 'text' ? word : id;
    return value
      ? ({ ...defaultsOf(columns), [which.id]: value, [bonus.id]: clamped(bonus, Number(figure)) } as Row)
      : null;
  });
  return rows.length > 0 && rows.every((row) => row !== null) ? rows : null;
}
