import { expect, it } from 'vitest';
import { meaningOf } from '../../main/import/maps/terrain-words.ts';
import { FEATURES, TERRAINS } from '../../shared/terrain.ts';

it('reads each terrain’s own name as that terrain', () => {
  expect(TERRAINS.map((name) => meaningOf([name.split(' ')]).terrain)).toEqual(TERRAINS);
});

it('reads each feature’s own name as that feature', () => {
  expect(FEATURES.map((name) => meaningOf([[name]]).feature)).toEqual(FEATURES);
});
