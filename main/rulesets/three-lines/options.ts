import type { Field } from '../../../shared/ruleset.ts';
import { OWN_CLASSES } from './classes.ts';

/** The first of the choices is the default. */
function oneOf(group: string, id: string, label: string, choices: Record<string, string>): Field {
  const options = Object.entries(choices).map(([value, words]) => ({ id: value, label: words }));
  return { id, label, group, kind: 'choice', default: options[0]?.id ?? '', options };
}

function off(group: string, id: string, label: string): Field {
  return { id, label, group, kind: 'flag', default: false };
}

export const OPTIONS: Field[] = [
  oneOf('Rolls', 'dice', 'Dice', { d20: 'd20', threeD6: '3d6' }),
  oneOf('Rolls', 'saves', 'Saves', { rolled: 'Rolled by the defender', static: 'Static: the attacker rolls' }),
  oneOf('Rolls', 'criticals', 'Criticals skip hit points', {
    surprise: 'On surprise only',
    always: 'Always',
    sabre: 'By the sabre rule',
  }),
  off('Rolls', 'thrownFirst', 'Thrown weapons and blasts act at the start of the round'),
  oneOf('Hit points', 'hitPoints', 'Hit points', {
    once: 'Rolled once',
    encounter: 'Rolled anew for each encounter',
    separate: 'Separate dice, rolled for each encounter',
  }),
  off('Hit points', 'firstDieMax', 'The first-level hit die is at its maximum'),
  oneOf('Armour', 'armour', 'Armour', {
    wounds: 'Dice against Wounds',
    flat: 'The same, plus 1, 2 or 3 against hit points',
    die: 'One die against every hit',
  }),
  off('Armour', 'magicIgnores', 'Magic weapons ignore mundane armour'),
  off('Armour', 'brawnWaives', 'Brawn 15 or more keeps full speed in medium armour'),
  OWN_CLASSES,
  {
    id: 'rulings',
    label: 'Noted rulings',
    hint: 'One with a modifier is offered on attacks, saves and checks.',
    group: 'Your table',
    kind: 'list',
    noun: 'ruling',
    default: [],
    columns: [
      { id: 'when', label: 'When', kind: 'text', default: '' },
      { id: 'then', label: 'Ruling', kind: 'text', default: '' },
      { id: 'modifier', label: 'Modifier', kind: 'number', default: 0 },
    ],
  },
  {
    id: 'spaces',
    label: 'Noted spaces',
    hint: 'What a space was in each kind of place, to pick again in a later scene.',
    group: 'Your table',
    kind: 'list',
    noun: 'space',
    default: [],
    columns: [
      { id: 'where', label: 'Where', kind: 'text', default: '' },
      { id: 'size', label: 'A space is', kind: 'text', default: '' },
    ],
  },
];
