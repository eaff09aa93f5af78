import { expect, it } from 'vitest';
import { readFind } from '../../main/commands/loot/reading.ts';

const known = {
  currencies: [
    { id: 'sp', name: 'Silver pieces', short: 'sp', worth: 1 },
    { id: 'gp', name: 'Gold', short: 'gp', worth: 10 },
  ],
  gear: ['Rope', 'Torch', 'Tin of beans'],
  creatures: ['Wolf'],
};

it.each([
  ['3d6 silver and a rope', ['3d6 sp', '1 Rope']],
  ['1,200gp, two torches; 4 tins of beans.', ['1200 gp', '2 Torch', '4 Tin of beans']],
  ['A purse of 12 gold coins', ['12 gp']],
  ['A silver ring', ['1 Silver ring']],
  ['1d4x10 coins under a', ['1d4×10 sp']],
  ['2 hungry wolves, 3 days from home', []],
  ['Rope', ['1 Rope']],
  ['Nothing stirs out here at all', []],
  ['', []],
])('reads “%s”', (text, lines) => {
  expect(readFind(text, known).map(({ count, currency, name }) => `${count} ${currency ?? name}`)).toEqual(lines);
});
