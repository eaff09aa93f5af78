import { describe, expect, it } from 'vitest';
import { checkAt } from '../../main/world/checks.ts';
import { tableOdds } from '../../main/world/table-odds.ts';

const ranges = (...pairs) => pairs.map(([min, max]) => ({ min, max }));

describe('a table’s odds', () => {
  it('follow its dice, open ends included', () => {
    const { chances, warnings } = tableOdds('2d6', ranges([null, 3], [4, 7], [8, null]));
    expect(chances.map((p) => Math.round(p * 36))).toEqual([3, 18, 15]);
    expect(warnings).toEqual([]);
  });

  it('name gaps, overlaps and rows out of reach', () => {
    expect(tableOdds('d8', ranges([1, 2], [2, 4], [8, 8], [9, 10])).warnings).toEqual([
      'No row covers 5–7.',
      'Rows overlap on 2; such a roll gives them all.',
      'd8 cannot reach 9–10.',
    ]);
  });

  it('see no gap in the numbers that a d66 lacks', () => {
    expect(tableOdds('d66', ranges([11, 36], [41, 66])).warnings).toEqual([]);
  });
});

describe('the check at a cell', () => {
  const NOON = { part: 'noon', isNight: false };
  const rule = (kind, target, set) => ({
    scope: { kind, target },
    part: '',
    chance: null,
    tableId: null,
    forced: null,
    ...set,
  });
  const rules = [
    rule('map', '', { tableId: 1 }),
    rule('terrain', 'forest', { tableId: 2, chance: { in: 2, of: 6 } }),
    rule('path', 'road', { chance: { in: 1, of: 20 } }),
    rule('cell', '0101', { chance: { in: 0, of: 6 } }),
  ];

  it('takes its chance and its table each from the narrowest rule that has one', () => {
    expect(checkAt(rules, { name: '0202', terrain: 'forest', paths: ['river', 'road'] }, NOON)).toMatchObject({
      chance: { of: 20, from: 'the road' },
      table: { id: 2, from: 'forest' },
    });
    expect(checkAt(rules, { name: '0101', terrain: 'forest', paths: ['road'] }, NOON).chance.in).toBe(0);
  });

  it('is 1 in 6 where a table has no chance, and nothing where there is no rule', () => {
    const hills = { name: '0303', terrain: 'hills', paths: [] };
    expect(checkAt(rules, hills, NOON).chance).toMatchObject({ in: 1, of: 6 });
    expect(checkAt([], hills, NOON)).toEqual({ chance: null, table: null, forced: null, covering: [] });
  });
});
