import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { stretchesOf } from '../../renderer/ui/long-list.ts';

const upTo = (length) => Array.from({ length }, (_, at) => at);
const drawnOf = (stretches) => stretches.flatMap((stretch) => ('item' in stretch ? stretch.item : []));

test('a short list is drawn whole', () => {
  expect(drawnOf(stretchesOf(upTo(200), [], -1))).toEqual(upTo(200));
});

test('every row is drawn or has its room, and few are drawn: the ends, and those around the needed one', async () => {
  const lists = fc.tuple(fc.integer({ min: 201, max: 2000 }), fc.array(fc.nat(50), { maxLength: 2 }), fc.nat());
  await fc.assert(
    fc.property(lists, ([length, near, pick]) => {
      const needed = pick % length;
      const stretches = stretchesOf(upTo(length), near, needed);
      let passed = 0;
      const misplaced = stretches.filter((stretch) => {
        const from = passed;
        passed += 'item' in stretch ? 1 : stretch.rows;
        return 'item' in stretch && (stretch.item !== from || stretch.at !== from);
      });
      expect([misplaced, passed]).toEqual([[], length]);
      const drawn = drawnOf(stretches);
      const around = [needed - 1, needed, needed + 1].filter((at) => at >= 0 && at < length);
      expect(drawn).toEqual(expect.arrayContaining([0, length - 1, ...around]));
      expect(drawn.length).toBeLessThanOrEqual(251);
    }),
    { seed: 1 },
  );
});
