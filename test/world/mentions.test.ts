import { expect, it } from 'vitest';
import { Mentions } from '../../main/world/mentions.ts';

const BESTIARY = ['Wolf', 'Dire wolf', 'Zombie', 'Harpy', 'Lizard man', 'Ogre', 'Cíclope', 'Horse'];
const mentions = new Mentions(BESTIARY.map((name, at) => ({ id: at + 1, name })));
const read = (text) =>
  mentions.in(text).map(({ creatureId, name, count }) => `${count} ${name}${creatureId ? '' : '?'}`);

it.each([
  ['1d4 zombies', ['1d4 Zombie']],
  ['2d6+1 lean, hungry wolves', ['2d6+1 Wolf']],
  ['A dire wolf and three harpies', ['1 Dire wolf', '3 Harpy']],
  ['Lizard men (2d4)', ['2d4 Lizard man']],
  ['a pair of ogres on 2 horses', ['2 Ogre', '2 Horse']],
  ['Un CICLOPE', ['1 Cíclope']],
  ['An ogre, who is a sad ogre', ['1 Ogre']],
  ['1d6 goblins riding wolves', ['1d6 Goblin?', '1 Wolf']],
  ['2d4 giant rats in a barn', ['2d4 Giant rat?']],
  ['Bandits (3d6)', ['3d6 Bandit?']],
  ['2d6 lizardfolk', ['2d6 Lizardfolk?']],
  ['3d6x10 gold pieces, 30 feet down; 1d4 days of rain', []],
  ['1d4+1 bandits demanding 10 florins; 2 have bows', ['1d4+1 Bandit?']],
  ['3 pilgrims and 2 mules', ['3 Pilgrim?', '2 Mule?']],
  ['A wolfram ring', []],
])('reads “%s” as %j', (text, links) => {
  expect(read(text)).toEqual(links);
});
