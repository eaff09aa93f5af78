import type { Path } from '../../../shared/rulefile/findings.ts';
import { dataOf, mapOf, type Data, type Edit } from './text/data.ts';

/** The keys that only some kinds of field have. */
const OWN_KEYS = new Map([
  ['number', ['min', 'max', 'boxes', 'roll']],
  ['text', ['roll']],
  ['dice', ['roll']],
  ['flag', ['roll']],
  ['choice', ['choices', 'roll']],
  ['picks', ['choices']],
  ['list', ['columns', 'noun', 'meters']],
]);

export const KINDS = [...OWN_KEYS.keys()];

export function idleKeys(kind: string): string[] {
  return [...new Set([...OWN_KEYS.values()].flat())].filter((key) => !OWN_KEYS.get(kind)?.includes(key));
}

const METER_COLUMNS = { name: { kind: 'text' }, value: { default: 0 }, max: { default: 10 } };

/** What a field must have besides, once the flag at `path` is on. */
export function needsOf(path: Path, field: Data | undefined): Edit[] {
  const lacking = (within: Path, held: Data | undefined, needs: object): Edit[] =>
    [...mapOf(dataOf(needs))]
      .filter(([key]) => !mapOf(held).has(key))
      .map(([key, value]) => ({ kind: 'set', path: [...path.slice(0, -1), ...within, key], value }));
  if (path.at(-1) === 'boxes')
    return lacking([], field, { max: Math.max(Number(mapOf(field).get('default')) || 0, 5) });
  return path.at(-1) === 'meters' ? lacking(['columns'], mapOf(field).get('columns'), METER_COLUMNS) : [];
}

/** Makes a field one of another kind, without what would be a mistake in that kind. */
export function kindEdits(path: Path, field: Data | undefined, from: string, to: string): Edit[] {
  const stale = [...idleKeys(to), 'default', ...(from === 'number' ? ['roll'] : [])];
  const column: Edit = { kind: 'set', path: [...path, 'columns', 'name', 'kind'], value: 'text' };
  return [
    { kind: 'set', path: [...path, 'kind'], value: to },
    ...stale.map((key): Edit => ({ kind: 'remove', path: [...path, key] })),
    ...(to === 'list' && !mapOf(field).has('columns') ? [column] : []),
  ];
}
