import type { LineKind, LogLine, Step } from '../../shared/log/steps.ts';
import type { Choice } from '../../shared/ruleset.ts';
import type { Thrown } from '../dice/index.ts';

/** Whose roll it is decides whether it is made with real dice. The app's own never are. */
export type Owner = { name: string; kind: 'player' | 'gm' | 'app' };

export const GM: Owner = { name: 'GM', kind: 'gm' };
const APP: Owner = { name: 'Sixwatch', kind: 'app' };

/**
 * All that a rule learns of a roll, as plain JSON. The odds driver branches once for each distinct reading,
 * so read no more than the rule needs.
 */
export type Reading<Read> = (thrown: Thrown) => Read;

/** The commonest reading, and the only one for which real dice may be typed in as a total. */
export const total: Reading<number> = (thrown) => thrown.total;

export type RollRequest<Read> = { label: string; owner: Owner; dice: string; read: Reading<Read>; secret?: boolean };
export type ChoiceRequest = { label: string; options: Choice[]; default: string };

export type RollFacts = Omit<Extract<Step, { kind: 'roll' }>, 'kind' | 'key' | 'label' | 'dice'>;

/** Where answers come from: the GM and the campaign's dice, or every possibility in turn. */
export type Driver = {
  roll<Read>(key: string, request: RollRequest<Read>): { read: Read; facts?: RollFacts };
  choose(key: string, request: ChoiceRequest): { id: string; was?: string };
  value(key: string, value: number): { value: number; was?: number };
  /** Returns only if the GM allows what the rules forbid. */
  allow(key: string, because: string): void;
};

/** A rule's only source of rolls, choices and overrulable values. Each is written to the open log line. */
export class Ask {
  readonly lines: LogLine[] = [];
  readonly #driver: Driver;
  readonly #uses = new Map<string, number>();
  #byChance = false;

  constructor(driver: Driver) {
    this.#driver = driver;
  }

  /** Opens a log line, which takes the steps that follow. Reword its `text` once the outcome is known. */
  line(kind: LineKind, text: string): LogLine {
    const line: LogLine = { kind, text, steps: [] };
    this.lines.push(line);
    return line;
  }

  step(step: Step): void {
    this.#openLine().steps.push(step);
  }

  roll<Read>(name: string, request: RollRequest<Read>): Read {
    const key = this.#keyFor(name);
    const { read, facts } = this.#driver.roll(key, this.#byChance ? { ...request, owner: APP } : request);
    if (request.secret) this.#openLine().secret = true;
    if (facts) this.step({ kind: 'roll', key, label: request.label, dice: request.dice, ...facts });
    return read;
  }

  choose(name: string, request: ChoiceRequest): string {
    const key = this.#keyFor(name);
    const { label, options } = request;
    const { id, was } = this.#byChance ? this.#chooseByChance(key, request) : this.#driver.choose(key, request);
    const labelOf = (wanted: string): string => options.find((option) => option.id === wanted)?.label ?? wanted;
    const picked = labelOf(id);
    if (this.#byChance) this.step({ kind: 'note', text: picked });
    else this.step({ kind: 'chose', key, label, picked, options, ...(was !== undefined && { was: labelOf(was) }) });
    return id;
  }

  /** A term of the sum, which the GM can overrule. */
  plus(label: string, by: number, sources: string[] = []): number {
    const key = this.#keyFor(label);
    const { value, ...overruled } = this.#driver.value(key, by);
    this.step({ kind: 'modifier', key, label, by: value, sources, ...overruled });
    return value;
  }

  /** A term that is subtracted, such as armour. Returns its size. */
  minus(label: string, size: number, sources: string[] = []): number {
    const key = this.#keyFor(label);
    const { value, ...overruled } = this.#driver.value(key, size);
    this.step({ kind: 'modifier', key, label, by: 0 - value, takes: true, sources, ...overruled });
    return value;
  }

  /** Closes the sum with its result, which the GM can overrule. */
  equals(name: string, sum: number, { atLeast = -Infinity } = {}): number {
    const key = this.#keyFor(name);
    const { value, ...overruled } = this.#driver.value(key, Math.max(sum, atLeast));
    const raised = sum < atLeast && overruled.was === undefined;
    this.step({ kind: 'total', key, value, ...(raised && { because: `at least ${atLeast}` }), ...overruled });
    return value;
  }

  /** Stops the action with a sentence, unless the GM allows it anyway. */
  forbid(because: string): void {
    this.#driver.allow(`allow ${because}`, because);
    this.line('edit', 'Allowed against the rules').steps.push({ kind: 'allowed', because });
  }

  /** Runs a rule without troubling the GM: the app rolls every die, and picks among the options of each choice. */
  leftToChance(rule: () => void): void {
    const before = this.#byChance;
    this.#byChance = true;
    rule();
    this.#byChance = before;
  }

  #chooseByChance(key: string, { label, options }: ChoiceRequest): { id: string; was?: string } {
    const { read } = this.#driver.roll(key, { label, owner: APP, dice: `d(${options.length})`, read: total });
    return { id: options[read - 1]?.id ?? '' };
  }

  /** A replay asks in the same order, so a name that comes twice is told apart by its count. */
  #keyFor(name: string): string {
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
