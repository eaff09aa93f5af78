import type { Character } from '../../shared/character.ts';
import type { Against, LineKind, LogLine, Step } from '../../shared/log/steps.ts';
import { defaultsOf, type Choice, type Field, type Values } from '../../shared/ruleset.ts';
import type { Thrown } from '../dice/index.ts';

/** Whose roll it is decides whether it is made with real dice. The app's own never are. */
export type Owner = { name: string; kind: 'player' | 'gm' | 'app' };

/** An action that the GM chose, by its label, and everyone who is there. */
export type Deed = { actor: Character; action: string; target: Character | null; among: Character[] };

export const GM: Owner = { name: 'GM', kind: 'gm' };
const APP: Owner = { name: 'Sixwatch', kind: 'app' };

/**
 * All that a rule learns of a roll, as plain JSON. The odds driver branches once for each distinct reading,
 * so read no more than the rule needs. It keeps its work by function: define a reading once, outside the rule.
 */
export type Reading<Read> = (thrown: Thrown) => Read;

/** The commonest reading, and the only one for which real dice may be typed in as a total. */
export const total: Reading<number> = (thrown) => thrown.total;

export type RollRequest<Read> = {
  /** Tells whoever rolls what it is for. */
  label: string;
  /** A word or two before the dice in the log, for a line that has several rolls. */
  caption?: string;
  owner: Owner;
  dice: string;
  read: Reading<Read>;
  secret?: boolean;
  /** For an action's chances alone: readings with the same answer here change none of its figures, and are followed as one. */
  matters?(read: Read): string | number | boolean;
};
export type ChoiceRequest = { label: string; options: Choice[]; default: string };

/** `fault` gives the sentence that refuses what was filled in, or null. The defaults must pass it. */
export type FormRequest = { label: string; fields: Field[]; fault?(values: Values): string | null };

/** How a comparison is told. */
type Wording = { needs: string; yes: string; no: string; against?: Against };

export type RollFacts = Omit<Extract<Step, { kind: 'roll' }>, 'kind' | 'key' | 'label' | 'dice'>;

/** Where answers come from: the GM and the campaign's dice, or every possibility in turn. */
export type Driver = {
  roll<Read>(key: string, request: RollRequest<Read>): { read: Read; facts?: RollFacts };
  choose(key: string, request: ChoiceRequest): { id: string; was?: string };
  fill(key: string, request: FormRequest): Values;
  value(key: string, value: number): { value: number; was?: number };
  /** Returns only if the GM allows what the rules forbid. */
  allow(key: string, because: string): void;
};

/** A rule's only source of rolls, choices and overrulable values. Each is written to the open log line. */
export class Ask {
  readonly lines: LogLine[] = [];
  /** False where nobody will read the log, and a rule may spare itself the words. No outcome may depend on it. */
  readonly logged: boolean;
  readonly #driver: Driver;
  #uses: Map<string, number> | undefined;
  #waived: Set<string | null> | undefined;
  #byChance = false;
  #scope = '';

  /** With no log, lines open but take no steps, no value can be overruled, and the driver's keys may repeat. */
  constructor(driver: Driver, { logged = true } = {}) {
    this.#driver = driver;
    this.logged = logged;
  }

  /** Opens a log line, which takes the steps that follow. Reword its `text` once the outcome is known. */
  line(kind: LineKind, text: string): LogLine {
    const line: LogLine = { kind, text, steps: [] };
    this.lines.push(line);
    return line;
  }

  step(step: Step): void {
    if (this.logged) this.#openLine().steps.push(step);
  }

  roll<Read>(name: string, request: RollRequest<Read>): Read {
    const key = this.#keyFor(name);
    const { read, facts } = this.#driver.roll(key, this.#byChance ? { ...request, owner: APP } : request);
    if (!this.logged) return read;
    if (request.secret) this.#openLine().secret = true;
    const { label, caption, dice } = request;
    if (facts) this.step({ kind: 'roll', key, label, ...(caption && { caption }), dice, ...facts });
    return read;
  }

  choose(name: string, request: ChoiceRequest): string {
    const key = this.#keyFor(name);
    const { label, options } = request;
    const { id, was } = this.#byChance ? this.#chooseByChance(key, request) : this.#driver.choose(key, request);
    if (!this.logged) return id;
    const labelOf = (wanted: string): string => options.find((option) => option.id === wanted)?.label ?? wanted;
    const picked = labelOf(id);
    if (this.#byChance) this.step({ kind: 'note', text: picked });
    else this.step({ kind: 'chose', key, label, picked, options, ...(was !== undefined && { was: labelOf(was) }) });
    return id;
  }

  /** Asks for what no list of choices covers: a name, numbers, boxes to tick. The rule logs what it makes of them. */
  fill(name: string, request: FormRequest): Values {
    return this.#byChance ? defaultsOf(request.fields) : this.#driver.fill(this.#keyFor(name), request);
  }

  /** The first term of a sum that no roll begins, or a figure by itself. The GM can overrule it. */
  figure(label: string, figure: number, sources: string[] = []): number {
    if (!this.logged) return figure;
    const key = this.#keyFor(label);
    const { value, ...overruled } = this.#driver.value(key, figure);
    this.step({ kind: 'modifier', key, label, by: value, opens: true, sources, ...overruled });
    return value;
  }

  /** The number to beat, which the GM can overrule. Hand it to the `verdict` that it decides, which logs it. */
  against(name: string, figure: number): Against {
    const key = this.#keyFor(name);
    return { key, ...this.#driver.value(key, figure) };
  }

  /** Logs a comparison ("needs 15: a hit"), and returns whether it holds, which the GM can overrule. */
  verdict(name: string, holds: boolean, { needs, yes, no, against }: Wording): boolean {
    if (!this.logged) return holds;
    const key = this.#keyFor(name);
    const stands = this.#driver.value(key, Number(holds)).value !== 0;
    const [verdict, otherwise] = stands ? [yes, no] : [no, yes];
    this.step({
      kind: 'compared',
      key,
      needs,
      holds: stands,
      verdict,
      otherwise,
      ...(against && { against }),
      ...(stands !== holds && { was: otherwise }),
    });
    return stands;
  }

  /** Tells an action's chances which band of a table of outcomes the roll fell in. The log has its own step for that. */
  band?(words: () => string, rank: number): void;

  /** Tells the players' screen that an action begins, or with null that it is over. */
  acting?(deed: Deed | null): void;

  /** Tells the players' screen that someone's rolls from here on, or on the open line, may depend on these fighters. */
  surveyed?(by: Character, group: Character[], isOut: boolean): void;

  /** Tells the players' screen what came of the last roll, where no comparison is logged. */
  judged?(verdict: string): void;

  /** A term of the sum, which the GM can overrule. */
  plus(label: string, by: number, sources: string[] = []): number {
    if (!this.logged) return by;
    const key = this.#keyFor(label);
    const { value, ...overruled } = this.#driver.value(key, by);
    this.step({ kind: 'modifier', key, label, by: value, sources, ...overruled });
    return value;
  }

  /** A term that is subtracted, such as the target's armour. Returns its size. */
  minus(label: string, size: number, sources: string[] = []): number {
    if (!this.logged) return size;
    const key = this.#keyFor(label);
    const { value, ...overruled } = this.#driver.value(key, size);
    this.step({ kind: 'modifier', key, label, by: 0 - value, takes: true, sources, ...overruled });
    return value;
  }

  /** As `minus`, for what is the roller's own, such as a wound. The players are shown the sum with it. */
  penalty(label: string, size: number, sources: string[] = []): number {
    return this.minus(label, size, sources);
  }

  /** Closes the sum with its result, which the GM can overrule. `named` puts the name in the log too. */
  equals(name: string, sum: number, { atLeast = -Infinity, named = false } = {}): number {
    if (!this.logged) return Math.max(sum, atLeast);
    const key = this.#keyFor(name);
    const { value, ...overruled } = this.#driver.value(key, Math.max(sum, atLeast));
    const raised = sum < atLeast && overruled.was === undefined;
    const told = { ...(named && { label: name }), ...(raised && { because: `at least ${atLeast}` }) };
    this.step({ kind: 'total', key, value, ...told, ...overruled });
    return value;
  }

  /** Stops the action with a sentence, unless the GM allows it anyway. The same reason is put to them once. */
  forbid(because: string): void {
    if (this.wasAllowed(because)) return;
    this.#driver.allow(`allow ${because}`, because);
    (this.#waived ??= new Set()).add(because);
    const step: Step = { kind: 'allowed', because };
    if (this.lines.at(-1)?.kind === 'action') this.step(step);
    else this.line('edit', 'Allowed against the rules').steps.push(step);
  }

  wasAllowed(because: string | null): boolean {
    return this.#waived?.has(because) ?? false;
  }

  /** Runs a rule without troubling the GM: the app rolls every die, and picks among the options of each choice. */
  leftToChance(rule: () => void): void {
    const before = this.#byChance;
    this.#byChance = true;
    rule();
    this.#byChance = before;
  }

  /**
   * Runs one of several like parts, such as a blow. Its keys are its own, so overruling another part shifts none.
   * With no name, it is what any of the parts may set off, such as a test of morale, and belongs to none of them.
   */
  apart(name: string | null, part: () => void): void {
    if (!this.logged) return part();
    const before = this.#scope;
    this.#scope = name === null ? '' : `${this.#keyFor(name)}/`;
    try {
      part();
    } finally {
      this.#scope = before;
    }
  }

  #chooseByChance(key: string, { label, options }: ChoiceRequest): { id: string; was?: string } {
    const { read } = this.#driver.roll(key, { label, owner: APP, dice: `d(${options.length})`, read: total });
    return { id: options[read - 1]?.id ?? '' };
  }

  /** A replay asks in the same order, so a name that comes twice is told apart by its count. */
  #keyFor(given: string): string {
    if (!this.logged) return given;
    const name = this.#scope + given;
    this.#uses ??= new Map();
    const uses = (this.#uses.get(name) ?? 0) + 1;
    this.#uses.set(name, uses);
    return uses === 1 ? name : `${name}#${uses}`;
  }

  #openLine(): LogLine {
    const line = this.lines.at(-1);
    if (!line) throw new Error('A rule took a step before it opened a log line.');
    return line;
  }
}
