import type { Character } from '../../../../shared/character.ts';
import type { LineKind, LogLine, Step } from '../../../../shared/log/steps.ts';
import type { Values } from '../../../../shared/ruleset.ts';
import { GM, total, type Owner, type RollRequest } from '../../ask.ts';
import type { Play } from '../../play.ts';
import { fighterIn, ownerOf, type Fighter, type Scene } from '../../scene.ts';
import { rollable } from '../formula/dice.ts';
import { actorIn } from '../formula/names.ts';
import { Budget, type Env } from '../formula/scope.ts';
import { Fault, type Unrolled, type Value } from '../formula/values.ts';
import type { Figure } from '../sheet/sheet.ts';
import { Person, type World } from '../sheet/things.ts';
import type { Book } from './book.ts';

const MOST_STEPS = 10_000;
const MOST_DICE = 50_000;
const MOST_OUTCOMES = 4;

/** A scene that formulas can read, and not change. */
export class View implements Env, World {
  readonly game: Book;
  successors: Map<object, object> | undefined;
  readonly budget = new Budget();
  self: Person | null;
  #locals: Map<string, Value> | undefined;
  readonly #stage: { scene: Scene };

  constructor(game: Book, stage: { scene: Scene }, actor: number | null) {
    this.game = game;
    this.#stage = stage;
    this.self = actor === null ? null : this.person(actor);
  }

  /** Most views are made for one test, which names none. */
  get locals(): Map<string, Value> {
    return (this.#locals ??= new Map<string, Value>());
  }

  set locals(locals: Map<string, Value>) {
    this.#locals = locals;
  }

  get scene(): Scene {
    return this.#stage.scene;
  }

  get options(): Values {
    return this.scene.options;
  }

  get actor(): Person {
    return actorIn(this) as Person;
  }

  get target(): Person | null {
    const target = this.#locals?.get('target');
    return target instanceof Person ? target : null;
  }

  get logged(): boolean {
    return true;
  }

  track(id: number, track: string): number {
    return this.character(id).tracks[track] ?? 0;
  }

  figureOf(id: number, key: string): Figure {
    return this.game.sheetOf(this.character(id), this.options).figure(key);
  }

  character(id: number): Fighter {
    return fighterIn(this.scene, id);
  }

  person(id: number): Person {
    return new Person(this, id);
  }

  roll(_dice: Unrolled, _label: string): number {
    throw new Fault('dice cannot be rolled here, but only in steps.');
  }
}

/** `plain` while the text is the app's own. The outcomes follow the text, unless it was worded once they were known. */
type Telling = {
  line: LogLine;
  text: string;
  plain: boolean;
  outcomes: string[];
  tellsOutcomes: boolean;
  subject: number | null;
};

/** One taking of some steps, and its lines in the log. */
export class Run extends View {
  readonly play: Play;
  /** The GM's, until the first roll has had it. */
  modifier = 0;
  /** A new character's tracks are set afterwards, and their changes are no news. */
  creating = false;
  stopped = false;
  #telling: Telling;
  #stepsLeft = MOST_STEPS;
  #diceLeft = MOST_DICE;

  constructor(
    game: Book,
    play: Play,
    actor: number | null,
    opening: { kind: LineKind; text: string; target?: number },
  ) {
    super(game, play, actor);
    this.play = play;
    if (opening.target !== undefined) this.locals.set('target', this.person(opening.target));
    this.#telling = this.#open(opening.kind, opening.text, true);
  }

  override get logged(): boolean {
    return this.play.ask.logged;
  }

  get line(): LogLine {
    return this.#telling.line;
  }

  /** Tells whoever rolls what for, where the step does not. */
  get purpose(): string {
    return this.#telling.text;
  }

  takeStep(): void {
    if (this.#stepsLeft-- <= 0) throw new Fault(`this takes more than ${MOST_STEPS.toLocaleString('en')} steps.`);
  }

  /** Each die is kept in the log, so many large rolls would fill the memory. */
  throwDice<Read>(name: string, request: RollRequest<Read>): Read {
    const { ask } = this.play;
    if (!ask.logged) return ask.roll(name, request);
    const before = ask.lines.at(-1)?.steps.at(-1);
    const read = ask.roll(name, request);
    const step = ask.lines.at(-1)?.steps.at(-1);
    if (step !== before && step?.kind === 'roll') this.#diceLeft -= step.shown.length;
    if (this.#diceLeft < 0) throw new Fault(`this rolls more than ${MOST_DICE.toLocaleString('en')} dice in all.`);
    return read;
  }

  override roll(dice: Unrolled, label: string): number {
    rollable(dice.text);
    const request = { label: label || this.purpose, owner: this.ownerOf(this.self), dice: dice.text, read: total };
    return this.throwDice(label || 'roll', request);
  }

  /** One who looks to their own side acts for it, and so does one who is out and looks to anybody. */
  surveyed(list: string, group: Character[]): void {
    const { play, self } = this;
    if (!play.ask.surveyed || !self || !play.scene.fight) return;
    const isOut = play.isOut(self.id);
    if (isOut || list === 'side') play.ask.surveyed(self.character, group, isOut);
  }

  ownerOf(person: Person | null): Owner {
    return person ? ownerOf(person.character) : GM;
  }

  /** Takes steps with another actor and names of their own. Gives their `@result`. */
  within(self: Person | null, locals: Map<string, Value>, steps: (run: Run) => void): Value {
    const { self: outerSelf, locals: outerLocals } = this;
    this.self = self;
    this.locals = locals;
    steps(this);
    this.self = outerSelf;
    this.locals = outerLocals;
    this.stopped = false;
    return locals.get('result') ?? null;
  }

  as<Result>(self: Person, work: (run: Run) => Result): Result {
    const outer = this.self;
    this.self = self;
    const result = work(this);
    this.self = outer;
    return result;
  }

  say(text: string): void {
    if (!this.logged) return;
    Object.assign(this.#telling, { text, plain: false, outcomes: [], tellsOutcomes: false });
    this.line.text = text;
  }

  /** `plain` text is dropped again if nothing comes of it. */
  log(text: string, plain = false): void {
    this.dropIfIdle();
    this.#telling = this.#open(this.line.kind, text, plain);
  }

  /** A verdict is always told. What follows from one is told only if the text has not been worded since. */
  outcome(words: string, isVerdict: boolean): void {
    const telling = this.#telling;
    if (!this.logged || !(telling.tellsOutcomes ||= isVerdict)) return;
    telling.outcomes.push(words);
    const told = telling.outcomes.slice(0, MOST_OUTCOMES).join(', ');
    telling.line.text = `${telling.text} (${told}${telling.outcomes.length > MOST_OUTCOMES ? ', …' : ''})`;
  }

  /** Whether the line leaves it unclear that something is about this person. */
  mustName({ id }: Person): boolean {
    return id !== this.#telling.subject || this.line.steps.some((step) => step.kind === 'changed' && step.who);
  }

  logChanges(person: Person | null, changes: Omit<Extract<Step, { kind: 'changed' }>, 'kind'>[]): void {
    const who = person && this.mustName(person) && { who: person.name };
    for (const change of changes) this.play.ask.step({ kind: 'changed', ...who, ...change });
  }

  dropIfIdle(): void {
    const { lines, logged } = this.play.ask;
    if (!logged) return;
    const at = lines.lastIndexOf(this.line);
    if (at >= 0 && this.#telling.plain && this.line.steps.length === 0) lines.splice(at, 1);
  }

  #open(kind: LineKind, text: string, plain: boolean): Telling {
    const subject = (this.target ?? this.self)?.id ?? null;
    return { line: this.play.ask.line(kind, text), text, plain, outcomes: [], tellsOutcomes: plain, subject };
  }
}
