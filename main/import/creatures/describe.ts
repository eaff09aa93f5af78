import { capitalised } from '../../../shared/words.ts';
import { tidyText } from '../decode.ts';
import { isAbsent } from './values.ts';

export type Entry = Partial<Record<string, unknown>>;

const DEEPEST = 8;

export function isEntry(value: unknown): value is Entry {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `damage_resistances` and `DamageResistances` are both “Damage resistances”. */
export function labelOf(key: string): string {
  if (/^(?:cr|xp|na|tt|al|ac|hp|hd|thac[0o])$/i.test(key)) return key.toUpperCase();
  const words = tidyText(key)
    .toWellFormed()
    .replace(/_json$/, '')
    .replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (first) => ` ${first.toLowerCase()}`)
    .replace(/_+/g, ' ')
    .trim();
  return capitalised(words);
}

/** Any value of JSON or YAML, in words. */
export function describe(value: unknown, depth = 0): string {
  if (typeof value === 'string') return tidyText(value).toWellFormed().trim();
  if (typeof value === 'number') return Number.isFinite(value) ? String(value) : '';
  if (value === true) return 'yes';
  if (depth > DEEPEST) return '';
  if (Array.isArray(value)) {
    const [only] = value as unknown[];
    // YAML takes a bare [[link]] for a list in a list.
    if (value.length === 1 && Array.isArray(only) && only.length === 1) return `[[${describe(only, depth + 1)}]]`;
    return value
      .map((item) => describe(item, depth + 1))
      .filter(Boolean)
      .join(', ');
  }
  if (!isEntry(value)) return '';
  // A reference to another page of the same API.
  if (typeof value.name === 'string' && 'url' in value) return describe(value.name);
  if ('Name' in value && 'Modifier' in value) return withBonus(describe(value.Name, depth + 1), value.Modifier);
  if ('proficiency' in value)
    return withBonus(describe(value.proficiency, depth + 1).replace(/^.*: /, ''), value.value);
  return Object.entries(value)
    .map(([key, inner]) => [labelOf(key).toLowerCase(), inner === true ? true : describe(inner, depth + 1)] as const)
    .filter(([, inner]) => inner === true || !isAbsent(inner))
    .map(([key, inner]) => (inner === true ? key : `${key} ${inner}`))
    .join(', ');
}

export function withBonus(name: string, bonus: unknown): string {
  const text = describe(bonus, DEEPEST);
  return `${name} ${/^\d/.test(text) ? '+' : ''}${text}`;
}
