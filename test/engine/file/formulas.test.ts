import { describe, expect, it } from 'vitest';
import { aDuel, gameOf } from './support.ts';

const SHEET = `
constants: { three: 3, big: 2d6, blow: 1D8 − 3 }
fields:
  grit: { default: 10 }
  kin: { choices: [human, elf], default: elf }
  knacks: { kind: picks, choices: [swim, climb], default: [swim] }
  best: { choices: [grit], default: grit }
  scars: { columns: { depth: { default: 1 } }, default: [{ depth: 2 }, { depth: 5 }] }
tracks:
  hp: { max: '@grit * 2' }
tables:
  bonus: { 3-8: -1, 9-12: 0, 13+: 2 }
  pace: { human: 30, elf: 35 }
`;

function stat(formula) {
  const { view, aFighter } = gameOf(`${SHEET}values:\n  it_is: ${JSON.stringify(formula)}`);
  return view(aFighter('Ann')).stats[0];
}

describe('a formula', () => {
  it.each([
    ['@grit / 3', '3'],
    ['@grit / 3 * 3', '10'],
    ['(1 - @grit) / 2', '−5'],
    ['ceil(@grit / 4) + abs(-1) + min(2, @three)', '6'],
    ['@GRIT + @hp.max', '30'],
    ['if @grit > 10 then 1 else if @grit = 10 then 2 else 3', '2'],
    ['5 + (if @kin.human then 1)', '5'],
    ['@kin.elf and not @knacks.climb', 'yes'],
    ['@kin = "human" or has(@knacks, "climb")', 'no'],
    ['bonus(@grit + 3) + bonus(1) + bonus(@grit)', '1'],
    ['pace(@kin)', '35'],
    ['named(@best)', '10'],
    ['count(@scars, @it.depth > 2) + sum(@scars, @it.depth) * 10 + highest(@scars, @it.depth) * 100', '571'],
    ['(@three)d@grit + @three - 1', '3d10+2'],
    ['dice(@big + 4)', '2d6'],
    ['dice(@blow) + @blow', '1D8+1D8-3'],
    ['@big and not @knacks.climb', 'yes'],
    ['"Grit " + @grit', 'Grit 10'],
    ['@kin', 'Elf'],
  ])('%s gives %s', (formula, value) => expect(stat(formula).value).toBe(value));

  it('explains itself on the sheet', () => {
    expect(stat('@grit + @three - 2 [age]').because).toBe('Grit 10, three +3, age −2');
  });

  it('counts as 0 on a sheet where it fails, and says so', () => {
    expect(stat('5 / (@grit - 10)')).toMatchObject({
      value: '0',
      because: 'Line 17 of the ruleset: this divides by zero.',
    });
  });

  it('stays within a thousand million', () => {
    expect(stat(Array(30).fill('@grit').join(' * ')).value).toBe('1000000000');
  });

  it('gives up on lists within lists, and on dice past the limits', () => {
    const scars = Array.from({ length: 50 }, () => ({ name: '', depth: 1 }));
    const nested = ['', '', '', '', ''].reduce((inner) => `sum(@scars, ${inner})`, '1');
    expect(() => aDuel(`{ note: '{${nested}}' }`, { ann: { sheet: { scars } } }).go()).toThrow('takes too long');
    expect(() => aDuel(`{ roll: '(@grit * 99999)d6' }`).go()).toThrow(
      /^Line \d+ of the ruleset: 999990d6 cannot be rolled/,
    );
  });
});

describe('conditions and items', () => {
  const { aFighter, view } = gameOf(`
fields: { grit: { default: 10 } }
values:
  guard: '@grit / 2 + 1 [base]'
  blow: d6
tracks: { hp: { max: '@grit' } }
conditions:
  weak: { changes: { grit: -4, blow: -d4 } }
items:
  armour: { equipped: worn, fields: { guard: { default: 2 } }, changes: { guard: '@it.guard', hp.max: 1 } }
gear: { Mail: {} }
`);

  it('change fields, values and maximums, and all that rests on them', () => {
    const { stats, tracks, sheet } = view(aFighter('Ann', { kit: ['Mail'], conditions: ['weak'] }));
    expect(stats.map(({ label, value }) => `${label} ${value}`)).toEqual(['Guard 6', 'Blow d6-d4', 'Grit now 6']);
    expect(stats[0].because).toBe('Grit ÷ 2 3, base +1, Mail +2');
    expect([tracks[0].max, sheet.grit]).toEqual([7, 10]);
  });

  it('change nothing while stowed', () => {
    const mail = { name: 'Mail', kind: 'armour', equipped: false, values: { guard: 2 } };
    expect(view(aFighter('Ann', { kit: [mail] })).stats[0].value).toBe('6');
  });
});
