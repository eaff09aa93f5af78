import { expect, test } from 'vitest';
import { withFirstNamed, withRowsTurned } from '../../../renderer/atlas/numbering.ts';
import { cellName, DIGITS } from '../../../shared/cell-names.ts';

const extent = { from: { col: 1, row: 1 }, to: { col: 4, row: 6 } };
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
