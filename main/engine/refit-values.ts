import { rowsOf, type Field, type FieldValue, type Row, type Values } from '../../shared/ruleset.ts';
import { faultIn, same } from './values.ts';

/**
 * Fits values to the fields of other rules, and loses none. What does not fit is set aside among the values, as
 * JSON under a key that no field can have, and comes back with a field that it fits.
 */
const ASIDE = '(set aside)';

/** `standIn` is what Sixwatch put in the field. While it is still there, nobody has chosen it, and it may be replaced. */
type Aside = { values: FieldValue[]; standIn?: { value: FieldValue; forLast: boolean } };

type Opened = { values: Map<string, FieldValue>; asides: Map<string, Aside> };

function opened({ [ASIDE]: aside, ...values }: Values): Opened {
  const asides = typeof aside === 'string' ? (JSON.parse(aside) as [string, Aside][]) : [];
  return { values: new Map(Object.entries(values)), asides: new Map(asides) };
}

function closed({ values, asides }: Opened): Values {
  const kept = [...asides].filter(([, aside]) => aside.values.length > 0 || aside.standIn);
  return { ...Object.fromEntries(values), ...(kept.length > 0 && { [ASIDE]: JSON.stringify(kept) }) };
}

export function withoutAsides(values: Values): Values {
  return ASIDE in values ? Object.fromEntries(Object.entries(values).filter(([id]) => id !== ASIDE)) : values;
}

export function withValueRenamed(held: Values, from: string, to: string): Values {
  const { values, asides } = opened(held);
  const [value, displaced] = [values.get(from), values.get(to)];
  if (value === undefined) return held;
  const aside = asides.get(from) ?? { values: [] };
  const older = [...(asides.get(to)?.values ?? []), ...(displaced === undefined ? [] : [displaced])];
  values.set(to, value).delete(from);
  asides.set(to, { ...aside, values: [...older, ...aside.values] }).delete(from);
  return closed({ values, asides });
}

type Likeness = (old: Field, now: Field) => boolean;

export const alikeInShape: Likeness = (old, now) =>
  same({ ...old, id: '', label: '', hint: '' }, { ...now, id: '', label: '', hint: '' });

/** Any two switches are alike in shape, so among options that says too little. */
const alikeInName: Likeness = (old, now) =>
  alikeInShape(old, now) && (old.id.includes(now.id) || now.id.includes(old.id));

/** A field was renamed if it has gone, and a new one with its label, or otherwise like it, stands in its place. */
export function renamedFields(was: Field[], is: Field[], areAlike = alikeInName): [from: string, to: string][] {
  const lacks = (fields: Field[], id: string): boolean => !fields.some((field) => field.id === id);
  return was.flatMap((old, at): [string, string][] => {
    const now = is[at];
    if (!now || !lacks(is, old.id) || !lacks(was, now.id)) return [];
    return old.label === now.label || areAlike(old, now) ? [[old.id, now.id]] : [];
  });
}

/** As `valuesUnder`, between two versions of one game, where a value follows a field that was evidently renamed. */
export function valuesRevised(
  held: Values,
  before: Field[],
  after: Field[],
  setAside?: (field: Field) => void,
  areAlike?: Likeness,
): Values {
  const renames = new Map(renamedFields(before, after, areAlike));
  const values = [...renames].reduce((all, [from, to]) => withValueRenamed(all, from, to), held);
  const former = before.map((field) => ({ ...field, id: renames.get(field.id) ?? field.id }));
  return valuesUnder(values, former, after, setAside);
}

const fits = (field: Field, value: FieldValue): boolean => faultIn(field, value) === null;

/** As much of a value as the field can hold. */
function nearest(field: Field, value: FieldValue): FieldValue {
  const attempt = (): FieldValue | undefined => {
    if (field.kind === 'picks') return field.options.map(({ id }) => id).filter((id) => [value].flat().includes(id));
    if (typeof value !== 'number' && typeof value !== 'string') return undefined;
    if (field.kind !== 'number') return String(value);
    const whole = /^-?\d+$/.test(String(value)) ? Number(value) : field.default;
    return Math.min(Math.max(whole, field.min ?? whole), field.max ?? whole);
  };
  const near = attempt();
  return near !== undefined && fits(field, near) ? near : field.default;
}

/** All of a field that decides what fits it. */
function boundsOf(field: Field): unknown {
  if (field.kind === 'number') return [field.kind, field.min, field.max];
  if (field.kind === 'text') return [field.kind, field.holds];
  return [field.kind, 'options' in field && field.options.map(({ id }) => id)];
}

/** `setAside` hears of each field whose value has just stopped fitting. */
export function valuesUnder(
  held: Values,
  before: Field[],
  after: Field[],
  setAside: (field: Field) => void = () => undefined,
): Values {
  const { values, asides } = opened(held);
  for (const field of after) {
    const former = before.find(({ id }) => id === field.id);
    const { values: kept, standIn } = asides.get(field.id) ?? { values: [] };
    const untouched = standIn !== undefined && same(standIn.value, values.get(field.id));
    const own = !untouched ? values.get(field.id) : standIn.forLast ? kept.pop() : undefined;
    // A rule may put a value past its field's bounds. It stays while those are what they were.
    const unchanged = !untouched && former !== undefined && same(boundsOf(former), boundsOf(field));

    let value = own !== undefined && (unchanged || fits(field, own)) ? own : undefined;
    if (value === undefined) {
      const returning = kept.findLastIndex((other) => fits(field, other));
      if (returning >= 0) [value] = kept.splice(returning, 1);
      if (own !== undefined) kept.push(own);
      if (own !== undefined && value === undefined && !untouched) setAside(field);
    }
    let placed = value ?? (own === undefined ? field.default : nearest(field, own));
    if (field.kind === 'list') {
      const columns = former?.kind === 'list' ? former.columns : [];
      placed = rowsOf(placed).map((row) => valuesRevised(row, columns, field.columns, () => setAside(field)) as Row);
    }
    values.set(field.id, placed);
    const made = value === undefined && { standIn: { value: placed, forLast: own !== undefined } };
    asides.set(field.id, { values: kept, ...made });
  }
  return closed({ values, asides });
}
