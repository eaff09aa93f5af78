import { expect, test } from 'vitest';
import { firstCell, restyled, withCellNamed, withRowsTurned } from '../../../renderer/atlas/numbering.ts';
import { cellName, DIGITS } from '../../../shared/cell-names.ts';

const extent = { from: { col: 1, row: 1 }, to: { col: 4, row: 6 } };
const withFirstNamed = (naming, within, name) => withCellNamed(naming, firstCell(naming, within), name);
const corners = (naming) => [extent.from, extent.to].map((cell) => cellName(naming, cell));

test('counting starts from the name that is typed', () => {
  expect(corners(withFirstNamed(DIGITS, extent, '1020'))).toEqual(['1020', '1325']);
  expect(corners(withFirstNamed({ style: 'letter-number', swapped: true }, extent, 'B0'))).toEqual(['B0', 'G3']);
  expect(withFirstNamed(DIGITS, extent, 'C4')).toBeNull();
});

test('rows that count upwards run through the same numbers', () => {
  const turned = withRowsTurned(DIGITS, extent);
  expect(corners(turned)).toEqual(['0106', '0401']);
  expect(corners(withFirstNamed(turned, extent, '0000'))).toEqual(['0005', '0300']);
  expect(corners(withRowsTurned(turned, extent))).toEqual(['0101', '0406']);
});

test('a number too far out is no name', () => {
  expect(withFirstNamed(DIGITS, extent, '100000.1')).not.toBeNull();
  expect(withFirstNamed(DIGITS, extent, '100001.1')).toBeNull();
});

test('a map that is counted from 0 begins at A once it has letters, whichever way its rows run', () => {
  const fromZero = withFirstNamed(DIGITS, extent, '0000');
  const letters = { style: 'letter-number' } as const;
  expect(corners(restyled(fromZero, extent, letters))).toEqual(['A1', 'D6']);
  const upwards = withRowsTurned({ ...fromZero, swapped: true }, extent);
  expect(corners(restyled(upwards, extent, letters))).toEqual(['F1', 'A4']);
});

test('a row 0 that the GM asked for stays, until it must have a letter', () => {
  const lettered = withFirstNamed({ style: 'letter-number' }, extent, 'A0');
  expect(corners(restyled(lettered, extent, { style: 'number-letter' }))).toEqual(['0A', '5D']);
  expect(corners(restyled(lettered, extent, { swapped: true }))).toEqual(['A1', 'F4']);
});
