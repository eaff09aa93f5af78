import type { Values } from '../../../shared/ruleset.ts';
import type { Carried, CastMember, Kit } from '../../engine/kit.ts';

const natural = (name: string, reach: string, more: Values = {}): Carried => ({
  name,
  kind: 'weapon',
  values: { reach, natural: true, ...more },
});
const some = (count: number, name: string): Carried => ({ name, count });

/** Each could come of two dice on the ladder. */
const PARTY: Omit<CastMember, 'role'>[] = [
  {
    name: 'Hild Marrow',
    look: 'A toll-bridge keeper whose bridge washed away. She still stands in doorways.',
    sheet: { hp: 7, specials: ['strong'] },
    carried: ['Halberd', 'Dagger', 'Heavy armour', 'Rope', some(3, 'Rations')],
  },
  {
    name: 'Pell',
    look: 'A poacher with a feather behind each ear, who whispers even in taverns.',
    sheet: { hp: 5, specials: ['marksman', 'agility'] },
    carried: ['Bow', 'Dagger', 'Light armour', some(2, 'Antidote'), some(3, 'Torch')],
  },
  {
    name: 'Brother Osk',
    look: 'A bone-setter in sandals, cheerful about other people’s pain.',
    sheet: { hp: 3, sp: 2, priest: true, specials: ['fend'], spells: ['heal'] },
    carried: ['Staff', 'Light armour', 'Softening salve', 'Smelling salts'],
  },
  {
    name: 'Ysolde Quill',
    look: 'Sent down from the Magpie School for reading the examiners’ minds.',
    sheet: { hp: 2, sp: 2, spells: ['scry', 'cold'], bird: 'Magpie' },
    carried: ['Sling', 'Light armour', 'Runes', 'Crystal', 'Jet eye'],
  },
];

const FOES: Omit<CastMember, 'role'>[] = [
  {
    name: 'Cellar goblin',
    look: 'Knee-high, in a colander helmet, and braver in company.',
    sheet: { hp: 3 },
    carried: [{ name: 'Toasting fork', kind: 'weapon', values: { reach: 'dagger' } }],
  },
  {
    name: 'Deserter',
    look: 'The badge is cut from the coat, but the drill has stayed in the arms.',
    notes: 'Would rather be paid than fight.',
    sheet: { hp: 6 },
    carried: ['Spear', 'Light armour'],
  },
  {
    name: 'Crypt spider',
    look: 'Pale as a plate, and about as wide. It drops without a sound.',
    notes: 'It drags off whoever it numbs.',
    sheet: { hp: 2 },
    carried: [natural('Fangs', 'touch', { venom: 'numbing' })],
  },
  {
    name: 'Marsh adder',
    look: 'A wet black rope, until it moves.',
    sheet: { hp: 1 },
    carried: [natural('Fangs', 'touch', { build: 'improvised', venom: 'deadly' })],
  },
  {
    name: 'Barrow wight',
    look: 'A dry old king, who wants to know what year it is.',
    notes: 'Its touch meets Magic Resistance, not armour. Whoever takes its gold is bewitched with Chill.',
    sheet: { hp: 7, undead: true },
    carried: [natural('Withering touch', 'dagger', { magical: true })],
  },
  {
    name: 'Hedge witch',
    look: 'She offers you a pear, out of season, and watches until you bite.',
    notes: 'Whoever eats is bewitched: a polymorph into a toad, in a d6 of days.',
    sheet: { hp: 4, sp: 4, spells: ['cold', 'wink', 'bird'], bird: 'Heron' },
    carried: ['Staff', 'Amulet', 'Quickening oil'],
  },
  {
    name: 'Basilisk',
    look: 'A fat, crowned lizard, asleep among very lifelike statues.',
    notes: 'Its sheet can give it any of the four kinds of gaze.',
    sheet: { hp: 9, gaze: 'paralysing' },
    carried: [natural('Bite', 'dagger', { venom: 'lingering' })],
  },
  {
    name: 'Cinder drake',
    look: 'As long as a barge, and ticking like a stove as it cools.',
    notes: 'Its breath is worst for someone who faces it alone.',
    sheet: { hp: 14, giant: true, breath: 'fire' },
    carried: [natural('Claws and tail', 'spear', { build: 'heavy' })],
  },
];

export const KIT: Kit = {
  cast: [
    ...PARTY.map((member): CastMember => ({ role: 'pc', ...member })),
    ...FOES.map((foe): CastMember => ({ role: 'template', ...foe })),
  ],
  tables: [
    {
      name: 'Under the old hills',
      dice: 'd8',
      rows: [
        ['Cellar goblins, rolling home a stolen cheese', { 'Cellar goblin': '1d4+2' }],
        ['Deserters, dicing for the last dry blanket', { Deserter: '1d3' }],
        ['Crypt spiders, over a bundle that still kicks', { 'Crypt spider': '1d4' }],
        ['Marsh adders, knotted in the only dry spot', { 'Marsh adder': '1d3' }],
        ['A barrow wight, counting its coins and one short', { 'Barrow wight': '1' }],
        ['A hedge witch, with a basket of pears and a polite toad', { 'Hedge witch': '1' }],
        ['A basilisk, heard before it is seen', { Basilisk: '1' }],
        ['A cinder drake, lying across the way', { 'Cinder drake': '1' }],
      ],
    },
  ],
};
