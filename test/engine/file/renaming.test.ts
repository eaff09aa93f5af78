import { describe, expect, it } from 'vitest';
import { readRulesetFile, renamedIn, renamesBetween } from '../../../main/engine/file/index.ts';
import { shippedText } from '../../../main/rulesets/index.ts';
import { BASES, fileOf, read } from './support.ts';

const BODY = `
fields:
  NAME: { default: 10 } # true grit
  best: { choices: [wits, NAME], default: NAME }
  wits: { default: 1 }
tracks: { hp: { max: "@NAME + @NAME" } }
conditions: { weak: { text: Less grit., changes: { NAME: -1 } } }
actions:
  test:
    target: foe
    inputs: { gritty: { default: 1 } }
    requires: { Needs more than @NAME.: not @best.NAME }
    do:
      - { roll: d20 + @gritty, at_most: named(@best), success: [lose: target.NAME] }
      - say: '@name shows grit: @NAME'
kit: { party: { Ann: { sheet: { NAME: 3, best: NAME } } } }
`;
const named = (name) => fileOf(BODY.replaceAll('NAME', name));
const rename = (text, from, to, section = 'fields') => renamedIn(text, BASES, { section, from, to });

describe('renaming', () => {
  it('changes each mention, and nothing else', () => {
    expect(rename(named('grit'), 'grit', 'nerve')).toBe(named('nerve'));
  });

  it.each([
    ['wits', 'stands twice'],
    ['hp', 'is a track already'],
    ['gritty', 'something of their own'],
    ['two words', 'letters, digits'],
  ])('to %s is refused', (to, why) => expect(() => rename(named('grit'), 'grit', to)).toThrow(why));

  it('leaves what is inherited alone', () => {
    expect(() => rename(fileOf('extends: classic-d20\nfields: { str: { label: Might } }'), 'str', 'might')).toThrow(
      'belongs to Classic d20',
    );
  });

  it.each([
    ['classic-d20', 'fields', 'dex'],
    ['classic-d20', 'actions', 'smite'],
    ['two-d6-under', 'fields', 'wisdom'],
    ['two-d6-under', 'conditions', 'afraid'],
    ['fifth', 'tracks', 'hp'],
  ])('in %s, one of the %s, %s, there and back', (id, section, from) => {
    const renamed = rename(shippedText(id), from, 'zest', section);
    expect(readRulesetFile(renamed, BASES).ruleset.file.merged[section]).toHaveProperty('zest');
    expect(rename(renamed, 'zest', from, section)).toBe(shippedText(id));
  });

  it('is told from two versions only where it is evident', () => {
    const between = (...bodies) => renamesBetween(...bodies.map((fields) => read(`fields: { ${fields} }`).ruleset));
    expect(between('a: { default: 3 }', 'b: { default: 3 }')).toEqual([{ section: 'fields', from: 'a', to: 'b' }]);
    expect(between('a: { default: 3 }', 'b: { kind: text }')).toEqual([]);
    expect(between('a: { default: 3 }', 'b: { default: 3 }, a: { default: 3 }')).toEqual([]);
  });
});
