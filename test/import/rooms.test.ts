import { expect, test } from 'vitest';
import { readRooms } from '../../main/import/rooms.ts';

const read = (text, next = 1) => readRooms(text, next).map(({ label, notes }) => [label, notes]);

test('reads a room from each line, with notes after its name', () => {
  expect(read('- Gate: rusted\r\n\r\nSt. Anne’s well – dry\nHalf-sunk hall\tflooded\nCrypt. Cold and still.')).toEqual([
    ['Gate', 'rusted'],
    ['St. Anne’s well', 'dry'],
    ['Half-sunk hall', 'flooded'],
    ['Crypt', 'Cold and still.'],
  ]);
});

test('takes the lines between two numbers as notes', () => {
  expect(read('1. Gate\nRusted shut.\n6 goblins sleep here\n2) Hall: long\nRoom 3: Crypt')).toEqual([
    ['Gate', 'Rusted shut.\n6 goblins sleep here'],
    ['Hall', 'long'],
    ['Crypt', ''],
  ]);
});

test('keeps numbers that the list will not give', () => {
  expect(read('4. Gate\n5. Hall', 4)).toEqual([
    ['Gate', ''],
    ['Hall', ''],
  ]);
  expect(read('1. Gate\n7. Hall')).toEqual([
    ['1. Gate', ''],
    ['7. Hall', ''],
  ]);
  expect(read('12 Pillars')).toEqual([['12 Pillars', '']]);
});

test('keeps a long line whole, as notes', () => {
  const line = 'a very long passage '.repeat(20).trim();
  expect(read(line)).toEqual([['', line]]);
});

test('takes no heading, count or title for the start of a room or its notes', () => {
  expect(read('Level 1\n1. Guardroom\n2 goblins play dice here.\n2. Capt. Rook’s cabin: a hammock')).toEqual([
    ['Guardroom', 'Level 1\n2 goblins play dice here.'],
    ['Capt. Rook’s cabin', 'a hammock'],
  ]);
  for (const key of ['1 “The Gate”\n2 Hall\n3 Crypt', '1. Gate\n2 Hall\n3. Crypt']) expect(read(key)).toHaveLength(3);
});
