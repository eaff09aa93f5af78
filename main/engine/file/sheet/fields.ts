import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { Field as WrittenField, Words } from '../../../../shared/rulefile/parts.ts';
import type { Choice, Field, PlainField } from '../../../../shared/ruleset.ts';
import { capitalised } from '../../../../shared/words.ts';
import { isDice } from '../formula/dice.ts';
import { keyOf } from '../formula/values.ts';
import type { Findings } from '../text/findings.ts';
import { entriesOf, isGiven, removedIn } from '../text/merge.ts';
import { typeOfField } from './stored.ts';
import { valueFor } from './written-values.ts';

/** From fields as a file writes them to fields as the app declares them. */

const KEYS_BY_KIND = {
  min: ['number'],
  max: ['number'],
  boxes: ['number'],
  choices: ['choice', 'picks'],
  columns: ['list'],
};
const FIXED_BY_CODE = ['kind', 'min', 'max', 'columns', 'noun', 'meters', 'if', 'shown', 'harm'] as const;

export function labelOf(id: string, given?: Words | null): string {
  if (isGiven(given)) return String(given);
  return isDice(id) ? id : capitalised(id.replaceAll('_', ' '));
}

/** `path` ends in the name, unless `isKey` is false and it leads to it. */
export function checkName(name: string, path: Path, findings: Findings, isKey = true): void {
  const where = { path, key: isKey };
  if (name in Object.prototype) return findings.report(where, `“${name}” cannot be a name. Choose another.`);
  if (/^[\p{L}_][\p{L}\p{N}_]*$/u.test(name)) return;
  const mend = name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '_')
    .replace(/^(?=\p{N}|$)/u, 'n');
  findings.report(
    where,
    `A name is letters, digits and _, and begins with a letter: ${mend}. Its label can be anything.`,
    mend,
  );
}

function choicesOf(written: WrittenField['choices'], path: Path, findings: Findings): Choice[] {
  const entries = Array.isArray(written) ? written.map((word) => [String(word), word] as const) : entriesOf(written);
  const seen = new Set<string>();
  return entries.map(([id, entry]) => {
    if (seen.has(keyOf(id))) findings.report({ path: [...path, id], key: true }, `The choice “${id}” stands twice.`);
    seen.add(keyOf(id));
    const { label, text } =
      typeof entry === 'object' ? entry : { label: String(entry) === id ? null : entry, text: null };
    return { id, label: labelOf(id, label), ...(isGiven(text) && { text: String(text) }) };
  });
}

function kindOf(
  { kind, columns, choices, default: usual }: WrittenField,
  learned: Choice[],
): NonNullable<WrittenField['kind']> {
  if (kind) return kind;
  if (columns) return 'list';
  if (Array.isArray(usual) || learned.length > 0) return 'picks';
  if (choices) return 'choice';
  if (typeof usual === 'string') return /d/i.test(usual) && isDice(usual) ? 'dice' : 'text';
  return typeof usual === 'boolean' ? 'flag' : 'number';
}

function labelsOf({
  label,
  hint,
  group,
  imports,
}: WrittenField): Partial<Pick<Field, 'label' | 'hint' | 'group' | 'imports'>> {
  const labels = Object.fromEntries(entriesOf({ label, hint, group }).map(([key, words]) => [key, String(words)]));
  return { ...labels, ...(isGiven(imports) && { imports: [imports].flat() }) };
}

/** `learned` are the actions that become its choices. */
export function fieldOf(
  id: string,
  written: WrittenField,
  path: Path,
  findings: Findings,
  learned: Choice[] = [],
): Field {
  checkName(id, path, findings);
  const kind = kindOf(written, learned);
  for (const [key, kinds] of Object.entries(KEYS_BY_KIND)) {
    if (!isGiven(written[key as keyof WrittenField]) || kinds.includes(kind)) continue;
    findings.report(
      { path: [...path, key], key: true },
      `“${key}” is for a ${kinds.join(' or ')}, and this is of the kind ${kind}.`,
    );
  }
  if (written.boxes && !(isGiven(written.max) && written.max >= 1 && written.max <= 100)) {
    findings.report([...path, 'boxes'], 'Boxes need a max, from 1 to 100.');
  }
  const shown = written.shown ?? (written.boxes ? 'editing' : 'always');
  const labels = { id, label: labelOf(id), ...labelsOf(written), ...(shown !== 'always' && { shown }) };
  const field = { ...labels, ...bodyOf(kind, written, path, findings, learned) } as Field;
  if (written.harm) field.harm = true;
  if ('options' in field) typeOfField(field).at = [...path, 'choices'];
  if (isGiven(written.default)) field.default = valueFor(field, written.default, [...path, 'default'], findings);
  return field;
}

function bodyOf(
  kind: WrittenField['kind'],
  written: WrittenField,
  path: Path,
  findings: Findings,
  learned: Choice[],
): object {
  const { min, max } = written;
  switch (kind) {
    case 'text':
    case 'dice':
      return { kind: 'text', default: '', ...(kind === 'dice' && { holds: 'dice' }) };
    case 'flag':
      return { kind, default: false };
    case 'choice':
    case 'picks': {
      const options = withChoices(choicesOf(written.choices, [...path, 'choices'], findings), learned);
      if (kind === 'choice' && options.length === 0) findings.report(path, 'A choice needs choices: [one, other].');
      return { kind, options, default: kind === 'picks' ? [] : (options[0]?.id ?? '') };
    }
    case 'list':
      return listBodyOf(written, path, findings);
    default:
      if (isGiven(min) && isGiven(max) && min > max) findings.report([...path, 'min'], 'The min is above the max.');
      return {
        kind: 'number',
        default: Math.max(min ?? -Infinity, Math.min(max ?? Infinity, 0)),
        ...(isGiven(min) && { min }),
        ...(isGiven(max) && { max }),
      };
  }
}

function listBodyOf(written: WrittenField, path: Path, findings: Findings): object {
  const columns = entriesOf(written.columns).flatMap(([id, column]): PlainField[] => {
    const at = [...path, 'columns', id];
    if (column.kind === 'list') findings.report([...at, 'kind'], 'A column cannot be a list itself.');
    return column.kind === 'list' ? [] : [fieldOf(id, column, at, findings) as PlainField];
  });
  if (columns.length === 0) findings.report(path, 'A list needs columns, such as name: { kind: text }.');
  const has = (id: string, kind: string): boolean => columns.some((column) => column.id === id && column.kind === kind);
  if (written.meters && !(has('name', 'text') && has('value', 'number') && has('max', 'number'))) {
    findings.report([...path, 'meters'], 'Meters need the columns name (text), value and max (numbers).');
  }
  return {
    kind: 'list',
    default: [],
    columns,
    noun: String(written.noun ?? 'row'),
    ...(written.meters && { meters: true }),
  };
}

function withChoices(held: Choice[], added: Choice[]): Choice[] {
  const byKey = new Map(held.map((choice) => [keyOf(choice.id), choice]));
  for (const choice of added)
    byKey.set(keyOf(choice.id), { ...choice, id: byKey.get(keyOf(choice.id))?.id ?? choice.id });
  return [...byKey.values()];
}

/** What a file changes of a coded game's field. The game may declare that anew under each of its options. */
export function patchOf(
  coded: Field,
  written: WrittenField,
  path: Path,
  findings: Findings,
  learned: Choice[] = [],
): (field: Field) => Field {
  const kind = coded.kind === 'text' && coded.holds ? 'dice' : coded.kind;
  for (const key of FIXED_BY_CODE.filter((fixed) => isGiven(written[fixed]) && written[fixed] !== kind)) {
    const why = `${coded.label} belongs to the coded game, which fixes its ${key}. For a field of your own, choose another name.`;
    findings.report({ path: [...path, key], key: true }, why);
  }
  if (written.choices && !('options' in coded)) findings.report([...path, 'choices'], `${coded.label} has no choices.`);
  for (const id of Array.isArray(written.choices) ? [] : removedIn(written.choices)) {
    findings.report(
      { path: [...path, 'choices', id], key: true },
      'A coded game’s choices can be added to, but not removed.',
    );
  }
  const added = [...choicesOf(written.choices, [...path, 'choices'], findings), ...learned];
  const widened = (field: Field): Field => ({
    ...field,
    ...labelsOf(written),
    ...('options' in field && { options: withChoices(field.options, added) }),
  });
  if (!isGiven(written.default)) return widened;
  const usual = valueFor(widened(coded), written.default, [...path, 'default'], findings);
  return (field) => ({ ...widened(field), default: usual }) as Field;
}
