import type { WrittenEntry, WrittenTable } from '../../engine/kit.ts';

export const WOLF: WrittenEntry = ['The possessed giant wolf, stuck full of arrows', { 'Possessed wolf': '1' }];

/** For each face of a d6: the first time, and ever after. */
const ROWS: [first: WrittenEntry, afterwards: WrittenEntry][] = [
  [
    ['A ghost light; following it leads to another encounter'],
    ['A wraith; whoever it defeats rises as a very tough zombie', { Wraith: '1' }],
  ],
  [['A fresh corpse, bitten, carrying the players’ map'], WOLF],
  [
    ['Two foreign thieves, robbing the dead', { 'Foreign thief': '2' }],
    ['A possessed thief with an ancient sword, red with his partner’s blood', { 'Possessed thief': '1' }],
  ],
  [
    ['Local thieves, burying the old dead to calm their wraiths', { 'Local thief': '1d4+1' }],
    ['Bandits on their way home', { Bandit: '1d4+1' }],
  ],
  [
    ['Local goth youths, hoping to catch wraiths on tape', { 'Goth youth': '3' }],
    ['1d4 zombies', { Zombie: '1d4' }],
  ],
  [
    [
      'Faint music: a radio among tree roots plays the chief’s nightly broadcast, under the venomous snakes that it draws. It draws giant snakes too',
      { 'Venomous snake': '1d6' },
    ],
    ['A wraith, watching over long-dead bones and their valuables', { Wraith: '1' }],
  ],
];

export const TABLE: WrittenTable = {
  name: 'Páramo encounters',
  dice: 'd6',
  first: ROWS.map(([first]) => first),
  rows: ROWS.map(([, afterwards]) => afterwards),
};
