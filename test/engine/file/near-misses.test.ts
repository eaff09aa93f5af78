import { globSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readRulesetFile } from '../../../main/engine/file/index.ts';
import { rulesetNamed, shippedRulesets } from '../../../main/rulesets/index.ts';
import { fileOf } from './support.ts';

const BASES = { ids: shippedRulesets().map(({ id }) => id), named: rulesetNamed };
const extending = (base, body) => readRulesetFile(fileOf(`extends: ${base}\n${body}`), BASES);

it.each([
  ['three-lines', 'constants: { base_defense: 15 }', 'base_defence'],
  ['three-lines', 'constants: { flankng_bonus: 3 }', 'flanking_bonus'],
  ['three-lines', 'conditions: { hasy: { lasts: 1 hour } }', 'hazy'],
  ['three-lines', 'fields: { levle: { max: 30 } }', 'level'],
  ['three-lines', 'actions: { atack: { label: Attack } }', 'attack'],
  ['three-lines', 'gear: { sword: { kind: weapon } }', 'Sword'],
  ['classic-d20', 'actions: { atack: { per_turn: 2 } }', 'attack'],
  ['classic-d20', 'gear: { sword: { kind: weapon, damage: d12 } }', 'Sword'],
  ['classic-d20', 'constants: { base_sav: 12 }', 'base_save'],
  ['classic-d20', 'options: { initative: { default: fighter } }', 'initiative'],
  ['classic-d20', 'fields: { strength: { roll: 4d6kh3 } }', 'str'],
  ['classic-d20', 'fields: { strenght: { roll: 4d6kh3 } }', 'str'],
  ['classic-d20', 'routines: { hrut: { do: [{ log: Ouch }] } }', 'hurt'],
])('accepts, over %s, %s, but asks whether %s was meant', (base, body, meant) => {
  const { ruleset, problems, warnings } = extending(base, body);
  expect(problems).toEqual([]);
  expect(ruleset).not.toBeNull();
  expect(warnings).toMatchObject([{ line: 5, mend: { text: meant } }]);
  expect(warnings[0].message).toMatch(new RegExp(`^This adds a new .*Did you mean “${meant}”\\?$`));
});

it.each([
  'fields: { wit: {}, wits: {}, spell_2: {}, save_wit: {}, max_level: {} }',
  'conditions: { fazed: Put out., dared: Must try it. }',
  'conditions: { dared: { label: Dared } }',
  'conditions: { dazed: null, dared: Must try it. }',
  'conditions: { dazed: { lasts: 1 hour } }',
  'routines: { hunt: { do: [{ log: Hunts }] } }\nrests: { camp: { do: [{ run: hunt }] } }',
])('has nothing against %s', (body) => {
  const { ruleset } = readRulesetFile(
    fileOf('fields: { wis: {}, spell_1: {}, save_wis: {}, min_level: {} }\nconditions: { dazed: Sees stars. }'),
    BASES,
  );
  const reading = readRulesetFile(fileOf(`extends: below\n${body}`), { ids: ['below'], named: () => ruleset });
  expect(reading).toMatchObject({ problems: [], warnings: [] });
});

it('warns of nothing in the shipped files, or in the manual’s', () => {
  const examples = globSync('docs/**/*.md').flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text),
  );
  const shipped = globSync('main/rulesets/files/*.yaml').map((path) => readFileSync(path, 'utf8'));
  const heirs = [...examples, ...shipped].filter((text) => /^extends:/m.test(text));
  expect(heirs.length).toBeGreaterThan(5);
  expect(heirs.flatMap((text) => readRulesetFile(text, BASES).warnings)).toEqual([]);
});

it.each([
  ['classic-d20', 'gear: { Swrod: { damage: d10 } }', 'Swrod is new, and so needs a kind. Did you mean “Sword”?'],
  ['three-lines', 'conditions: { hasy: null }', 'Did you mean “hazy”?'],
  ['classic-d20', 'actions: { Attack: { per_turn: 2 } }', 'is an action already. To change it, write attack.'],
  ['classic-d20', 'tracks: { HP: { short: Life } }', 'is a track already. To change it, write hp.'],
  ['classic-d20', 'tracks: { luck: {}, Luck: {} }', 'is a track already. Choose another name.'],
  ['classic-d20', 'fields: { hp: {} }', 'is a track already. Choose another name.'],
])('points the way, over %s, from %s', (base, body, advice) => {
  const { problems, warnings } = extending(base, body);
  expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining(advice)]);
  expect(warnings).toEqual([]);
});
