import type { Values } from '../../../shared/ruleset.ts';
import type { Carried, CastMember, Kit } from '../../engine/kit.ts';

/** In the order of the sheet. */
function rated(
  [physique, coordination, knowledge, awareness, reaction]: [number, number, number, number, number],
  rest: Values,
): Values {
  return { physique, coordination, knowledge, awareness, reaction, ...rest };
}

function zombie(name: string, look: string, breed: Values, notes: string): CastMember {
  return { role: 'template', name, look, notes, sheet: { zombie: true, ...breed }, carried: [] };
}

const pistol = (clip: number, loaded: number): Carried => ({
  name: 'Pistol',
  values: { clip, loaded, clipDie: false },
});

const SURVIVORS: CastMember[] = [
  {
    role: 'pc',
    name: 'Dolores',
    look: 'A school-bus driver with a borrowed shotgun, who still counts heads at every stop.',
    sheet: rated([2, 3, 1, 2, 2], { driving: 3, shooting: 3, mechanics: 1, panic: 3 }),
    carried: [{ name: 'Pump shotgun', values: { loaded: 5 } }, { name: 'Shells', count: 4 }, 'Crowbar', 'Siphon hose'],
  },
  {
    role: 'pc',
    name: 'Tomasz',
    look: 'A removals man, broad as a wardrobe. Things break when he is near, and not always by his doing.',
    sheet: rated([4, 2, 1, 2, 2], { fighting: 4, breaking: 3, mechanics: 1, panic: 1, luck: -2 }),
    carried: ['Fire axe', { name: 'Brick', count: 2 }, { name: 'Tin of beans', count: 2 }],
  },
  {
    role: 'pc',
    name: 'Imani',
    look: 'A night nurse in a cycling jacket. Her last shift has not, strictly speaking, ended.',
    sheet: rated([1, 2, 3, 2, 2], { medicine: 4, shooting: 2, science: 1, panic: 2, luck: 1 }),
    carried: [pistol(13, 9), { name: 'Bullets', count: 6 }, { name: 'Painkillers', count: 3 }, 'First-aid kit'],
  },
  {
    role: 'pc',
    name: 'Wren',
    look: 'Seventeen, quick and quiet, with a crossbow from a shop that will not miss it.',
    sheet: rated([1, 3, 1, 2, 3], { shooting: 2, sneaking: 3, scrounging: 3, luck: 2 }),
    carried: ['Crossbow', { name: 'Bolts and arrows', count: 3 }, 'Baseball bat', 'Flashlight', 'AA batteries'],
  },
];

const FOES: CastMember[] = [
  zombie('Walker', 'Grey, slack and dressed for an ordinary day.', {}, 'The common zombie.'),
  zombie(
    'Decrepit zombie',
    'Weeks of sun and rain have left little to hold it up.',
    { toughness: 0 },
    'Falls at a d6 of wounds.',
  ),
  zombie('Stumbler', 'It walks on the side of a broken ankle.', { topples: true }, 'Any wound drops it for the round.'),
  zombie(
    'Bloater',
    'Swollen tight, and dripping canal water.',
    { toughness: 12 },
    'Only a head shot is worth the shell.',
  ),
  zombie(
    'Husk',
    'Burnt black, and light as kindling.',
    { toughness: 2, topples: true },
    'Soon crawling, and no less hungry.',
  ),
  {
    role: 'template',
    name: 'Looter',
    look: 'Three rucksacks, a bat, and an eye on your shoes.',
    notes: 'Would sooner run with the goods than fight for them.',
    sheet: rated([2, 2, 1, 2, 2], { fighting: 1, breaking: 2, scrounging: 3 }),
    carried: ['Baseball bat', 'Tin of beans'],
  },
  {
    role: 'template',
    name: 'Road bandit',
    look: 'Motorcycle leathers, with magazines taped around the forearms.',
    notes: 'Names a toll first. Gunfire is bad for business.',
    sheet: rated([2, 2, 1, 2, 3], { shooting: 1, fighting: 1, driving: 3, panic: 2 }),
    carried: [pistol(12, 4), 'Machete'],
  },
  {
    role: 'template',
    name: 'Deserter',
    look: 'A uniform with the badges cut off, and no sleep in days.',
    notes: 'Shoots anyone who looks bitten. One burst can kill a survivor.',
    sheet: rated([3, 3, 1, 2, 2], { shooting: 2, fighting: 2, survival: 2, panic: 1 }),
    carried: [{ name: 'Assault rifle', values: { loaded: 4 } }],
  },
];

export const KIT: Kit = {
  cast: [...SURVIVORS, ...FOES],
  tables: [
    {
      name: 'On the streets',
      dice: 'd8',
      rows: [
        ['A queue still waits at the bus stop. Every head turns.', { Walker: 'd6+1' }],
        ['The care home’s doors slide open and shut on what is left of its residents.', { 'Decrepit zombie': '2d6' }],
        ['A pile-up blocks the junction, and its passengers are limping out.', { Stumbler: 'd6', Walker: 'd3' }],
        ['Something stands up in the flooded underpass.', { Bloater: 'd3', Walker: 'd3' }],
        ['The filling station burned for days. Its ashes are moving.', { Husk: '2d4' }],
        ['Strangers are emptying the chemist’s, and have posted no lookout.', { Looter: 'd3' }],
        ['Two cars across the road, a toll to pay, and a rifle on the roof.', { 'Road bandit': 'd2', Deserter: '1' }],
        ['The stadium gates give way.', { Walker: '24', 'Decrepit zombie': '6' }],
      ],
    },
    {
      name: 'Critical failures',
      dice: 'd6',
      rows: [
        ['A car alarm goes off, close by.'],
        ['What they were holding skids under something heavy.'],
        ['The way back is no longer a way back.'],
        ['A strap gives, and the food goes with it.'],
        ['One of the bodies on the floor is not finished.'],
        ['Nothing, yet. Someone living has seen them, and follows.'],
      ],
    },
  ],
};
