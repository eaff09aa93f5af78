import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { dataAt, dataOf, type Edit } from '../../../renderer/rules/forms/text/data.ts';
import { editedLonghand, longhand, longPath } from '../../../renderer/rules/forms/text/longhand.ts';
import { offsetOf, readSource, Unreadable, type Source } from '../../../renderer/rules/forms/text/source.ts';

const pathOf = (dotted: string) => dotted.split('.').map((step) => (/^\d$/.test(step) ? Number(step) : step));
const set = (at: string, value: unknown): Edit => ({ kind: 'set', path: pathOf(at), value: dataOf(value) });
const remove = (at: string): Edit => ({ kind: 'remove', path: pathOf(at) });
const move = (at: string, by: 1 | -1): Edit => ({ kind: 'move', path: pathOf(at), by });
const edited = (text: string, ...edits: Edit[]) => edits.reduce((so, edit) => editedLonghand(so, edit)!, text);

const BRAWL = `# Our game
format: 1
name:    Brawl   # for now

fields:
  # The main score
  grit: {roll: 3d6,   default: 10}
  luck:
    default: 3 # low
    homebrew: kept

conditions:
  dazed: Sees stars. # briefly

actions:
  punch:
    do:
      - roll: d20
        at_most: "@grit"
        outcomes:
          10+:
            # The good one
            - hurt: d6
      # Afterwards
      - say: Pow
`;

describe('an edit changes only its own stretch', () => {
  it.each<[string, Edit, string, string]>([
    ['a value', set('name', 'Scrap'), 'Brawl ', 'Scrap '],
    ['a value inside braces', set('fields.grit.default', 12), 'default: 10}', 'default: 12}'],
    ['a new key inside braces', set('fields.grit.hint', 'Guts, mostly'), '10}', "10, hint: 'Guts, mostly'}"],
    ['a new key beside an unknown one', set('fields.luck.min', 0), 'kept\n', 'kept\n    min: 0\n'],
    ['a new line at the top', set('summary', 'Fists'), 'now\n', 'now\nsummary: Fists\n'],
    ['a new section', set('tracks.hp', { max: '@grit' }), 'Pow\n', "Pow\n\ntracks:\n  hp: { max: '@grit' }\n"],
    ['a new step', set('actions.punch.do.2', { stop: true }), 'Pow\n', 'Pow\n      - stop: true\n'],
    ['a key out of braces', remove('fields.grit.roll'), 'roll: 3d6,   ', ''],
    [
      'an entry with its comment',
      remove('fields.grit'),
      '# The main score\n  grit: {roll: 3d6,   default: 10}\n  ',
      '',
    ],
    ['the key on a dash', remove('actions.punch.do.0.roll'), 'roll: d20\n        ', ''],
    [
      'the last entry, with its section',
      remove('conditions.dazed'),
      'conditions:\n  dazed: Sees stars. # briefly\n\n',
      '',
    ],
    ['a shorthand', set('conditions.dazed.text', 'Reels.'), 'Sees stars.', 'Reels.'],
    ['a shorthand emptied', remove('conditions.dazed.text'), 'Sees stars.', '{}'],
    ['a shorthand outgrown', set('conditions.dazed.out', true), 'Sees stars.', '{ text: Sees stars., out: true }'],
    ['a step in a shorthand', set('actions.punch.do.0.outcomes.10+.do.0.hurt', 'd8'), 'hurt: d6', 'hurt: d8'],
    ['a key', { kind: 'rekey', path: pathOf('actions.punch.do.0.outcomes.10+'), key: '7' }, '10+', '7'],
    [
      'a band of steps that gains a label',
      set('actions.punch.do.0.outcomes.10+.label', 'Hit'),
      '            # The good one\n            - hurt: d6\n',
      '            do:\n              # The good one\n              - hurt: d6\n            label: Hit\n',
    ],
  ])('%s', (_, edit, before, after) => {
    expect(edited(BRAWL, edit)).toBe(BRAWL.replace(before, after));
  });

  it('moves an entry with its comments', () => {
    expect(edited(BRAWL, move('fields.grit', 1))).toContain('kept\n  # The main score\n  grit:');
    expect(edited(BRAWL, move('actions.punch.do.1', -1))).toContain(
      'do:\n      # Afterwards\n      - say: Pow\n      - roll',
    );
  });

  it('keeps Windows line ends', () => {
    const windows = (text: string) => text.replaceAll('\n', '\r\n');
    const edit = set('fields.luck.min', 0);
    expect(edited(windows(BRAWL), edit)).toBe(windows(edited(BRAWL, edit)));
  });
});

it('gives braces to a lone pair that gains a key', () => {
  expect(edited('do: [gain: hp, stop: true]', set('do.0.amount', 2))).toBe('do: [{ gain: hp, amount: 2 }, stop: true]');
});

it('opens braces out when they gain steps', () => {
  expect(edited('actions:\n  jab: { target: foe } # quick\n', set('actions.jab.do.0', { hurt: 1 }))).toBe(
    'actions:\n  jab: # quick\n    target: foe\n    do:\n      - hurt: 1\n',
  );
});

it.each(['', '# Only a comment', '---\n', 'fields:', 'fields: {}\n', '{"id": "json"}'])(
  'adds a field to %j',
  (text) => {
    expect(parse(edited(text, set('fields.grit.default', 3))).fields).toEqual({ grit: { default: 3 } });
  },
);

it.each([
  '@grit',
  '{a}',
  'a: b',
  'a #b',
  'a, b',
  '3',
  'true',
  'null',
  '',
  ' x ',
  "it's",
  '*a',
  '- a',
  'a\nb',
  '__proto__',
])('writes %j so that it reads back, as a value and as a key', (words) => {
  for (const field of ['grit', 'luck']) {
    const path = ['fields', field, words];
    const { data } = readSource(edited(BRAWL, { kind: 'set', path, value: words })) as Source;
    expect(dataAt(data, path)).toBe(words);
  }
});

describe('aliases', () => {
  const SHARED = 'fields:\n  str: &score { roll: 3d6 }\n  dex: *score\n';

  it('follow a change to what they repeat', () => {
    expect(edited(SHARED, set('fields.str.roll', '2d6'))).toBe(SHARED.replace('3d6', '2d6'));
  });

  it('become a copy when they are edited', () => {
    expect(edited(SHARED, set('fields.dex.roll', '2d6'))).toBe(SHARED.replace('*score', '{ roll: 2d6 }'));
  });

  it('do not take on its label', () => {
    expect(parse(edited(SHARED, set('fields.str.label', 'Strength'))).fields.dex).toEqual({ roll: '3d6' });
  });

  it('outlive its removal, and its moving below them', () => {
    expect(edited(SHARED, remove('fields.str'))).toBe('fields:\n  dex: { roll: 3d6 }\n');
    expect(Object.keys(parse(edited(SHARED, move('fields.str', 1))).fields)).toEqual(['dex', 'str']);
  });
});

describe('a text that cannot be read', () => {
  const bomb = Array.from({ length: 30 }, (_, at) => `k${at + 1}: &a${at + 1} [${`*a${at}, `.repeat(9)}]`).join('\n');

  it.each([
    ['bad YAML', 'id: a\nname: @b\n', 2, /reserved/],
    ['a repeated key', 'id: a\nname: b\nid: c\n', 3, /“id” is given twice/],
    ['an alias of nothing', 'id: a\nname: *b\n', 2, /&b/],
    ['an alias of itself', 'id: a\nname: &b [*b]\n', 2, /too deeply/],
    ['an alias bomb', `k0: &a0 x\n${bomb}`, 6, /too many values/],
    ['a list', '- a\n', 1, /made of lines/],
  ])('%s is placed, and is not edited', (_, text, line, message) => {
    const fault = readSource(text) as Unreadable;
    expect(fault).toBeInstanceOf(Unreadable);
    expect(fault.message).toMatch(message);
    expect(text.slice(0, fault.offset).split('\n')).toHaveLength(line);
    expect(editedLonghand(text, set('id', 'x'))).toBeNull();
  });
});

it('leads from a mistake’s path to an input, and from there to the text', () => {
  const source = readSource(BRAWL) as Source;
  const hurt = pathOf('actions.punch.do.0.outcomes.10+.do.0.hurt');
  expect(dataAt(longhand(source.data), hurt)).toBe('d6');
  expect(longPath(source.data, pathOf('actions.punch.do.0.outcomes.10+.0.hurt'))).toEqual(hurt);
  expect(longPath(source.data, hurt)).toEqual(hurt);
  expect(longPath(source.data, pathOf('conditions.dazed'))).toEqual(pathOf('conditions.dazed.text'));
  expect(longPath(source.data, pathOf('fields.luck.choices'))).toEqual(pathOf('fields.luck'));
  expect(offsetOf(source, pathOf('fields.luck.choices'))).toBe(BRAWL.indexOf('luck'));
});

it('reads `on` and `no` as words, as the interpreter does, whichever YAML the file names', () => {
  const text = '%YAML 1.1\n---\nname: no\non: { new_day: [] }\n';
  expect((readSource(text) as Source).data).toEqual(dataOf({ name: 'no', on: { new_day: [] } }));
});
