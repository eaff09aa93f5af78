import * as fc from 'fast-check';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { expect, it } from 'vitest';
import { parseDice, rollDice, seededGenerator } from '../../main/dice/index.ts';

it('rolls plain dice just as it rolls them inside a group', async () => {
  const term = fc.tuple(
    fc.integer({ min: 0, max: 30 }),
    fc.constantFrom('d2', 'd6', 'd20', 'd1000'),
    fc.constantFrom('', 'kh0', 'kh3', 'kl2', 'dl1', 'dh4', 'kh40', 'kl0'),
    fc.constantFrom('', '>=2', '>=2f1', 'cs'),
  );
  await fc.assert(
    fc.property(fc.array(term, { minLength: 1, maxLength: 2 }), fc.nat(), (terms, seed) => {
      const text = terms.map((parts) => parts.join('')).join('+');
      const rolled = (written) => rollDice(parseDice(written), seededGenerator(seed).face);
      expect(rolled(text)).toEqual(rolled(`{${text}, 0}`));
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('gives the faces that pure-rand’s own fair draw gives, also where many words are thrown away', () => {
  for (const sides of [1, 2, 6, 20, 1_000_000, 1_500_000_000]) {
    const { face, state } = seededGenerator(sides);
    const theirs = xoroshiro128plusFromState(state());
    for (let draw = 0; draw < 200; draw++) expect(face(sides)).toBe(uniformInt(theirs, 1, sides));
  }
});
