import { type Field, fieldNamed } from './fields.ts';
import { maskBrackets } from './values.ts';

export interface Label {
  text: string;
  field: Field | null;
  start: number;
  valueStart: number;
}

const NUMBER = String.raw`[+\-–−]? ?\d`;
const ANY = String.raw`[^\s,;.]`;

/** Each label, and how its value must begin. That keeps the same words in a sentence from counting. */
const LABELS: [labels: string, value: string][] = [
  ['Armou?r Class|AC|AAC|THAC[0O]|Attack Bonus|AB|Armou?r', NUMBER],
  ['Hit Dice|HD', String.raw`[\d½¼(]|d\d`],
  ['Hit Points|HP|Morale|ML|STR|DEX|CON|INT|WIS|CHA|WIL', String.raw`\d|n/a`],
  [String.raw`No\. of Attacks|# ?ATT?|Att|Atk|Dmg|Dam|MV|SV|Save As|Saving Throws?|CL/XP|XP|TT|AL`, ANY],
  [
    'Attacks?|Damage|Movement|Move|Speed|Saves?|NA|AT',
    String.raw`(?<=: ?)${ANY}|[+\d]|[a-z]{1,2}\d|[\p{L} ]{1,20}\(\d*d\d`,
  ],
  [String.raw`(?<!\d)D`, String.raw`(?<=[ :])(?:\d|d\d|by |special|weapon|nil)|\d+[-–d]\d`],
  [String.raw`Special|Alignment|Treasure(?: Type)?|No\. Appearing|Number Appearing`, `(?<=: ?)${ANY}`],
];

const LABEL = new RegExp(
  String.raw`(?<![\p{L}#/'’])(?:${LABELS.map(([labels, value]) => String.raw`(?:${labels})(?!\p{L})\.? ?[:=]? ?(?=${value})`).join('|')})`,
  'giu',
);

/** The labels of a text, outside brackets, in order. */
export function findLabels(text: string): Label[] {
  const labels: Label[] = [];
  for (const found of maskBrackets(text).matchAll(LABEL)) {
    const last = labels.at(-1);
    const name = found[0].replace(/[ .:=]+$/, '');
    const isSetOff = /(?:^|[,;.|] ?)$/.test(text.slice(Math.max(0, found.index - 2), found.index));
    // As the D of `TT D` is; and the words of a special power are not labels unless they are set off.
    if (last && (found.index === last.valueStart || (/^special/i.test(last.text) && !isSetOff))) continue;
    if (name === 'at' && !isSetOff) continue;
    if (last?.field === 'saves' && (/^(?:str|dex|con|int|wis|cha)$/i.test(name) || (name === 'D' && !isSetOff)))
      continue;
    labels.push({ text: name, field: fieldNamed(name), start: found.index, valueStart: found.index + found[0].length });
  }
  return labels;
}

/** Cairn's `4 HP, 1 Armor, 8 STR`, turned round to read like the rest. */
export function withLabelsFirst(text: string): string {
  const isAllTurned = /\d ?STR,? \d+ ?DEX,? \d+ ?WIL\b(?! ?:? ?\d+(?!\d| ?[a-z×]))/i.test(text);
  const turned = isAllTurned
    ? /\b(\d+) ?(HP|Armou?r|STR|DEX|WIL)\b/gi
    : /(?<=^|[,;:] ?)(\d+) ?(HP|Armou?r|STR|DEX|WIL)(?= ?(?:[,;.]|$))/gi;
  return text.replace(turned, '$2 $1');
}

export function isCore({ field }: Label): boolean {
  return field === 'ac' || field === 'hitDice' || field === 'hp';
}

/** An armour class with hit dice, hit points or an attack; or Cairn's hit protection and scores. */
export function makesCreature(labels: Label[], text: string): boolean {
  const has = (field: Field): boolean => labels.some((label) => label.field === field);
  const fights = has('attacks') || has('damage') || /[,;] ?[^,;()]{1,30}\(\d*d\d/.test(text);
  return has('ac') ? has('hitDice') || has('hp') || fights : has('hp') && (has('wil') || (has('str') && has('dex')));
}
