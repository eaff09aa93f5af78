import type { WrittenEntry, WrittenTable } from '../../engine/kit.ts';

export const WOLF: WrittenEntry = [
  'A huge wolf, possessed. None of the arrows in its hide has slowed it',
  { 'Possessed wolf': '1' },
];

/** For each face of a d6: the first time, and ever after. */
const ROWS: [first: WrittenEntry, afterwards: WrittenEntry][] = [
  [
    ['A ghost light beckons. If the party goes after it, roll again'],
    ['A wraith wants a body. Anyone who falls to it gets up as a Risen zombie', { Wraith: '1' }],
  ],
  [['A corpse, still warm and torn by teeth. In its coat is the treasure map'], WOLF],
  [
    ['Two foreign thieves work the rings off old fingers', { 'Foreign thief': '2' }],
    ['One thief is left. Something in the antique sword made him kill the other', { 'Possessed thief': '1' }],
  ],
  [
    [
      'Thieves from these parts dig graves for the fallen, so that the wraiths will let them be',
      { 'Local thief': '1d4+1' },
    ],
    ['Bandits trudge back toward the lair', { Bandit: '1d4+1' }],
  ],
  [
    ['Three goth youths from town hold out a microphone, and ask the dead to speak', { 'Goth youth': '3' }],
    ['1d4 zombies', { Zombie: '1d4' }],
  ],
  [
    [
      'A thin tune leads to the foot of a tree, where snakes lie heaped on a radio. The chief is on the air, as every night, and no snake of any size can resist it',
      { 'Venomous snake': '1d6' },
    ],
    ['Gold glints in an old skeleton, whose wraith is not far off', { Wraith: '1' }],
  ],
];

export const TABLE: WrittenTable = {
  name: 'Páramo encounters',
  dice: 'd6',
  first: ROWS.map(([first]) => first),
  rows: ROWS.map(([, afterwards]) => afterwards),
};
