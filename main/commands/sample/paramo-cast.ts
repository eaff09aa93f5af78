import type { Values } from '../../../shared/ruleset.ts';
import type { Carried, CastMember } from '../../engine/kit.ts';

const weapon = (name: string, reach: string, more: Values = {}): Carried => ({
  name,
  kind: 'weapon',
  values: { reach, ...more },
});
const thing = (name: string, count = 1): Carried => ({ name, kind: 'thing', count });

const PARTY: Omit<CastMember, 'role'>[] = [
  {
    name: 'Amaya',
    look: 'A caravan guard with a dented shield, who counts everyone at every halt.',
    sheet: { hp: 7 },
    carried: ['Sword', 'Dagger', 'Shield', 'Light armour', thing('Rations', 4)],
  },
  {
    name: 'Bruno',
    look: 'A quarryman, slow to speak, who has sharpened the tool of his trade.',
    sheet: { hp: 5, specials: ['strong'] },
    carried: ['Great axe', 'Heavy armour', 'Rope', thing('Torch', 3)],
  },
  {
    name: 'Inés',
    look: 'A lay sister in a grey poncho, come to pray the battlefield quiet.',
    sheet: { hp: 3, sp: 2, spells: ['heal', 'cold'] },
    carried: ['Spear', 'Light armour', 'Amulet', thing('Candle', 6)],
  },
  {
    name: 'Tito',
    look: 'A card player with a fine hat and urgent reasons to be out of town.',
    sheet: { hp: 5, specials: ['parry'] },
    carried: ['Rapier', 'Sling', 'Light armour', thing('Marked cards')],
  },
];

const CREATURES: Omit<CastMember, 'role'>[] = [
  {
    name: 'Zombie',
    look: 'A soldier of the old war, peat-brown and patient.',
    sheet: { hp: 4, undead: true },
    carried: [weapon('Rusty bayonet', 'dagger')],
  },
  {
    name: 'Risen zombie',
    look: 'Somebody you knew, moving as if on strings.',
    notes: 'A wraith’s victim, back on its feet.',
    sheet: { hp: 13, undead: true },
    carried: [weapon('Cold hands', 'touch', { natural: true })],
  },
  {
    name: 'Wraith',
    look: 'An officer’s greatcoat, filled with nothing but cold.',
    notes: 'When it fells someone, bring a Risen zombie into the fight in their place.',
    sheet: { hp: 8, hide: 1, undead: true },
    carried: [weapon('Grave chill', 'sword', { magical: true, natural: true })],
  },
  {
    name: 'Ghost light',
    look: 'A blue flame at head height, which waits when you stop.',
    notes: 'It does not fight. If the party follows it, roll on the table again.',
    sheet: { hp: 1, hide: 4, undead: true },
    carried: [],
  },
  {
    name: 'Possessed wolf',
    look: 'A wolf as tall as a horse, bristling with old arrows. It does not breathe.',
    sheet: { hp: 16, giant: true, undead: true },
    carried: [weapon('Jaws', 'dagger', { build: 'heavy' })],
  },
  {
    name: 'Foreign thief',
    look: 'Good boots, a strange accent, and a sack that clinks.',
    sheet: { hp: 4 },
    carried: ['Dagger', 'Shovel', thing('Dead man’s ring', 3)],
  },
  {
    name: 'Possessed thief',
    look: 'He holds the old sword as if he had drilled with it for years. The blood is not his.',
    sheet: { hp: 10 },
    carried: [weapon('Ancient sword', 'sword', { build: 'heavy', fends: true })],
  },
  {
    name: 'Local thief',
    look: 'Hat off, muttering a prayer, with one eye on your purse.',
    notes: 'They know which butte holds the lair, and would rather talk than fight.',
    sheet: { hp: 3 },
    carried: ['Shovel', 'Dagger', 'Antidote'],
  },
  {
    name: 'Bandit',
    look: 'A poncho, a scarf over the face, and a tune stuck in the head.',
    sheet: { hp: 4 },
    carried: ['Spear', 'Bow', 'Light armour'],
  },
  {
    name: 'Goth youth',
    look: 'Black lace, a borrowed tape recorder, and no idea of the danger.',
    sheet: { hp: 2 },
    carried: [thing('Blank cassette', 2)],
  },
  {
    name: 'Venomous snake',
    look: 'Banded, thumb-thick, and swaying in time.',
    notes: 'Its venom kills over days. Music draws it.',
    sheet: { hp: 1 },
    carried: [weapon('Fangs', 'touch', { build: 'improvised', venom: 'lingering' })],
  },
  {
    name: 'Giant snake',
    look: 'A hooded cobra, thick as a barrel, with temple paint on its scales.',
    notes: 'Its venom kills in 2d6 turns. Music draws it.',
    sheet: { hp: 9, giant: true },
    carried: [weapon('Fangs', 'spear', { venom: 'deadly' })],
  },
];

const CHIEF: CastMember = {
  role: 'npc',
  name: 'La Locutora',
  look: 'The bandit chief: a small woman in a looted breastplate, with a beautiful speaking voice.',
  notes:
    'There is a bounty on her, paid at 3B. She broadcasts music every night from the lair at 3E, and holds the treasure that the map puts at 3H.',
  sheet: { hp: 11, specials: ['parry'] },
  carried: ['Rapier', 'Heavy armour', { name: 'Antidote', count: 3 }, thing('Key to the strongbox')],
};

export const CAST: CastMember[] = [
  ...PARTY.map((member): CastMember => ({ role: 'pc', ...member })),
  ...CREATURES.map((creature): CastMember => ({ role: 'template', ...creature })),
  CHIEF,
];
