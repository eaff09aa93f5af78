import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readRulesetFile } from '../../../main/engine/file/index.ts';
import { shippedText } from '../../../main/rulesets/index.ts';
import { rulesetJsonSchema } from '../../../shared/rulefile/schema.ts';
import { BASES, fileOf, read } from './support.ts';

const GRIT = 'fields:\n  grit: { default: 10 }\n';
const doing = (steps, more = '') =>
  `${GRIT}tracks: { hp: { max: 5 } }\nactions:\n  go:\n    target: foe\n    do:\n${steps.map((step) => `      - ${step}\n`).join('')}${more}`;

describe('a mistake is told with its line, and the mend that is offered mends it', () => {
  it.each([
    ['an unknown field', `${GRIT}values:\n  guard: 10 + @girt`, 7, 'Nothing is named “girt”. Did you mean “grit”?'],
    ['a name with no @', `${GRIT}values:\n  guard: grit / 2`, 7, 'A name needs its @: @grit.'],
    ['an @ with no quotes', `${GRIT}values:\n  guard: @grit / 2`, 7, "Put it in quotes: '@grit / 2'"],
    ['a tab', 'fields:\n\tgrit: { default: 1 }', 5, 'this is a tab'],
    ['no-break spaces', 'fields:\n\u00a0\u00a0grit: { default: 1 }', 5, 'no-break spaces'],
    ['a long dash', doing(['hurt: 1']).replace('- hurt', '– hurt'), 11, 'a plain hyphen'],
    ['a long dash among hyphens', doing(['heal: 1', 'hurt: 1']).replace('- hurt', '– hurt'), 12, 'a plain hyphen'],
    ['curly quotes', `${GRIT}values:\n  guard: “@grit + 1”`, 7, 'only straight quotes'],
    ['a colon with no space', 'fields:\n  grit: {default:1}', 5, 'needs a space'],
    ['an apostrophe in quotes', doing(["say: '@name's blow'"]), 11, 'written twice'],
    ['a lone number', 'tracks:\n  hp: 10', 5, 'hp: { max: 10 }'],
    ['a game book’s word', doing(['damage: 1']), 11, 'Did you mean “hurt”?'],
    ['a name that touches its dice', doing(['roll: 1 + @gritd6']), 11, '@grit d6'],
    ['a list with no brackets', 'fields:\n  kin:\n    choices: human, elf', 6, '[human, elf]'],
    ['a second colon', 'summary: Brawl: the game', 4, 'second colon'],
    ['a mistyped section', 'feilds: {}', 4, 'Did you mean “fields”?'],
    ['a mistyped kind', 'fields:\n  grit: { kind: numbr }', 5, 'Did you mean “number”?'],
    ['a name with a space', 'tracks:\n  hit points: { max: 3 }', 5, 'hit_points'],
    ['a gap in a table', 'tables:\n  bonus:\n    3-8: -1\n    11+: 1', 7, 'Nothing covers 9 to 10. Should this be 9+?'],
    [
      'a gap in bands',
      doing(['roll: 2d6\n        outcomes:\n          6 or less: miss\n          8-9: graze\n          10+: hit']),
      14,
      'Nothing covers 7. Should this be 7-9?',
    ],
    [
      'bands that overlap',
      doing(['{ roll: d6, outcomes: { 1-3: low, 3-6: high } }']),
      11,
      'This overlaps 1-3. Should this be 4-6?',
    ],
    [
      'bands that stop short',
      doing(['{ roll: 2d6 + @grit, outcomes: { 2-6: low, 7-10: high } }']),
      11,
      '2d6 can come to 11, which no band covers',
    ],
    ['an unknown track of the target', doing(['lose: target.hpp']), 11, 'Did you mean “hp”?'],
    ['an unknown routine', doing(['run: blo'], 'routines: { blow: { do: [] } }'), 11, 'Did you mean “blow”?'],
    ['an unknown unit', doing(['time: 3 hors']), 11, 'Did you mean “hours”?'],
    ['an unknown part of the day', doing(['time: until mourning']), 11, 'Did you mean “morning”?'],
    ['an unknown base', 'extends: zombie-rum', 4, 'Did you mean “zombie-run”?'],
    [
      'a change to a track',
      `tracks: { hp: { max: 5 } }\nconditions:\n  big: { changes: { hp: 2 } }`,
      6,
      'Did you mean “hp.max”?',
    ],
    [
      'a name in a requirement',
      `${GRIT}actions:\n  go:\n    requires:\n      Needs @girt.: true`,
      9,
      'Did you mean “grit”?',
    ],
  ])('%s', (_what, body, line, words) => {
    const { problems, ruleset } = read(body);
    expect([ruleset, problems.length, problems[0].line]).toEqual([null, 1, line]);
    expect(problems[0].message).toContain(words);
    const [{ from, to, mend }] = problems;
    const text = fileOf(body);
    expect(readRulesetFile(text.slice(0, from) + mend.text + text.slice(to), BASES).problems).toEqual([]);
  });
});

describe('a mistake is told with its line', () => {
  const bomb = [
    'a: &a [x, x, x, x, x, x, x, x, x]',
    ...[...'bcdefghi'].map((name, at) => `${name}: &${name} [${Array(9).fill(`*${'abcdefgh'[at]}`).join(', ')}]`),
  ].join('\n');
  const chain = Array.from({ length: 3000 }, (_, at) => `  v${at}: '@v${at + 1}'`).join('\n');

  it.each([
    ['a circle of values', "values:\n  a: '@b + 1'\n  b: '@c'\n  c: '@a'", 7, 'circle: a → b → c → a'],
    [
      'a circle through a change',
      `${GRIT}values: { half: '@grit / 2' }\nconditions:\n  big: { changes: { grit: '@half' } }`,
      8,
      'circle',
    ],
    ['a circle through being out', 'tracks:\n  hp: { max: if @out then 1 else 2 }', 5, 'circle'],
    ['a circle of routines', 'routines:\n  a: { do: [run: b] }\n  b: { do: [run: a] }', 6, 'circle: a → b → a'],
    ['a very long chain', `values:\n${chain}\n  v3000: 1`, 45, 'at most 40 deep'],
    ['an alias bomb', bomb, 8, 'This alias unfolds into more than 50,000 values'],
    ['an alias inside itself', 'fields: &a { b: *a }', 4, 'inside what it names'],
    ['an event with no period', 'events: { toll: { every: 0 hours } }', 4, 'needs some time'],
    ['a key twice', `${GRIT}  grit: {}`, 6, 'stands twice'],
    ['a name twice', `${GRIT}values: { Grit: 1 }`, 6, '“Grit” is a field already'],
    ['an open bracket', `${GRIT}values:\n  guard: (1 + 2`, 7, 'no closing'],
    ['dice on a sheet', 'tracks:\n  hp: { max: 2d6 }', 5, 'Dice cannot be rolled here'],
    ['two verbs', doing(['roll: d6\n        hurt: 2']), 12, 'Begin a new step with a dash'],
    ['a success with no test', doing(['{ roll: d6, success: [hurt: 1] }']), 11, 'needs a test'],
    ['a set value', doing(['{ set: guard, to: 1 }'], 'values: { guard: 1 }'), 11, 'worked out by its formula'],
    [
      'a target where there is none',
      `${GRIT}actions:\n  go: { do: [gain: target.grit] }`,
      7,
      'There is no target here',
    ],
    [
      'a choice used as a number',
      "fields: { kin: { choices: [elf] } }\nvalues: { pace: '@kin * 2' }",
      5,
      'is text, not a number',
    ],
    ['a day that is too short', 'day: { parts: { light: 12 hours, dark: 11 hours } }', 4, '1 h short of 24 hours'],
    [
      'a kit that does not fit',
      `${GRIT}kit:\n  party:\n    Ann: { sheet: { grit: high } }`,
      8,
      'Grit must be a whole number',
    ],
    ['a coded field removed', 'extends: minimal-d6\nfields: { hp: null }', 5, 'cannot be removed'],
    ['a coded constant out of range', 'extends: minimal-d6\nconstants: { attack_die: 100 }', 5, 'at most 20'],
    ['what breaks the extended file', 'extends: classic-d20\nfields: { weaponproof: null }', 5, 'no longer works'],
  ])('%s', (_what, body, line, words) => {
    const { problems, ruleset } = read(body);
    expect(ruleset).toBeNull();
    expect(problems.filter(({ message }) => message.includes(words)).map((problem) => problem.line)).toContain(line);
  });
});

describe.each(['constructor', '__proto__', 'toString', 'prototype', 'process'])('%s', (name) => {
  it.each([`@${name}`, `@grit.${name}`, `${name}(1)`, `@target.${name}`, `named("${name}")`])(
    'reaches nothing as %s',
    (formula) => {
      const { problems, ruleset } = read(doing([`note: '{${formula}}'`]));
      expect([ruleset, problems[0].line]).toEqual([null, 11]);
      expect(problems[0].message).toContain(`“${name}”`);
    },
  );
});

it('refuses a newer format by name', () => {
  expect(readRulesetFile('format: 2\nid: a\nname: A', BASES).problems[0].message).toContain('newer Sixwatch');
});

it('knows the names of a file whose other parts are misshapen, for completion', () => {
  const { names, problems } = read(`${GRIT}actions:\n  go: { target: fo }`);
  expect(problems).toHaveLength(1);
  expect(names).toContainEqual({ name: 'grit', kind: 'field', label: 'Grit', members: [] });
});

it('reads any damaged text to a ruleset or to problems', async () => {
  const lines = shippedText('freeform').split('\n');
  const scraps = [
    '',
    'null',
    '[]',
    '{}',
    '-1',
    '1e99',
    '.nan',
    'true',
    "'@'",
    '"{"',
    'd0',
    'it',
    '[null]',
    'constructor',
  ];
  await fc.assert(
    fc.property(fc.nat(lines.length - 1), fc.constantFrom(...scraps), (at, scrap) => {
      const damaged = lines.with(at, scrap === '' ? '' : lines[at].replace(/: .*|:$/, `: ${scrap}`)).join('\n');
      const { ruleset, problems } = readRulesetFile(damaged, BASES);
      expect(ruleset === null).toBe(problems.length > 0);
    }),
    { seed: 4, numRuns: Number(process.env.RUNS ?? 60) },
  );
});

it('has the published schema up to date', async () => {
  const published = JSON.parse(readFileSync('docs/ruleset.schema.json', 'utf8'));
  expect(published, 'Run: node build/ruleset-schema.ts').toEqual(rulesetJsonSchema());
});

it('has examples in the manual that play', () => {
  const examples = [...readFileSync('docs/ruleset-files.md', 'utf8').matchAll(/```yaml\n(.*?)```/gs)];
  expect(examples.map(([, text]) => readRulesetFile(text, BASES).problems)).toEqual([[], [], []]);
});

it('says what a key takes, where it takes several kinds of value', () => {
  expect(read('tracks:\n  hp: { max: [3] }').problems[0].message).toMatch(/^“max” must be text.* a number/);
  expect(read('fields:\n  grit: { default: .inf }').problems[0].message).toContain('an ordinary number');
});
