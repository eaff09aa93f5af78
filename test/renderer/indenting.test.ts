import { describe, expect, it } from 'vitest';
import { indentAfter, startsAtMargin } from '../../renderer/rules/text/indenting.ts';
import { actionAt, headingsOf } from '../../renderer/rules/text/outline.ts';

const text = `fields:
  grit:
    roll: 3d6
actions:
  kick: # low
    do:
      - hurt: d4

  wave: { do: [say: Hello] }
kit:
`;

describe('the ruleset editor', () => {
  it.each([
    ['fields:', 2],
    ['  kick: # low', 4],
    ['    text: >-', 6],
    ['  strength: &score', 4],
    ['      - let:', 10],
    ['      - hurt: d4', 6],
    ['  # note:', 2],
    ['name: Brawl', 0],
  ])('after “%s” indents by %i', (line, columns) => expect(indentAfter(line)).toBe(columns));

  it.each([
    ['values:\n  guard: 3', true],
    ['  punch:\n    target: foe', true],
    ['fields:\n  reach: { default: 1 }', false],
    ['do:\n  - hurt: d4', false],
    ['d6 + @grit', false],
  ])('pastes %j at the margin: %s', (pasted, expected) => expect(startsAtMargin(pasted, text)).toBe(expected));

  it('knows the action at the cursor', () => {
    const at = (words: string) => actionAt(text, text.indexOf(words));
    expect(['grit', 'actions', 'kick', 'd4', 'Hello', 'kit'].map(at)).toEqual([
      null,
      null,
      'kick',
      'kick',
      'wave',
      null,
    ]);
  });

  it('lists sections, and the actions that have lines of their own', () => {
    expect(headingsOf(text).map(({ key }) => key)).toEqual(['fields', 'actions', 'kick', 'kit']);
    for (const { key, offset } of headingsOf(text)) expect(text.startsWith(key, offset)).toBe(true);
  });
});
