import { picksOf, rowsOf, type Field, type FieldValue, type ListField, type Row } from '../../../../shared/ruleset.ts';
import { numeral } from '../../../../shared/words.ts';
import { changesIn, numberIn, same, textIn } from '../../values.ts';
import type { Person } from '../sheet/things.ts';
import type { Run } from './run.ts';

function wordRow({ meters, columns }: ListField, row: Row): string {
  if (meters)
    return `${textIn(row, 'name')} ${numeral(numberIn(row, 'value'))}${row.max ? `/${numberIn(row, 'max')}` : ''}`;
  const cells = columns.flatMap((column) => {
    const cell = row[column.id] ?? column.default;
    if (column.shown === 'never' || cell === false || cell === '') return [];
    if (cell === true) return column.label;
    if (typeof cell === 'number') return `${column.label} ${numeral(cell)}`;
    return [cell]
      .flat()
      .map((id) => ('options' in column && column.options.find((option) => option.id === id)?.label) || id);
  });
  return cells.join(', ');
}

/** One row or pick more or fewer is told by itself, and not as the whole list before and after. */
function wordDifference(field: Field, from: FieldValue, to: FieldValue): string | null {
  if (field.kind !== 'list' && field.kind !== 'picks') return null;
  const [before = [], after = []] = [from, to].map((value): (Row | string)[] =>
    field.kind === 'list' ? rowsOf(value) : picksOf(value),
  );
  if (Math.abs(after.length - before.length) !== 1) return null;
  const isNew = after.length > before.length;
  const [longer, shorter] = isNew ? [after, before] : [before, after];
  const odd = longer.find((entry, at) => !same(entry, shorter[at]));
  if (field.kind === 'picks')
    return `${field.label} ${isNew ? '+' : '−'} ${field.options.find(({ id }) => id === odd)?.label ?? (odd as string)}`;
  return [isNew ? `new ${field.noun}` : `${field.noun} removed`, wordRow(field, odd as Row)].filter(Boolean).join(': ');
}

/** `prefix` names the item whose field it is. */
export function logField(
  run: Run,
  person: Person | null,
  field: Field,
  from: FieldValue | undefined,
  to: FieldValue,
  prefix = '',
): void {
  const before = from ?? field.default;
  if (!run.logged || field.shown === 'never' || same(before, to)) return;
  if (field.shown === 'gm') run.line.secret = true;
  const difference = wordDifference(field, before, to);
  const who = person && run.mustName(person) ? `${person.name}: ` : '';
  if (difference !== null) return run.play.ask.step({ kind: 'note', text: who + prefix + difference });
  const changes = changesIn([field], { [field.id]: before }, { [field.id]: to });
  run.logChanges(
    person,
    changes.map((change) => ({ ...change, label: prefix + change.label })),
  );
}
