import type { WrittenEntry, WrittenTable } from '../../engine/kit.ts';

export const TEMPLE = { name: 'Temple of the Cobra', door: '1G' };

type Room = { label: string; notes: string; secret: string; concealed?: true; always?: WrittenEntry };

export const ROOMS: Room[] = [
  {
    label: 'Porch of fangs',
    notes: 'Two stone fangs hang over a floor polished by long bellies. Cast skins rustle in the draught.',
    secret: 'Steps go down to the hall. The left fang is hollow, and holds a dry torch.',
  },
  {
    label: 'Hall of coils',
    notes: 'One carved body winds round twelve pillars. Some of its coils are not carved.',
    secret: 'Arches lead to the cistern and the sanctum. The guardians sway, harmless, for as long as music plays.',
    always: ['Two giant snakes unwind from the pillars', { 'Giant snake': '2' }],
  },
  {
    label: 'Cistern',
    notes: 'Warm, green water fills a round tank. Clay flutes lie on the steps, where pilgrims left them.',
    secret: 'One flute still plays. A drowned passage under the far rim comes up in the priests’ cell.',
  },
  {
    label: 'Sanctum',
    notes: 'The god rears to the roof, hood spread, with a garnet for each eye. A bowl of fresh milk stands before it.',
    secret: 'Somebody fills the bowl: the bandits, who fear the god. Whoever takes an eye is followed by snakes.',
  },
  {
    label: 'Priests’ cell',
    notes: 'A stone cot, a rack of stoppered gourds, and a tally of bites scratched on the wall.',
    secret: 'Three of the gourds hold antidote. The only way in is through the cistern.',
    concealed: true,
  },
];

export const TEMPLE_TABLE: WrittenTable = {
  name: 'Temple encounters',
  dice: 'd4',
  rows: [
    ['Small snakes pour out of a crack in the wall', { 'Venomous snake': '1d4' }],
    ['A giant snake makes its round', { 'Giant snake': '1' }],
    ['A bandit tiptoes in with a jug of milk', { Bandit: '1' }],
    ['A long hiss, from every side at once. Then nothing'],
  ],
};
