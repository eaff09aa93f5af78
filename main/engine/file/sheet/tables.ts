import type { RulesetFile } from '../../../../shared/rulefile/schema.ts';
import { FUNCTIONS } from '../formula/calls.ts';
import { diceIn } from '../formula/dice.ts';
import type { Lookup } from '../formula/scope.ts';
import { Fault, keyOf, wholeOf, wordsOf, type Value } from '../formula/values.ts';
import type { Findings } from '../text/findings.ts';
import { entriesOf } from '../text/merge.ts';
import { checkName } from './fields.ts';
import { boundsOf, rangeFor, rangesOf } from './ranges.ts';
import { kindOfWords } from './stored.ts';

export function tablesOf(file: RulesetFile, findings: Findings): Map<string, Lookup> {
  return new Map(entriesOf(file.tables).map(([name, rows]) => [keyOf(name), lookupOf(name, rows, findings)]));
}

function lookupOf(name: string, rows: Record<string, string | number>, findings: Findings): Lookup {
  const path = ['tables', name];
  checkName(name, path, findings);
  if (FUNCTIONS.has(keyOf(name)))
    findings.report({ path, key: true }, `“${name}” is a function already. Choose another name.`);
  if (Object.keys(rows).length === 0) findings.report(path, 'A table needs rows, such as 3-8: -1.');

  const type = { kind: kindOfWords(Object.values(rows).map(String)) };
  const entries = Object.entries(rows).map(([key, value]): [string, Value] => [
    key,
    type.kind === 'text' ? String(value) : diceIn(String(value)),
  ]);
  const isByRange = entries.filter(([key]) => boundsOf(key)).length * 2 > entries.length;
  if (isByRange) {
    const ranges = rangesOf(entries, path, findings);
    return { name, type, find: (key) => rangeFor(ranges, wholeOf(key))?.entry ?? 0 };
  }
  const byWord = new Map(entries.map(([key, value]) => [keyOf(key), value]));
  return {
    name,
    type,
    words: entries.map(([key]) => key),
    find(key) {
      const found = byWord.get(keyOf(wordsOf(key))) ?? byWord.get('else');
      if (found === undefined) throw new Fault(`the table ${name} has no row “${wordsOf(key)}”.`);
      return found;
    },
  };
}
