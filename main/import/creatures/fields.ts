import type { ColumnField } from '../../../shared/creatures.ts';

export type Field = ColumnField | 'thac0';

const NAMES: Record<Field, string> = {
  name: 'name creature monster creaturename monstername npc',
  ac: 'ac aac armorclass armourclass',
  armour: 'armor armour',
  hp: 'hp hitpoints hitprotection',
  hitDice: 'hd hitdice hitdie hpdice',
  attackBonus: 'attackbonus ab tohit bab',
  thac0: 'thac0 thaco',
  attacks: 'attacks attack actions att atk at noofattacks',
  damage: 'damage dmg dam d',
  speed: 'speed mv move movement',
  saves: 'saves save sv saveas savingthrows savingthrow',
  morale: 'morale moral ml',
  str: 'str strength',
  dex: 'dex dexterity',
  con: 'con constitution',
  int: 'int intel intelligence',
  wis: 'wis wisdom',
  cha: 'cha charisma',
  wil: 'wil willpower',
  notes: 'notes note desc description',
};

const FIELDS = new Map(
  Object.entries(NAMES).flatMap(([field, names]) => names.split(' ').map((name) => [name, field as Field] as const)),
);

/** A header, key or label, without its case, spaces and underscores. */
export function keyOf(label: string): string {
  return label.toLowerCase().replace(/[\s_.:#*]/g, '');
}

export function fieldNamed(label: string): Field | null {
  return FIELDS.get(keyOf(label)) ?? null;
}
