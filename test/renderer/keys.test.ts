import { describe, expect, it } from 'vitest';
import { capsOf, chordOf } from '../../renderer/keys/chords.ts';
import { amountAndName, bearingOf, BEARINGS, bearingsMeant, lengthsIn, named } from '../../renderer/keys/typed.ts';

describe('chords', () => {
  const none = { code: '', ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

  it.each([
    [{ key: 'n' }, 'N'],
    [{ key: 'N' }, 'N'],
    [{ key: 'N', shiftKey: true }, 'Shift+N'],
    [{ key: 'k', metaKey: true }, 'Mod+K'],
    [{ key: '?', shiftKey: true }, '?'],
    [{ key: '1', shiftKey: true }, '1'],
    [{ key: '>', ctrlKey: true, altKey: true }, '>'],
    [{ key: 'т', code: 'KeyN' }, 'N'],
    [{ key: 'a', code: 'KeyQ' }, 'A'],
    [{ key: 'ArrowUp', altKey: true }, 'Alt+ArrowUp'],
  ])('reads %o as %s', (press, chord) => expect(chordOf({ ...none, ...press })).toBe(chord));

  it('names the keys as each keyboard prints them', () => {
    expect(capsOf('Mod+K', true)).toEqual(['⌘', 'K']);
    expect(capsOf('Mod++', false)).toEqual(['Ctrl', '+']);
  });
});

describe('what is typed in a line', () => {
  const find = (typed: string) => named(['Goblin 12', 'Goblin 1', 'Old Inés', 'Ines'], typed, (name) => name);

  it('finds names by their starts, a whole number before one that is only begun', () => {
    expect(find('g1')).toEqual(['Goblin 1', 'Goblin 12']);
    expect(find('INE')).toEqual(['Ines', 'Old Inés']);
    expect(find('')).toHaveLength(4);
    expect(find('blin')).toEqual([]);
    expect(find('?')).toEqual([]);
  });

  it.each([
    ['7', { amount: 7, name: '' }],
    [' 7 goblin 2', { amount: 7, name: 'goblin 2' }],
    ['7g2', { amount: 7, name: 'g2' }],
    ['2d6+1 wren', { amount: '2d6+1', name: 'wren' }],
    ['2d6 + 3', { amount: '2d6+3', name: '' }],
    ['d8 +d4 − 1 ogre 2', { amount: 'd8+d4-1', name: 'ogre 2' }],
    ['3 + 1d4 wren', { amount: '3+1d4', name: 'wren' }],
    ['5 + 2 wren', { amount: 7, name: 'wren' }],
    ['2-5', { amount: 0, name: '' }],
    ['2d6 +', null],
    ['2d6+', null],
    ['5 * 2', null],
    ['5 dogs', { amount: 5, name: 'dogs' }],
    ['1.5', null],
    ['-3', null],
    ['wren', null],
  ])('reads the amount in “%s”', (typed, read) => expect(amountAndName(typed)).toEqual(read));

  it.each([
    ['3', 1800],
    ['2h', 7200],
    ['20 mins', 1200],
    ['an hour', 3600],
    ['2 days', 172_800],
    ['dawn', undefined],
    ['0', undefined],
    ['1 round', undefined],
  ])('reads the length “%s”, in a game with no rounds', (typed, seconds) =>
    expect(lengthsIn(typed, 0)[0]?.seconds).toBe(seconds),
  );

  it('knows bearings on a map whose y runs down', () => {
    expect(BEARINGS[bearingOf({ x: 0, y: 0 }, { x: 1.5, y: -0.87 })]).toBe('north-east');
    expect(BEARINGS[bearingOf({ x: 0, y: 0 }, { x: -1, y: 0 })]).toBe('west');
    expect(bearingsMeant('se')).toEqual(['south-east']);
    expect(bearingsMeant('North w')).toEqual(['north-west']);
    for (const typed of ['s', 'sou', 'south']) expect(bearingsMeant(typed)[0]).toBe('south');
    for (const bearing of BEARINGS) expect(bearingsMeant(bearing)[0]).toBe(bearing);
    expect(bearingsMeant('')).toEqual(BEARINGS);
  });
});
