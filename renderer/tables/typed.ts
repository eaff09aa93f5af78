import type { Chance, TableRow } from '../../shared/tables.ts';

type Range = Pick<TableRow, 'min' | 'max'>;

/** "3", "3-4", "11+", "2 or less" or "any"; null for anything else. */
export function readRange(text: string): Range | null {
  const plain = text.trim().toLowerCase().replace(/[−–—]/g, '-');
  if (plain === 'any') return { min: null, max: null };
  const [, first, rest = ''] = /^([+-]?\d{1,9})\s*(.*)$/.exec(plain) ?? [];
  if (first === undefined) return null;
  // Percentile dice show 100 as 00.
  const numberOf = (digits: string): number => (digits === '00' ? 100 : Number(digits));
  const from = numberOf(first);
  if (rest === '') return { min: from, max: from };
  if (/^(\+|or (more|higher))$/.test(rest)) return { min: from, max: null };
  if (/^(-|or (less|lower))$/.test(rest)) return { min: null, max: from };
  const last = /^(?:-|to|\.\.)\s*([+-]?\d{1,9})$/.exec(rest)?.[1];
  if (last === undefined) return null;
  const range = { min: Number(first), max: numberOf(last) };
  return range.min <= range.max ? range : null;
}

/** "1 in 6", "1/6", "15%", "never" or "always"; null for anything else. */
export function readChance(text: string): Chance | null {
  const plain = text.trim().toLowerCase();
  if (plain === 'never' || plain === '0') return { in: 0, of: 1 };
  if (plain === 'always') return { in: 1, of: 1 };
  const match = /^(\d+)(?:\s*%|[\s-]*(?:in|\/)[\s-]*(\d+))$/.exec(plain);
  if (!match) return null;
  const chance = { in: Number(match[1]), of: Number(match[2] ?? 100) };
  return chance.of >= 1 && chance.of <= 1000 && chance.in <= chance.of ? chance : null;
}

export function notAChance(text: string): string {
  return `“${text}” is not a chance. Write one as 1 in 6 or 15%, with a die of up to 1000 sides.`;
}

export function chanceWords(chance: Chance): string {
  if (chance.in === 0) return 'never';
  return chance.of === 1 ? 'always' : `${chance.in} in ${chance.of}`;
}
