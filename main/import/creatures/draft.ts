import { type ImportedCreature, SCORES } from '../../../shared/creatures.ts';
import { namedAttackInProse, readAttacks } from './attacks.ts';
import type { Field } from './fields.ts';
import { LONGEST_NAME, LONGEST_VALUE } from './limits.ts';
import { findDice, isAbsent, leadingNumber, plain, readHitDice } from './values.ts';

const HEADING = /^(?:traits|reactions|(?:\w+ )?actions)$/gim;

/** What one file gave. */
export interface Found {
  format: string;
  drafts: Draft[];
  warnings: string[];
}

/** A creature that is being read, one labelled value at a time. A value that cannot be used whole is also kept. */
export class Draft {
  readonly creature: ImportedCreature;
  /** Whether `ac` is one number, which may yet turn out to be descending. */
  hasLoneAc = false;
  /** The labels of values that should have been numbers. */
  readonly unread: string[] = [];
  private readonly taken = new Set<Field>();
  private attackText = '';
  private damageText = '';

  constructor(name = '') {
    const absent = { ac: null, armour: null, hp: null, hitDice: null, attackBonus: null, saves: null, speed: null };
    this.creature = { name: '', ...absent, morale: null, attacks: [], scores: {}, rest: [] };
    this.set('name', 'Name', name);
  }

  get has5eScores(): boolean {
    const { con, wis, cha } = this.creature.scores;
    return [con, wis, cha].some((score) => score !== undefined);
  }

  keep(label: string, text: string): void {
    if (!isAbsent(text)) this.creature.rest.push({ label, text: text.trim() });
  }

  set(field: Field | null, label: string, written: string): void {
    if (field === 'name' ? written.trim() === '' : isAbsent(written)) return;
    if (field === 'notes') return this.keep('', written);
    if (field === 'attacks' && /\d to hit\b.*\bHit:/s.test(written.slice(0, LONGEST_VALUE))) return this.tell(written);
    if (field === null || this.taken.has(field) || written.length > LONGEST_VALUE) return this.keep(label, written);
    this.taken.add(field);
    const used = this.read(field, plain(written), written);
    if (used === 'none') this.unread.push(label);
    if (used !== 'all') this.keep(label, written);
  }

  /** Free text, out of which the attacks of a printed 5e block are taken. */
  tell(prose: string): void {
    let isAction = !/^(?:traits|actions)$/im.test(prose);
    const others = prose.split(/\n(?=\n|\p{Lu}[^.:\n]{1,60}\. (?!Failure:|Success:)\p{Lu})/u).filter((paragraph) => {
      const attack = namedAttackInProse(paragraph.trim().replace(/\s+/g, ' '), isAction);
      const heading = paragraph.match(HEADING)?.at(-1);
      if (heading) isAction = /^actions$/i.test(heading);
      if (attack) this.creature.attacks.push(attack);
      return !attack;
    });
    this.keep('', others.join('\n').replace(/\n{3,}/g, '\n\n'));
  }

  /** Once every value is in, as attacks and their damage may come in either order. */
  finish(): this {
    const { creature } = this;
    const isCairn = creature.ac === null && creature.scores.wil !== undefined;
    if (isCairn) creature.armour ??= 0;
    const stated = SCORES.filter((score) => score in creature.scores);
    creature.scores = Object.fromEntries(stated.map((score) => [score, creature.scores[score]]));
    const listed = readAttacks(
      /^(?:none|nil|0)$/i.test(this.attackText) ? '' : this.attackText,
      this.damageText,
      isCairn,
    );
    const isTold = (attack: (typeof listed)[number]): boolean =>
      creature.attacks.some(
        ({ name, damage }) => name.toLowerCase() === attack.name.toLowerCase() && damage === attack.damage,
      );
    creature.attacks = [...listed.filter((attack) => !isTold(attack) || attack.count > 1), ...creature.attacks];
    return this;
  }

  private read(field: Exclude<Field, 'notes'>, text: string, written: string): 'all' | 'part' | 'none' {
    const { creature } = this;
    switch (field) {
      case 'name':
        creature.name = written.replace(/\s+/g, ' ').trim().slice(0, LONGEST_NAME).toWellFormed();
        return text.length > LONGEST_NAME ? 'part' : 'all';
      case 'attacks':
        this.attackText = text;
        // Which attacks go together, and which are instead of others, is only in the wording.
        return /\) or |\] or /.test(text) ? 'part' : 'all';
      case 'damage':
        this.damageText = text;
        return 'all';
      case 'speed':
      case 'saves':
        creature[field] = text;
        return 'all';
      case 'hitDice':
        return this.readHitDice(text);
      case 'hp':
        return this.readHitPoints(text);
      default:
        return this.readNumber(field, text);
    }
  }

  private readHitDice(text: string): 'all' | 'none' {
    const { creature } = this;
    const points = /\((\d{1,4})[^()]*hp\)|\(hp:? ?(\d{1,4})\)|^(\d{1,3}) ?(?:hp|hit points?)\b/i.exec(text);
    const bonus = /\(([+-]\d\d?)\)/.exec(text)?.[1];
    creature.hitDice = readHitDice(text.replace(/(?<=\S) ?\(\d+ ?hp\)/i, '').replace(/^\((.*)\)$/, '$1'));
    if (points) creature.hp ??= Number(points[1] ?? points[2] ?? points[3]);
    if (bonus) creature.attackBonus ??= Number(bonus) || 0;
    return creature.hitDice ? 'all' : 'none';
  }

  private readHitPoints(text: string): 'all' | 'part' | 'none' {
    const { creature } = this;
    const [number, dice] = [leadingNumber(text), findDice(text)];
    if (number && number.value >= 0) creature.hp = number.value;
    if (dice) creature.hitDice ??= readHitDice(dice.dice);
    if (!dice && (!number || number.value < 0)) return 'none';
    const isUsed =
      dice !== null && creature.hitDice?.dice === dice.dice && /^\d* ?\(?\)?$/.test(text.replace(dice.written, ''));
    return number?.isAll || isUsed ? 'all' : 'part';
  }

  private readNumber(
    field: Exclude<Field, 'notes' | 'name' | 'attacks' | 'damage' | 'speed' | 'saves' | 'hitDice' | 'hp'>,
    text: string,
  ): 'all' | 'part' | 'none' {
    const { creature } = this;
    const number = leadingNumber(text);
    if (!number) return field === 'armour' ? 'part' : 'none';
    const [pair, bracket] = /^[+-]? ?\d+ ?(?:\([^()]*\) ?)?\[ ?([+-]?\d{1,3}) ?\]/.exec(text) ?? [];
    const paired = bracket === undefined ? null : Number(bracket) || 0;
    if (field === 'ac') {
      creature.ac = paired ?? number.value;
      this.hasLoneAc = paired === null;
      if (pair === text && !text.includes('(')) return 'all';
    } else if (field === 'thac0') {
      creature.attackBonus = paired ?? creature.attackBonus ?? 19 - number.value;
      return 'part';
    } else if (field === 'armour' || field === 'morale' || field === 'attackBonus') creature[field] = number.value;
    else creature.scores[field] = number.value;
    return number.isAll ? 'all' : 'part';
  }
}
