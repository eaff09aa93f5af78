import type { Path } from '../../../shared/rulefile/findings.ts';
import { nameOf } from './ids.ts';
import { namesWithin } from './suggest.ts';
import { dataAt, isPlain, type Data, type Edit } from './text/data.ts';

type Reword = (text: string, at: Path) => string;

function reworded(data: Data | undefined, path: Path, reword: Reword): Edit[] {
  if (typeof data === 'string') {
    const value = reword(data, path);
    return value === data ? [] : [{ kind: 'set', path, value }];
  }
  if (data === undefined || data === null || isPlain(data)) return [];
  return [...data.entries()].flatMap(([step, held]) => reworded(held, [...path, step], reword));
}

/**
 * Renames an entry that no character keeps a value of, with its mentions: a constant, a look-up table, a routine, a
 * piece of gear or an input. Those that characters do keep are renamed by the campaign.
 */
export function rekeyEdits(file: Data, path: Path, key: string): Edit[] {
  const [under, id] = [path.at(-2), String(path.at(-1))];
  const isIt = (name: string): boolean => nameOf(name) === nameOf(id);
  const atName = (text: string): string =>
    text.replace(/@@|@([\p{L}\p{N}_]+)/gu, (whole, name: string = '') => (isIt(name) ? `@${key}` : whole));

  const rewords = new Map<unknown, Reword>([
    ['constants', (text, at) => (namesWithin(file, at).some(({ name }) => isIt(name)) ? text : atName(text))],
    ['inputs', atName],
    [
      'tables',
      (text) => text.replace(/(?<![@.\p{L}\p{N}_])[\p{L}\p{N}_]+(?=\()/gu, (name) => (isIt(name) ? key : name)),
    ],
    ['routines', (text, at) => (at.at(-1) === 'run' && isIt(text) ? key : text)],
    [
      'gear',
      (text, at) => {
        const isCarried = at.at(-2) === 'carries' || (at.at(-3) === 'carries' && at.at(-1) === 'name');
        return text === id && (isCarried || at.at(-1) === 'take') ? key : text;
      },
    ],
  ]);
  const reword = rewords.get(under);
  const reach = under === 'inputs' ? path.slice(0, 2) : [];
  const keyedByGear = under === 'gear' ? ['prices', 'uses'].map((section) => ['upkeep', section, id]) : [];
  return [
    ...(reword ? reworded(dataAt(file, reach), reach, reword) : []),
    ...[...keyedByGear.filter((at) => dataAt(file, at) !== undefined), path].map((at): Edit => ({
      kind: 'rekey',
      path: at,
      key,
    })),
  ];
}
