import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { shippedRulesets, shippedText } from '../../../main/rulesets/index.ts';
import { dataAt, isPlain, type Data } from '../../../renderer/rules/forms/text/data.ts';
import { editedText } from '../../../renderer/rules/forms/text/edit.ts';
import { readSource, type Source } from '../../../renderer/rules/forms/text/source.ts';
import type { Path } from '../../../shared/rulefile/findings.ts';

function pathsIn(data: Data, path: Path = []): Path[] {
  const within = isPlain(data) || data === null ? [] : [...data.entries()];
  return within.flatMap(([step, held]) => [[...path, step], ...pathsIn(held, [...path, step])]);
}

/** The lines from the first that differs to the last, in each text. */
function changed(before: string, after: string) {
  const [was, is] = [before.split('\n'), after.split('\n')];
  while (was.length > 0 && was[0] === is[0]) [was, is].forEach((lines) => lines.shift());
  while (was.length > 0 && was.at(-1) === is.at(-1)) [was, is].forEach((lines) => lines.pop());
  return { was, is };
}

const files = shippedRulesets().filter(({ id }) => shippedText(id) !== null);

it.each(files)('an edit of $name leaves the rest of the file as it was', async ({ id }) => {
  const text = shippedText(id)!;
  const { data, aliases } = readSource(text) as Source;
  const shared = [...aliases.values()].flatMap(({ path, anchor }) =>
    [path, anchor.path].map((at) => at.slice(0, 2).join()),
  );
  const paths = pathsIn(data).filter(
    (path) => path.length > 1 && path[0] !== 'reference' && !shared.includes(path.slice(0, 2).join()),
  );
  const sortedLines = (of: string) => of.split('\n').sort();

  await fc.assert(
    fc.property(
      fc.constantFrom(...paths.filter((path) => String(dataAt(data, path)).length < 40 && isPlain(dataAt(data, path)))),
      (path) => {
        const { was, is } = changed(text, editedText(text, { kind: 'set', path, value: '@new, word' })!);
        expect(was).toHaveLength(1);
        expect(is).toEqual([expect.stringContaining("'@new, word'")]);
      },
    ),
    { seed: 4, numRuns: 8 },
  );

  await fc.assert(
    fc.property(fc.constantFrom(...paths.filter((path) => path.length === 2 && path[0] === 'actions')), (path) => {
      expect(changed(text, editedText(text, { kind: 'remove', path })!).is).toEqual([]);
      if (aliases.size === 0)
        expect(sortedLines(editedText(text, { kind: 'move', path, by: 1 })!)).toEqual(sortedLines(text));
    }),
    { seed: 4, numRuns: 3 },
  );
});
