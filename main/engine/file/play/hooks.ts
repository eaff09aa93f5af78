import type { LineKind } from '../../../../shared/log/steps.ts';
import type { RulesetFile } from '../../../../shared/rulefile/schema.ts';
import { atTurnEnd } from '../../expiry.ts';
import type { Play } from '../../play.ts';
import { hasCondition, type Fighter } from '../../scene.ts';
import { traced } from '../formula/formula.ts';
import { conditionsIn } from '../sheet/declarations.ts';
import { withId } from '../sheet/overlay.ts';
import { stepScope, type Book, type Doing } from '../steps/book.ts';
import { endConditionsAt, forget, keepWithinMaxima, startCondition } from '../steps/conditions.ts';
import { Run } from '../steps/run.ts';
import { RuleFault } from '../text/findings.ts';
import { entriesOf, isGiven } from '../text/merge.ts';

export type Hook = keyof NonNullable<RulesetFile['on']>;

const OPENINGS: Record<Hook, string> = {
  join: 'joins the fight',
  leave: 'leaves the fight',
  round_start: 'begins the round',
  round_end: 'ends the round',
  turn_start: 'begins the turn',
  turn_end: 'ends the turn',
  fall: 'has fallen',
  edit: 'has changed',
  new_scene: 'begins a new scene',
  new_session: 'begins a new session',
  new_day: 'begins a new day',
};

/** Nobody chose these steps, and so a fault in them must not hold up the fight or the clock: it is logged instead. */
export function byItself(
  book: Book,
  play: Play,
  actor: number | null,
  opening: { kind: LineKind; text: string },
  doing: Doing,
): Run {
  const { scene } = play;
  const [lines, effects] = [play.ask.lines.length, play.effects.length];
  const run = new Run(book, play, actor, opening);
  try {
    traced(book, [], () => doing(run));
  } catch (error) {
    if (!(error instanceof RuleFault)) throw error;
    play.scene = scene;
    play.ask.lines.splice(lines);
    play.effects.splice(effects);
    play.ask
      .line('edit', `${opening.text}, but its steps were skipped`)
      .steps.push({ kind: 'note', text: error.message });
  }
  return run;
}

/** A coded rule that ends a condition knows nothing of the file's timer for it. */
function forgetEnded(play: Play, before: Fighter[]): void {
  for (const { id, conditions } of before) {
    const now = conditions.length > 0 && play.scene.fighters.find((fighter) => fighter.id === id);
    if (now) for (const held of conditions) if (!hasCondition(now, held.id)) forget(play, id, held.id);
  }
}

/** What a file does without being asked. */
export class Hooks {
  readonly #book: Book;
  readonly #doings: Map<string, Doing>;
  readonly #eachTurn: { id: string; label: string; doing: Doing }[];
  /** Those in which a rule is running. Rules nest, so the last in is the first out. */
  readonly #watched: Play[] = [];

  constructor(book: Book) {
    this.#book = book;
    this.#doings = new Map(
      entriesOf(book.file.on).map(([hook, steps]) => [hook, book.compileSteps(steps, ['on', hook], stepScope(book))]),
    );
    this.#eachTurn = conditionsIn(book.file).flatMap(([name, { each_turn: steps }]) => {
      const kind = withId(book.declared.all.conditions, name);
      return kind && isGiven(steps)
        ? { ...kind, doing: book.compileSteps(steps, ['conditions', name, 'each_turn'], stepScope(book)) }
        : [];
    });
  }

  run(play: Play, hook: Hook, id: number): void {
    const doing = this.#doings.get(hook);
    if (!doing) return;
    const kind = hook === 'edit' || hook === 'fall' ? hook : hook.startsWith('new') ? 'time' : 'action';
    this.#take(play, id, { kind, text: `${play.fighter(id).name} ${OPENINGS[hook]}` }, doing);
  }

  runForAll(play: Play, hook: Hook): void {
    if (this.#doings.has(hook)) for (const { id } of play.scene.fighters) this.run(play, hook, id);
  }

  beginTurn(play: Play, id: number): void {
    endConditionsAt(this.#book, play, id, ['until next turn']);
    for (const { id: condition, label, doing } of this.#eachTurn) {
      const holder = play.fighter(id);
      if (!hasCondition(holder, condition)) continue;
      const isFallen = this.#book.standing.fallen(this.#book.sheetOf(holder, play.scene.options)) !== null;
      if (!isFallen) this.#take(play, id, { kind: 'action', text: `${label}: ${holder.name}` }, doing);
    }
    this.run(play, 'turn_start', id);
  }

  endTurn(play: Play, id: number): void {
    this.run(play, 'turn_end', id);
    endConditionsAt(this.#book, play, id, ['until end of turn']);
    atTurnEnd(play, id);
  }

  leave(play: Play, id: number): void {
    endConditionsAt(this.#book, play, id, ['the fight', 'until next turn', 'until end of turn']);
    this.run(play, 'leave', id);
  }

  /** A condition that the GM ticks lasts as its kind does. */
  edited(play: Play, before: Fighter): void {
    const book = this.#book;
    const { id, name, role, conditions } = play.fighter(before.id);
    if (role === 'template') return;
    this.watching(
      play,
      () => {
        for (const held of before.conditions) if (!hasCondition(play.fighter(id), held.id)) forget(play, id, held.id);
        this.#take(play, id, { kind: 'edit', text: `${name} ${OPENINGS.edit}` }, (run) => {
          for (const { id: condition, rounds, until } of conditions) {
            if (until) forget(play, id, condition);
            const lasting = book.lasting.get(condition);
            if (lasting && rounds === null && !until && !hasCondition(before, condition))
              startCondition(run, run.actor, condition, lasting);
          }
          if (conditions !== before.conditions) keepWithinMaxima(book, play, id, before);
        });
        this.run(play, 'edit', id);
      },
      before,
    );
  }

  /** Runs a rule, and then `fall` for each whom it put out of action. `former` is how one of them was before it. */
  watching(play: Play, rule: () => void, former?: Fighter): void {
    if (this.#watched.includes(play)) return rule();
    const { standing, coded } = this.#book;
    const stateOf = (fighter: Fighter): { fallen: string | null; out: string | null } => {
      const sheet = this.#book.sheetOf(fighter, play.scene.options);
      return { fallen: standing.fallen(sheet), out: standing.word(sheet) };
    };
    const { fighters } = play.scene;
    let before = former ? fighters.map((fighter) => (fighter.id === former.id ? former : fighter)) : fighters;
    const hasFallen = (fighter: Fighter, at: number): boolean => {
      if (before[at] === fighter) return false;
      const earlier = before.find(({ id }) => id === fighter.id) ?? fighter;
      if (earlier === fighter) return false;
      const was = stateOf(earlier);
      const is = stateOf(fighter);
      return (was.fallen === null && is.fallen !== null) || (was.out === null && is.out !== null);
    };
    this.#watched.push(play);
    try {
      rule();
      if (coded) forgetEnded(play, fighters);
      for (let next = play.scene.fighters.find(hasFallen); next; next = play.scene.fighters.find(hasFallen)) {
        const { id } = next;
        before = before.filter((earlier) => earlier.id !== id);
        const { fallen } = stateOf(next);
        const isTold =
          coded !== null && coded.out(this.#book.sheetOf(next, play.scene.options).seen, play.scene.options) !== null;
        if (fallen !== null && !isTold) play.ask.line('fall', `${next.name} is ${fallen.toLowerCase()}`);
        play.ask.apart(null, () => this.run(play, 'fall', id));
      }
    } finally {
      this.#watched.pop();
    }
  }

  #take(play: Play, id: number, opening: { kind: LineKind; text: string }, doing: Doing): void {
    this.watching(play, () => byItself(this.#book, play, id, opening, doing).dropIfIdle());
  }
}
