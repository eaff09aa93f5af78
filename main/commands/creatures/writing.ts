import type { ImportedCreature, LabelledText } from '../../../shared/creatures.ts';
import { defaultsOf, rowsOf, type Field, type FieldValue, type Row } from '../../../shared/ruleset.ts';
import type { PreviewedCreature } from '../../../shared/views/creatures.ts';
import { capitalised } from '../../../shared/words.ts';
import type { Written } from '../../campaign/prep/creatures.ts';
import { wordValue } from '../../engine/values.ts';
import { blowsOf, wordAttack, type Blow } from './blows.ts';
import { fitPart, fitText } from './fitting.ts';
import { estimateOf, type Mapping, type Target } from './mapping.ts';
import { firstNamed, nameKeys } from './names.ts';
import { partLabelled, type Part } from './parts.ts';
import { damageOf, hasColumn, rowOf, saveRows } from './rows.ts';

export type Sheeted = Pick<PreviewedCreature, 'filled' | 'kept'> & { written: Written };

/** Fields that complete another part's. */
const BESIDE = {
  hitDiceBonus: nameKeys('hit dice bonus, hd bonus'),
  hasAttackBonus: nameKeys('has attack bonus'),
  attacksPerTurn: nameKeys('attacks per turn, attacks a turn, attacks per round, number of attacks'),
  effects: nameKeys('area effects, effects'),
};

const SHORT_LABELS: Record<string, string> = { hp: 'HP', ac: 'AC' };

/** Puts one creature on a sheet. Each method that places something tells whether the sheet now says all of it. */
class Writer {
  readonly written: Written = { sheet: {}, tracks: {}, items: [], notes: [] };
  readonly filled: Sheeted['filled'] = [];
  readonly #creature: ImportedCreature;
  readonly #mapping: Mapping;

  constructor(creature: ImportedCreature, mapping: Mapping) {
    this.#creature = creature;
    this.#mapping = mapping;
  }

  place(part: Part, target: Target, text: string, estimated: boolean): boolean {
    if (target.to === 'field' && target.id in this.written.sheet) return false;
    if (part.id === 'attacks' && target.to !== 'row') return this.#placeAttacks(target, text);
    if (target.to === 'items') return false;
    if (target.to === 'track') {
      const fitted = fitText({ id: target.id, label: target.label, kind: 'number', default: 0, min: 0 }, text);
      if (!fitted || target.id in this.written.tracks) return false;
      this.written.tracks[target.id] = Number(fitted.value);
      this.filled.push({ label: target.label, text: String(fitted.value), estimated });
      return fitted.whole;
    }
    const { field } = target;
    if (target.to === 'row') {
      const column = target.field.columns.find(({ id }) => id === 'value');
      const fitted = column && fitText(column, text);
      if (!fitted) return false;
      const name = SHORT_LABELS[part.id] ?? part.label;
      const most = target.field.meters && { max: Math.max(0, Number(fitted.value)) };
      const row = { ...defaultsOf(target.field.columns), name, value: fitted.value, ...most } as Row;
      this.written.sheet[field.id] = [...rowsOf(this.written.sheet[field.id]), row];
      this.filled.push({ label: name, text, estimated });
      return fitted.whole;
    }
    if (field.kind === 'list') {
      const rows = saveRows(field, text);
      if (rows) this.#set(field, rows);
      return rows?.length === text.split(/[,;]/).length;
    }
    const fitted = fitPart(part.id, field, text, this.#creature);
    if (!fitted) return false;
    this.#set(field, fitted.value, estimated);
    if (part.id === 'attackBonus') this.#setBeside(BESIDE.hasAttackBonus, 'yes', false);
    if (part.id !== 'hitDice' || field.kind !== 'number' || estimated) return fitted.whole;
    const [bonus = '0'] = /[+-]\d+$/.exec(this.#creature.hitDice?.dice ?? '') ?? [];
    const hasBonus = this.#setBeside(BESIDE.hitDiceBonus, bonus, bonus !== '0');
    return fitted.whole || (hasBonus && text === `${String(fitted.value)}${bonus}`);
  }

  #set(field: Field, value: FieldValue, estimated = false, text = String(wordValue(field, value))): void {
    this.written.sheet[field.id] = value;
    this.filled.push({ label: field.label, text, estimated });
  }

  #beside(names: string[]): Field | undefined {
    const { fields, mapped } = this.#mapping;
    const field = firstNamed(fields, names);
    return mapped.some(({ target }) => target?.to === 'field' && target.field === field) ? undefined : field;
  }

  #setBeside(names: string[], text: string, worthTelling: boolean): boolean {
    const field = this.#beside(names);
    const fitted = field && fitText(field, text);
    if (!fitted) return false;
    if (worthTelling) this.#set(field, fitted.value);
    else this.written.sheet[field.id] = fitted.value;
    return fitted.whole;
  }

  #setBlows(field: Field, columns: Field[], blows: Blow[]): void {
    const told = blows.map((blow) => {
      const bonus = hasColumn(columns, 'bonus') ? blow.bonus : null;
      return `${blow.alone && blow !== blows[0] ? 'or ' : ''}${wordAttack({ ...blow, bonus, damage: damageOf(blow) })}`;
    });
    const rows = blows.map((blow) => rowOf(blow, columns, 'row'));
    if (rows.length > 0) this.#set(field, rows, false, told.join(', '));
  }

  #placeAttacks(target: Target, text: string): boolean {
    const all = blowsOf(this.#creature);
    const effects = this.#beside(BESIDE.effects);
    const area = effects?.kind === 'list' && hasColumn(effects.columns, 'dc') ? effects : null;
    const blows = all.filter(({ save }) => !area || !save);
    const perTurn = blows.reduce((sum, { count, alone }) => sum + (alone ? 0 : count), 0);
    const field = target.to === 'field' ? target.field : null;

    if (target.to === 'items') {
      const { id: kind, fields, equipped } = target.kind;
      this.written.items = blows.map((blow, at) => ({
        name: capitalised(blow.name).slice(0, 200),
        kind,
        count: 1,
        equipped: equipped !== undefined && at === 0,
        values: rowOf(blow, fields, 'item'),
      }));
      const names = this.written.items.map(({ name }) => name).join(', ');
      if (names) this.filled.push({ label: target.label, text: names, estimated: false });
    } else if (field?.kind === 'list') this.#setBlows(field, field.columns, blows);
    else if (field?.kind === 'text') {
      const fitted = fitText(field, field.holds === 'dice' ? ((blows[0] && damageOf(blows[0])) ?? '') : text);
      if (fitted?.value) this.#set(field, fitted.value);
    }
    if (area) {
      const saved = all.filter(({ save }) => save);
      this.#setBlows(area, area.columns, saved);
    }
    this.#setBeside(BESIDE.attacksPerTurn, String(Math.max(1, perTurn)), perTurn > 1);

    if (field?.kind !== 'list') return field?.kind === 'text' && !field.holds;
    const { attacks } = this.#creature;
    return (
      all.length === attacks.length &&
      hasColumn(field.columns, 'name') &&
      hasColumn(field.columns, 'damage') &&
      (hasColumn(field.columns, 'count') || attacks.every(({ count }) => count === 1)) &&
      (hasColumn(field.columns, 'bonus') || attacks.every(({ bonus }) => bonus === null))
    );
  }
}

/** A creature in the ruleset's terms. Whatever no field says in full is kept as text. */
export function writeCreature(creature: ImportedCreature, mapping: Mapping): Sheeted {
  const writer = new Writer(creature, mapping);
  const kept: LabelledText[] = [];
  const placed = new Map<string, string>();
  for (const { part, target } of mapping.mapped) {
    const stated = part.stated(creature);
    const text = stated ?? estimateOf(part, creature, mapping.mapped)?.toString();
    if (text === undefined) continue;
    const isWhole = target !== null && writer.place(part, target, text, stated === null);
    if (isWhole) placed.set(part.id, text);
    else if (stated !== null && !part.derived && !part.id.startsWith('other ')) kept.push({ label: part.label, text });
  }
  for (const { name, text } of creature.attacks) if (text) kept.push({ label: capitalised(name), text });
  kept.push(...creature.rest.filter(({ label, text }) => placed.get(partLabelled(label)) !== text));

  const notes = kept.flatMap(({ label, text }) => paragraphsOf(label ? `${label}: ${text}` : text));
  return { written: { ...writer.written, notes }, filled: writer.filled, kept };
}

export function paragraphsOf(text: string): string[] {
  return text
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trimEnd())
    .filter(Boolean);
}
