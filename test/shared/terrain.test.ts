import { expect, it } from 'vitest';
import { meaningOfName } from '../../main/import/maps/terrain-names.ts';
import { meaningOf } from '../../main/import/maps/terrain-words.ts';
import { FEATURES, TERRAINS } from '../../shared/terrain.ts';

it('reads each terrain’s own name as that terrain', () => {
  expect(TERRAINS.map((name) => meaningOf([name.split(' ')]).terrain)).toEqual(TERRAINS);
});

it('reads each feature’s own name as that feature', () => {
  expect(FEATURES.map((name) => meaningOf([[name]]).features[0])).toEqual(FEATURES);
});

it.each([
  ['Flat Forest Evergreen Heavy', 'conifers'],
  ['hexHillsForest02', 'wooded hills'],
  ['Lake/Cliffs', 'water'],
  ['moutain', 'mountains'],
  ['Fountain', 'fountain'],
  ['Sand', 'desert'],
  ['Village', 'plains'],
  ['Crystal Spires', 'crystal spires'],
])('reads the name “%s” as %s', (name, terrain) => {
  expect(meaningOfName(name).terrain).toBe(terrain);
});
