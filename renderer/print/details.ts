import { wordLasting } from '../../shared/conditions.ts';
import type { Display } from '../../shared/display.ts';
import { wordsFor } from '../../shared/markup/words.ts';
import { rowsOf, type Field, type RulesetInfo } from '../../shared/ruleset.ts';
import type { CharacterView } from '../../shared/views/characters.ts';
import type { Person } from '../../shared/views/paper.ts';
import {
  describeCondition,
  explainItem,
  pickedOf,
  sectionsOf,
  sheetFieldsOf,
  wordField,
  wordRow,
} from '../characters/sheet.ts';

export type Detail = { label: string; remark?: string; text?: string; plain?: boolean };

function detailsOfField({ sheet }: CharacterView, field: Field): Detail[] {
  const value = sheet[field.id] ?? field.default;
  if (field.kind === 'picks') return pickedOf(field, value);
  if (field.kind === 'list') return rowsOf(value).map((row) => ({ label: wordRow(field, row), plain: true }));
  const label = wordField(field, value);
  if (!label) return [];
  if (field.kind === 'text' && !field.holds && typeof value === 'string') {
    return [{ label: `${field.label}:`, text: value }];
  }
  return [{ label, text: pickedOf(field, value)[0]?.text }];
}

export function conditionsOf(ruleset: RulesetInfo, { conditions }: Pick<CharacterView, 'conditions'>): Detail[] {
  return conditions.map((condition) => ({
    ...describeCondition(ruleset, condition),
    // What is left on the clock would not stay true on paper.
    remark: condition.until?.kind === 'time' ? undefined : (wordLasting(condition, 0) ?? undefined),
  }));
}

/** A player character's secrets never print. */
export const printsSecrets = ({ role }: CharacterView, withNotes: boolean): boolean => withNotes && role !== 'pc';

export function lookOf(character: CharacterView, withNotes: boolean): string {
  return wordsFor(printsSecrets(character, withNotes) ? 'gm' : 'players', character.look);
}

/** The labels of the fields that only the GM sees. */
export function secretsOf({ fields }: RulesetInfo): string[] {
  return fields.flatMap(({ shown, label }) => (shown === 'gm' ? label : []));
}

/** A figure that a secret moves is printed, but not what it is made of: the rest would give the secret away. */
export function figuresOf(
  ruleset: RulesetInfo,
  character: CharacterView,
  withNotes: boolean,
): Pick<CharacterView, 'stats' | 'displays'> {
  const hidden = printsSecrets(character, withNotes) ? [] : secretsOf(ruleset);
  return {
    stats: character.stats
      .filter(({ label }) => !hidden.includes(label.replace(/ now$/, '')))
      .map((stat) => (hidden.some((label) => stat.because?.includes(label)) ? { ...stat, because: undefined } : stat)),
    displays: character.displays.filter(({ label }) => !hidden.includes(label)),
  };
}

/** A character's lists, without the empty ones. */
export function detailsOf(
  ruleset: RulesetInfo,
  character: CharacterView,
  withNotes: boolean,
): { title: string; details: Detail[] }[] {
  const withSecrets = printsSecrets(character, withNotes);
  const declared = sectionsOf(
    sheetFieldsOf(ruleset, character).filter(({ shown }) => shown === undefined || (shown === 'gm' && withSecrets)),
  ).map(({ title, fields }) => ({ title, details: fields.flatMap((field) => detailsOfField(character, field)) }));
  const gear = character.items.map((item) => ({
    label: item.count === 1 ? item.name : `${item.name} × ${item.count}`,
    remark: item.equipped ? ruleset.itemKinds.find(({ id }) => id === item.kind)?.equipped : undefined,
    text: explainItem(ruleset, item),
  }));
  return [
    ...declared,
    { title: 'Gear', details: gear },
    { title: 'Conditions', details: conditionsOf(ruleset, character) },
  ].filter(({ details }) => details.length > 0);
}

/** Whether it changes in a fight, as a clip or a list of wounds does. */
export function isMarkedOff(display: Display): boolean {
  return display.kind === 'boxes' || (display.kind === 'list' && Boolean(display.room));
}

/** What follows a detail's label. */
export function afterLabel({ label, text }: Detail): string {
  if (!text) return '';
  return `${/[:.]$/.test(label) ? '' : '.'} ${text}`;
}

export function motivesOf({ role, want, secret }: Person, withNotes: boolean): { label: string; text: string }[] {
  const motives = [
    { label: 'Want', text: wordsFor('gm', want) },
    { label: 'Secret', text: role === 'pc' ? '' : wordsFor('gm', secret) },
  ];
  return withNotes ? motives.filter(({ text }) => text) : [];
}
