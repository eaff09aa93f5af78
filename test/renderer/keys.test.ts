import { describe, expect, it } from 'vitest';
import { capsOf, chordOf } from '../../renderer/keys/chords.ts';
import {
  amountAndName,
  amountAndWhom,
  bearingOf,
  BEARINGS,
  bearingsMeant,
  eachNamed,
  named,
} from '../../renderer/keys/typed.ts';
import { waitsMeant } from '../../renderer/keys/waiting.ts';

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

  it('has each typed word begin a word of its own', () => {
    expect(named(['Skeleton 1', 'Skeleton S', 'S Skeleton'], 's skel', (name) => name)).toEqual([
      'Skeleton S',
      'S Skeleton',
    ]);
  });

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
    ['7 to ogre', { amount: 7, name: 'ogre' }],
    ['7 damage to old ines', { amount: 7, name: 'old ines' }],
    ['7 hp', { amount: 7, name: '' }],
    ['7 toad', { amount: 7, name: 'toad' }],
    ['ines 7', { amount: 7, name: 'ines' }],
    ['ines for 2d6 + 1', { amount: '2d6+1', name: 'ines' }],
    ['goblin 1 12', { amount: 12, name: 'goblin 1' }],
    ['goblin 12', null],
    ['ines', null],
  ])('reads how much and to whom in “%s”', (typed, read) =>
    expect(amountAndWhom(typed, (text) => find(text).length > 0)).toEqual(read),
  );

  it('reads a list of names only if each finds another', () => {
    expect(eachNamed('g1, g12 and old', find)).toEqual(['Goblin 1', 'Goblin 12', 'Old Inés']);
    for (const typed of ['g1', 'g1,', 'g1, ogre', 'gob, gob']) expect(eachNamed(typed, find)).toEqual([]);
  });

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

describe('the words of a wait', () => {
  const HOUR = 3600;
  const parts = ['Morning', 'Dusk', 'Night'].map((name) => ({ name, seconds: 8 * HOUR }));
  // Ten at night, on the first day.
  const clock = { roundSeconds: 0, shape: { startsAt: 6 * HOUR, parts }, time: 22 * HOUR, timeOfDay: 22 * HOUR };
  const meant = (typed: string) => waitsMeant(typed, { ...clock, timers: [] }).map(({ to }) => to);

  it.each([
    ['', 600],
    ['3', 1800],
    ['2h', 7200],
    ['for 20 mins', 1200],
    ['an hour', HOUR],
    ['half an hour', 1800],
    ['1.5 hrs', 5400],
    ['1h30', 5400],
    ['1 hour and 5 min', 3900],
    ['2 days', 172_800],
    ['1d 2', 26 * HOUR],
  ])('reads the length “%s”', (typed, seconds) => expect(meant(typed)[0]).toEqual({ seconds }));

  it.each([
    ['until dawn', 'dawn'],
    ['dusk', 'dusk'],
    ['23:30', { day: 1, at: 23.5 * HOUR }],
    ['midnight', { day: 1, at: 0 }],
    ['12 am', { day: 1, at: 0 }],
    ['till 9', { day: 2, at: 9 * HOUR }],
    ['2pm', { day: 2, at: 14 * HOUR }],
    ['to the morning', { day: 2, at: 6 * HOUR }],
    ['22:00', { day: 2, at: 22 * HOUR }],
  ])('reads “%s” as the next such moment, and no other', (typed, to) => expect(meant(typed)).toEqual([to]));

  it.each(['0', '1 round', '3 4', '-2h', '25:00', '13pm', '2 goblins'])('makes nothing of “%s”', (typed) =>
    expect(meant(typed)).toEqual([]),
  );
});
