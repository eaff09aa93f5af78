import { expect, it } from 'vitest';
import { aCompany } from './support.ts';

const GAMES = [
  'minimal-d6',
  'three-lines',
  'warped',
  'infinity',
  'zombie-run',
  'classic-d20',
  'fifth',
  'two-d6-under',
  'attribute-scores',
  'drudgeons',
];

it.each(GAMES)('in %s, people join and leave a running fight, and a follower tests morale', async (game) => {
  const { byDefaults, ourSide, ash } = await aCompany(game);
  await byDefaults('fight.bringIn', { joining: [{ creatureId: null, name: 'Ogre', count: 1 }] });
  const { id } = await byDefaults('follower.hire', { name: 'Pell', employer: 'Birch' });
  await byDefaults('character.create', { role: 'pc', name: 'Cedar', from: 'random', replaces: { id: ash } });
  await byDefaults('character.setPresence', { character: 'Birch', presence: 'away' });
  expect(await ourSide()).toEqual(['Cedar', 'Pell']);
  const { holds } = await byDefaults('follower.testMorale', { id });
  expect(await ourSide()).toEqual(holds ? ['Cedar', 'Pell'] : ['Cedar']);
});
