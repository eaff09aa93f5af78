import type { Die, ShownDie } from '../../shared/dice.ts';
import { type Exact, floored } from './exact.ts';
import { MOST_DICE, MOST_ROLLS, MOST_SIDES } from './limits.ts';
import { countOf, isPlain, keptFaces, sumOf } from './roll-plain.ts';
import { BINARY, clamped, meetsAny, survivors, topFace, totalWorth, UNARY, worth } from './rules.ts';
import type { Clamp, Count, Dice, Group, Keep, Node, Shape, Span, Term, Trigger } from './tree.ts';
import { isClamp, isKeep, refusal } from './tree.ts';

/** Gives the face of each physical die, in the order in which a person would roll them. */
export type FaceSource = (die: Die) => number;

/** `faces` are the values of the kept dice, term by term, rising within a term. */
export type Thrown = { total: number; faces: number[] };

/** `shown` is every physical die, in the order rolled. */
export type Rolled = Thrown & { shown: ShownDie[] };

/** A die as the notation sees it. A `d66` or a compounded die is several physical ones. */
type Held = { value: number; parts: [ShownDie, ...ShownDie[]]; kept: boolean };

export function rollDice(dice: Dice, source: FaceSource): Rolled {
  const table = new Table(source);
  const total = floored(table.value(dice.root));
  if (typeof total !== 'number') throw freak(dice.root);
  return { total, faces: table.faces(), shown: table.shown };
}

/** Reading the notation rules this out, but for a run of explosions that fair dice would never give. */
function freak(span: Span): Error {
  return refusal('These dice ran on so far that the roll cannot be finished.', span);
}

class Table {
  shown: ShownDie[] = [];
  /** A term's dice, or only its faces once nothing more can drop them. */
  private readonly terms: { dice: Held[] | null; faces: number[] | null }[] = [];
  private inGroup = false;
  private readonly source: FaceSource;

  constructor(source: FaceSource) {
    this.source = source;
  }

  faces(): number[] {
    let all: number[] = [];
    for (const { dice, faces } of this.terms) {
      const own = faces ?? (dice ?? []).flatMap((die) => (die.kept ? die.value : [])).sort((a, b) => a - b);
      all = all.length === 0 ? own : all.concat(own);
    }
    return all;
  }

  value(node: Node): Exact {
    switch (node.kind) {
      case 'number':
        return node.value;
      case 'unary':
        return UNARY[node.operator](this.value(node.of));
      case 'binary': {
        const left = this.value(node.left);
        const right = this.value(node.right);
        if (node.operator === '/' && right === 0) throw freak(node.right);
        return BINARY[node.operator](left, right);
      }
      case 'term': {
        if (!this.inGroup && isPlain(node)) return this.plain(node);
        const { dice, shape } = this.term(node);
        return tally(dice, node.count, topFace(shape));
      }
      case 'pool': {
        const dice = node.terms.flatMap((term) => this.term(term).dice);
        return tally(keep(dice, node.keeps), node.count, 0);
      }
      case 'group':
        return this.group(node);
    }
  }

  private group(node: Group): Exact {
    const wasInGroup = this.inGroup;
    this.inGroup = true;
    const members = node.members.map((member) => {
      const first = this.terms.length;
      return { value: this.value(member), terms: this.terms.slice(first) };
    });
    this.inGroup = wasInGroup;
    const kept = survivors(members, node.keeps);
    for (const member of members) {
      if (!kept.includes(member)) for (const term of member.terms) term.dice?.forEach(drop);
    }
    return totalWorth(kept, node.count);
  }

  private whole(node: Node, least: number, most: number): number {
    const value = this.value(node);
    if (typeof value !== 'number' || value < least || value > most) throw freak(node);
    return value;
  }

  private plain(term: Term): number {
    const dice = new Array<ShownDie>(this.whole(term.dice, 0, MOST_DICE));
    const die = this.whole(term.sides as Node, 1, MOST_SIDES);
    const rolled = new Array<number>(dice.length);
    const { source } = this;
    for (let index = 0; index < dice.length; index++) dice[index] = { die, face: (rolled[index] = source(die)) };
    this.shown = this.shown.length === 0 ? dice : this.shown.concat(dice);
    const faces = keptFaces(dice, rolled, die, term.modifiers[0] as Keep | undefined);
    this.terms.push({ dice: null, faces });
    return term.count ? countOf(dice, die, term.count) : sumOf(faces);
  }

  private term(term: Term): { dice: Held[]; shape: Shape } {
    const count = this.whole(term.dice, 0, MOST_DICE);
    const shape = typeof term.sides === 'string' ? term.sides : this.whole(term.sides, 1, MOST_SIDES);
    let dice: Held[] = [];
    while (dice.length < count) dice.push(this.roll(shape));

    for (const modifier of term.modifiers) {
      if (isKeep(modifier)) dice = keep(dice, [modifier]);
      else if (isClamp(modifier)) for (const die of dice) clamp(die, modifier);
      else this.trigger(dice, modifier, shape);
    }
    this.terms.push({ dice, faces: null });
    return { dice, shape };
  }

  private roll(shape: Shape): Held {
    if (shape !== 'd66') {
      const part = this.physical(shape);
      return { value: part.face, parts: [part], kept: true };
    }
    const tens = this.physical(6);
    const units = this.physical(6);
    tens.value = tens.face * 10;
    return { value: tens.value + units.face, parts: [tens, units], kept: true };
  }

  private physical(die: Die): ShownDie {
    const shown = { die, face: this.source(die) };
    this.shown.push(shown);
    return shown;
  }

  /** Goes in waves, as a person does: all the matches are rolled, then the matches among those. */
  private trigger(dice: Held[], trigger: Trigger, shape: Shape): void {
    const { kind, on } = trigger;
    const top = topFace(shape);
    const once = kind === 'reroll' || kind === 'explode-once';
    const queue = dice.filter((die) => meetsAny(die.value, on, top));

    for (const die of queue) {
      if (this.shown.length > MOST_ROLLS) throw freak(trigger);
      const fresh = this.roll(shape);
      if (kind === 'reroll' || kind === 'reroll-until') {
        for (const part of die.parts) part.left = 'rerolled';
        die.value = fresh.value;
        die.parts = fresh.parts;
      } else {
        (die.parts.at(-1) ?? die.parts[0]).exploded = true;
        if (kind === 'compound') {
          die.value += fresh.value;
          die.parts.push(...fresh.parts);
        } else {
          dice.push(fresh);
        }
      }
      if (!once && meetsAny(fresh.value, on, top)) queue.push(kind === 'explode' ? fresh : die);
    }
  }
}

function drop(die: Held): void {
  die.kept = false;
  for (const part of die.parts) part.left = 'dropped';
}

function keep(dice: Held[], keeps: Keep[]): Held[] {
  const kept = survivors(dice, keeps);
  let next = 0;
  for (const die of dice) {
    if (die === kept[next]) next++;
    else drop(die);
  }
  return kept;
}

function clamp(die: Held, modifier: Clamp): void {
  const value = clamped(die.value, modifier);
  if (value === die.value) return;
  die.value = value;
  // The first part stands for the whole, so that the dice as shown still add up.
  for (const [index, part] of die.parts.entries()) {
    part.value = index === 0 ? value : 0;
    if (part.value === part.face) delete part.value;
  }
}

function tally(dice: Held[], count: Count | null, top: number): Exact {
  if (count) {
    for (const die of dice) {
      const counts = worth(die.value, count, top);
      if (counts === 1 || counts === -1) die.parts[0].counts = counts;
    }
  }
  return totalWorth(dice, count, top);
}
