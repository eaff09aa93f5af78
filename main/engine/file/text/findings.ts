import { Refusal } from '../../../../shared/failure.ts';
import type { Path, Problem, Renamable } from '../../../../shared/rulefile/findings.ts';
import type { Source, Spot } from './source.ts';
import { advise } from './suggest.ts';
import { quoted } from './yaml-slips.ts';

const MOST_PROBLEMS = 100;
const KEPT_AT_EACH_END = 400;

/** A message quotes the file, where a name may be of any length. */
function shortened(message: string): string {
  if (message.length <= 2 * KEPT_AT_EACH_END) return message;
  return `${message.slice(0, KEPT_AT_EACH_END)}…${message.slice(-KEPT_AT_EACH_END)}`.toWellFormed();
}

/** With `choices`, the name is one of theirs too, and so is written wherever that choice is. */
export type Mention = { section: Renamable; name: string; spot: Spot; choices?: object };

/** A formula that fails in play, as against an answer of the GM's that is turned down. */
export class RuleFault extends Refusal {}

/** Gathers a file's mistakes as it is read, and where each of its names is mentioned. */
export class Findings {
  readonly problems: Problem[];
  readonly mentions: Mention[] = [];
  readonly choicesNamed: { choices: object; id: string; spot: Spot }[] = [];
  readonly source: Source;
  /** The name of the extended ruleset, which holds whatever this file does not. */
  inheritsFrom: string | null = null;
  /** What the file removes from it, and so may break there. */
  readonly removals: Path[] = [];

  constructor(source: Source) {
    this.source = source;
    this.problems = source.slips.map((slip) => ({
      ...slip,
      message: shortened(slip.message),
      path: [],
      line: source.lineAt(slip.from),
    }));
  }

  get isFull(): boolean {
    return this.problems.length >= MOST_PROBLEMS;
  }

  /** `mend` is what should stand at the spot instead. */
  problemAt(where: Path | Spot, message: string, mend?: string): Problem {
    const spot = Array.isArray(where) ? { path: where } : where;
    const { from, to, exact, plain } = this.source.locate(spot);
    const problem = { message: shortened(message), path: spot.path, line: this.source.lineAt(from), from, to };
    if (!exact && this.inheritsFrom !== null && spot.within) {
      const inherited = `${spot.path.slice(0, 2).join(' › ')} of ${this.inheritsFrom}`;
      const cause = this.removals.find((path) => message.includes(`“${path.at(-1)}”`));
      return {
        ...this.problemAt({ path: cause ?? ['extends'], key: true }, ''),
        message: `With this file’s changes, ${inherited} no longer works. ${problem.message}`,
      };
    }
    if (mend === undefined || !exact) return problem;
    const label = `Write ${mend}`;
    if (!mend.startsWith('@') || plain?.from !== from) return { ...problem, mend: { label, text: mend } };
    return { ...problem, to: plain.to, mend: { label, text: quoted(mend + this.source.text.slice(to, plain.to)) } };
  }

  report(where: Path | Spot, message: string, mend?: string): void {
    if (this.isFull) return;
    const problem = this.problemAt(where, message.trim(), mend);
    const repeats = (other: Problem): boolean => other.from === problem.from && other.message === problem.message;
    if (!this.problems.some(repeats)) this.problems.push(problem);
  }

  /** Reports a word that is none of the candidates, with the likeliest of them. */
  unknown(where: Path | Spot, sentence: string, word: string, candidates: Iterable<string>, otherwise = ''): void {
    if (this.isFull) return;
    const { advice, mend } = advise(word, candidates, otherwise);
    this.report(where, `${sentence} ${advice}`, mend);
  }

  /** Reports a name that another entry has. If that is inherited, and only spelt otherwise, it was likely meant. */
  taken(spot: Spot, sentence: string, other: string | undefined): void {
    const isInherited = other !== undefined && !this.source.locate({ path: spot.path.with(-1, other) }).exact;
    if (isInherited) this.report(spot, `${sentence} To change it, write ${other}.`, other);
    else this.report(spot, `${sentence} Choose another name.`);
  }

  noteChoice(choices: object, id: string, spot: Spot): void {
    this.choicesNamed.push({ choices, id, spot });
  }

  /** For what goes wrong only in play. */
  refusal(path: Path, message: string): Refusal {
    const { from, exact } = this.source.locate({ path });
    if (!exact) return new RuleFault('invalid', `In the ruleset, at ${path.slice(0, 2).join(' › ')}: ${message}`);
    const line = this.source.lineAt(from);
    return new RuleFault('invalid', `Line ${line} of the ruleset: ${message}`, { line });
  }
}
