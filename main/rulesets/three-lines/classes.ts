import type { Character } from '../../../shared/character.ts';
import type { Field, Row, Values } from '../../../shared/ruleset.ts';
import { rowsIn, textIn } from '../../engine/values.ts';
import { ATTRIBUTE_CHOICES, attributeNamed, ATTRIBUTES, modifierOf, type Attribute } from './attributes.ts';

/** `secondaries` are those that its members choose among. */
type CharacterClass = {
  id: string;
  label: string;
  die: number;
  primary: Attribute | null;
  secondaries: Attribute[];
  casts: boolean;
};

const allBut = (primary: Attribute): Attribute[] => ATTRIBUTES.filter((attribute) => attribute !== primary);

const AUTHORS: CharacterClass[] = [
  { id: 'skirmisher', label: 'Skirmisher', die: 10, primary: 'agility', secondaries: ['hardiness'], casts: false },
  { id: 'leader', label: 'Leader', die: 8, primary: 'brawn', secondaries: ['wits', 'courage'], casts: false },
  { id: 'magic-user', label: 'Magic-user', die: 6, primary: 'wits', secondaries: allBut('wits'), casts: true },
];

export const CLASSLESS: CharacterClass = {
  id: 'none',
  label: 'No class',
  die: 8,
  primary: null,
  secondaries: [],
  casts: false,
};

export const DIE_CHOICES = [4, 6, 8, 10, 12].map((sides) => ({ id: String(sides), label: `d${sides}` }));

export const OWN_CLASSES: Field = {
  id: 'classes',
  label: 'Your own classes',
  hint: 'Sheets know a class by its name. After renaming one, pick it again on its members’ sheets.',
  group: 'Your table',
  kind: 'list',
  noun: 'class',
  default: [],
  columns: [
    { id: 'name', label: 'Name', kind: 'text', default: '' },
    { id: 'die', label: 'Hit die', kind: 'choice', default: '8', options: DIE_CHOICES },
    { id: 'primary', label: 'Primary', kind: 'choice', default: 'brawn', options: ATTRIBUTE_CHOICES },
    {
      id: 'secondary',
      label: 'Secondary',
      kind: 'choice',
      default: 'any',
      options: [{ id: 'any', label: 'Any other' }, ...ATTRIBUTE_CHOICES],
    },
    { id: 'casts', label: 'Casts spells', kind: 'flag', default: false },
  ],
};

function ownClass(row: Row): CharacterClass {
  const label = textIn(row, 'name').trim() || 'Unnamed class';
  const primary = attributeNamed(row.primary);
  const secondaries = row.secondary === 'any' ? allBut(primary) : [attributeNamed(row.secondary)];
  return { id: `own ${label}`, label, die: sidesIn(row, 'die') || 8, primary, secondaries, casts: row.casts === true };
}

/** The sides of the die that a choice of `DIE_CHOICES` names, or 0 for any other value. */
export function sidesIn(values: Values, id: string): number {
  return Number(DIE_CHOICES.find((die) => die.id === values[id])?.id ?? 0);
}

/** Of two with one name, the first counts. */
export function classesUnder(options: Values): CharacterClass[] {
  const own = rowsIn(options, 'classes').map(ownClass);
  return [...AUTHORS, ...own.filter(({ id }, at) => own.findIndex((other) => other.id === id) === at)];
}

export function classNamed(values: Values, options: Values): CharacterClass {
  return classesUnder(options).find(({ id }) => id === values.class) ?? CLASSLESS;
}

/** The attributes that add to each hit die. Unless the sheet names a secondary that the class allows, its best counts. */
export function classAttributes(character: Character, options: Values): Attribute[] {
  const { primary, secondaries } = classNamed(character.sheet, options);
  const [best] = secondaries.toSorted((a, b) => modifierOf(character, b) - modifierOf(character, a));
  const secondary = secondaries.find((attribute) => attribute === character.sheet.secondary) ?? best;
  return primary && secondary ? [primary, secondary] : [];
}
