import type { Values } from '../../../shared/ruleset.ts';
import type { Carried, CastMember, Kit } from '../../engine/kit.ts';
import { BRUISER, DAREDEVIL, DETECTIVE, GRIFTER, sheetOf, type Archetype, type Build } from './archetypes.ts';

function hero(name: string, archetype: Archetype, look: string): CastMember {
  return { role: 'pc', name, look, sheet: { ...sheetOf(archetype), lead: true }, carried: archetype.gear };
}

type Foe = Build & { look: string; notes: string; carried: Carried[]; nerve: Values };

function foe(name: string, { look, notes, carried, nerve, ...build }: Foe): CastMember {
  return { role: 'template', name, look, notes, carried, sheet: { ...sheetOf(build), resolve: 0, ...nerve } };
}

const CAST = [
  hero('Nadia Okonkwo', DETECTIVE, 'Yesterday’s shirt, and a badge that she was told to hand in on Monday.'),
  hero('Gus Tamm', BRUISER, 'A docker with a much-mended nose, who apologises before he hits anyone.'),
  hero('Lucky Ferreira', GRIFTER, 'A beautiful suit, with someone else’s initials in the lining.'),
  hero('Jo Sato', DAREDEVIL, 'Scuffed boots and a chipped grin. She is already eyeing the roof.'),
  foe('Street tough', {
    look: 'A hood, a borrowed swagger, and a knife that he keeps showing you.',
    notes: 'Brave for as long as his friends are watching.',
    scores: [9, 8, 8, 6, 6, 6],
    skills: { Melee: 4, Dodge: 2, Taunt: 2 },
    carried: ['Knife'],
    nerve: { morale: 0 },
  }),
  foe('Security guard', {
    look: 'A pressed uniform, a flask of tea, and nine months until the pension.',
    notes: 'Calls it in before anything else.',
    scores: [8, 8, 8, 7, 7, 7],
    skills: { Firearms: 3, Melee: 3, Dodge: 2, Notice: 3 },
    carried: ['Pistol', 'Baton', 'Radio'],
    nerve: { morale: 1 },
  }),
  foe('Hired gun', {
    look: 'Dark glasses at night, and a coat that hangs heavy on one side.',
    notes: 'Paid by the day, and not enough to die for.',
    scores: [8, 9, 9, 7, 6, 7],
    skills: { Firearms: 4, Dodge: 4, Unarmed: 3, Intimidate: 2 },
    carried: ['Submachine gun'],
    nerve: { morale: 2 },
  }),
  foe('Guard dog', {
    look: 'It does not bark. The chain behind it ends in a broken link.',
    notes: 'Goes for whoever runs. Insults are lost on it.',
    scores: [8, 12, 7, 2, 2, 8],
    skills: { Unarmed: 5, Dodge: 4, Notice: 7 },
    carried: [
      { name: 'Teeth', kind: 'weapon', values: { skill: 'Unarmed', damage: 3, injury: 'Mauled arm', natural: true } },
    ],
    nerve: { morale: 1, resists: 6 },
  }),
  foe('Commando', {
    look: 'No insignia and no chatter: only hand signals, and a red dot on the wall.',
    notes: 'Seizes as a team, then waits to shoot whoever leaves cover.',
    scores: [10, 11, 10, 8, 6, 9],
    skills: { Firearms: 5, Melee: 5, Dodge: 4, Stealth: 5 },
    carried: ['Rifle', 'Knife', 'Ballistic vest'],
    nerve: { morale: 4, resists: 6 },
  }),
  foe('Company lawyer', {
    look: 'A thin smile, and an injunction with the ink still wet.',
    notes: 'For a business or legal conflict. Presses with Trick, and settles once broken.',
    scores: [6, 6, 6, 12, 11, 8],
    skills: { Trick: 5, Persuade: 5, Intimidate: 3, Taunt: 3 },
    carried: [],
    nerve: { morale: 2 },
  }),
  foe('Enforcer', {
    look: 'He ducks under the lintel, takes off his watch, and pockets it with care.',
    notes: 'A lead: he never breaks. Slow, and easily tricked.',
    scores: [13, 8, 13, 5, 5, 10],
    skills: { Melee: 6, Unarmed: 6, Dodge: 3, Intimidate: 6 },
    distinctions: [['Feels Nothing', 'Charging through gunfire']],
    carried: ['Fire axe', 'Leather jacket'],
    nerve: { lead: true, resolve: 1 },
  }),
  foe('Mastermind', {
    look: 'Grey gloves, perfect manners, and a helicopter warming up somewhere.',
    notes: 'A lead. Opens with a taunt, to Seize for the hired help.',
    scores: [8, 11, 9, 13, 12, 11],
    skills: { Melee: 7, Firearms: 5, Dodge: 6, Taunt: 6, Trick: 6, Intimidate: 4 },
    stunts: [['Has read your file', 'Taunt']],
    distinctions: [['Planned for This', 'Springing a prepared trap']],
    carried: ['Rapier', 'Pistol', 'Ballistic vest'],
    nerve: { lead: true, resolve: 3 },
  }),
];

export const KIT: Kit = {
  cast: CAST,
  tables: [
    {
      name: 'Trouble in the city',
      dice: '1d8',
      rows: [
        ['Toughs are wrecking a noodle stall whose owner knows your name.', { 'Street tough': '1d4+2' }],
        ['A patrol wants to see passes that you do not have.', { 'Security guard': '2', 'Guard dog': '1' }],
        ['A van brakes hard, and its side door is already sliding.', { 'Hired gun': '1d3+1' }],
        ['Somebody has opened the kennels at the scrapyard.', { 'Guard dog': '1d3+1' }],
        ['You are served with papers, in front of the cameras.', { 'Company lawyer': '2' }],
        ['A debt is called in, by a man who fills the alley.', { Enforcer: '1', 'Street tough': '1d3' }],
        ['The lights fail, and ropes drop past the windows.', { Commando: '1d2+1' }],
        ['The next table sends over champagne, and an ultimatum.', { Mastermind: '1', 'Hired gun': '2' }],
      ],
    },
    {
      name: 'Disasters',
      dice: '1d6',
      rows: [
        ['Whatever was in hand skids under something heavy.'],
        ['The magazine is empty, or the battery flat.'],
        ['A railing gives way.'],
        ['A bystander wanders into the worst possible spot.'],
        ['Something is now on fire.'],
        ['A camera has caught a clear view of your face.'],
      ],
    },
    {
      name: 'Breakthroughs',
      dice: '1d6',
      rows: [
        ['A dropped phone is still unlocked.'],
        ['Somebody has left the keys in it.'],
        ['An old friend turns the corner.'],
        ['You have the knack now: +2 to the next roll with this skill.'],
        ['There is a way out that is on no plan.'],
        ['One of the opposition lets slip a name.'],
      ],
    },
  ],
};
