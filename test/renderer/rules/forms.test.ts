import { describe, expect, it } from 'vitest';
import { idFrom, withKept } from '../../../renderer/rules/forms/ids.ts';
import { STEP_KEYS } from '../../../renderer/rules/forms/shapes.ts';
import { atNames, namesWithin } from '../../../renderer/rules/forms/suggest.ts';
import { dataOf } from '../../../renderer/rules/forms/text/data.ts';
import { freshStep, STEP_OFFERS } from '../../../renderer/rules/forms/verbs.ts';
import type { KnownName } from '../../../shared/rulefile/findings.ts';
import { Step, VERBS, verbsOf } from '../../../shared/rulefile/steps.ts';

it.each([
  ['Hit points', 'hit_points'],
  ['Thieves’ élan!', 'thieves_elan'],
  ['6th sense', 'n6th_sense'],
  ['Max HP', 'max_hp_2'],
  ['Target', 'target_2'],
  ['力', 'entry'],
])('the id of %s is %s', (label, id) => {
  expect(idFrom(label, withKept(['Max-HP']))).toBe(id);
});

it('every verb can be added, as a step of the format, and each of its keys has help', () => {
  expect(new Set(STEP_OFFERS.flatMap((offer) => verbsOf(Step.parse(freshStep(offer)))))).toEqual(
    new Set(Object.keys(VERBS)),
  );
  for (const key of Object.entries(VERBS).flat(2)) expect(STEP_KEYS.get(key)?.help, key).toBeTruthy();
});

describe('a formula suggests', () => {
  const file = dataOf({ actions: { jab: { inputs: { edge: {} }, do: [{ roll: 'd20', as: 'swing' }] } } });
  const names: KnownName[] = [
    ...namesWithin(file, ['actions', 'jab', 'do', 1]),
    { name: 'hp', kind: 'track', label: 'Hit points', members: ['max'] },
    { name: 'crit', kind: 'constant', label: 'Critical', members: [] },
  ];

  it.each([
    ['d6 + @', ['edge', 'swing', 'hp', 'crit']],
    ['@point', ['hp']],
    ['@target.', ['hp']],
    ['@target.hp.', ['max']],
    ['@swing.nat', ['natural']],
    ['d6 + h', []],
    ['@@', []],
  ])('after %s', (typed, texts) => {
    expect(atNames(names)(typed).options.map(({ text }) => text)).toEqual(texts);
  });
});
