import { Refusal } from '../../../shared/failure.ts';
import { folded } from '../../../shared/words.ts';
import type { RulesetFileRow } from '../../campaign/records.ts';
import type { Base, FileReading } from '../../engine/file/index.ts';
import { rulesetNamed, shippedRulesets } from '../../rulesets/index.ts';
import { compiled, type Bases } from './compiled.ts';

const LONGEST_ID = 40;
/** Well within what `compiled` keeps. */
const LONGEST_CHAIN = 12;

/** The rulesets that a campaign can name: the shipped ones, and the good versions of its own. */
export class Shelf {
  readonly own: RulesetFileRow[];
  readonly #played = new Map<string, Base | Refusal>();

  constructor(own: RulesetFileRow[]) {
    this.own = own;
  }

  get ids(): string[] {
    return [...shippedRulesets().map(({ id }) => id), ...this.own.map(({ rulesetId }) => rulesetId)];
  }

  fileNamed(id: string | null): RulesetFileRow | undefined {
    return this.own.find(({ rulesetId }) => rulesetId === id);
  }

  /** An id, then what that extends, and so on: as far as a shipped ruleset, or until it would repeat. */
  chainOf(id: string): string[] {
    const chain = [id];
    for (let base = this.fileNamed(id)?.base; base && !chain.includes(base); base = this.fileNamed(base)?.base) {
      chain.push(base);
    }
    return chain;
  }

  /** The playable files that extend a ruleset, the direct ones first. */
  heirsOf(id: string): RulesetFileRow[] {
    const depth = ({ rulesetId }: RulesetFileRow): number => this.chainOf(rulesetId).indexOf(id);
    return this.own.filter((file) => depth(file) > 0).sort((a, b) => depth(a) - depth(b));
  }

  /** The coded game whose fights a ruleset has; null for those that all other files share. It compiles no own file. */
  fightsOf(id: string): string | null {
    const root = this.chainOf(id).at(-1) ?? id;
    if (this.fileNamed(root) || !this.ids.includes(root)) return null;
    const shipped = rulesetNamed(root);
    return 'file' in shipped ? (shipped.file.coded?.info.id ?? null) : root;
  }

  freeId(name: string): string {
    const words = folded(name)
      .slice(0, LONGEST_ID)
      .match(/[a-z\d]+/g) ?? ['game'];
    const stem = words.join('-').replace(/^(?=\d)/, 'game-');
    const { ids } = this;
    let id = stem;
    for (let copy = 2; ids.includes(id); copy++) id = `${stem}-${copy}`;
    return id;
  }

  /** Throws a Refusal for one that is unknown or cannot be played. */
  named(id: string): Base {
    const file = this.fileNamed(id);
    if (!file) return rulesetNamed(id);
    const played = this.#played.get(id) ?? this.#goodVersionOf(file);
    this.#played.set(id, played);
    if (played instanceof Refusal) throw played;
    return played;
  }

  /** What a version of one of the files, or a new one, may extend. */
  basesFor(file: RulesetFileRow | undefined): Bases {
    const { ids } = this;
    const named = (id: string): Base | undefined => {
      const chain = this.chainOf(id);
      if (file && chain.includes(file.rulesetId)) {
        const circle = [file.rulesetId, ...chain.slice(0, chain.indexOf(file.rulesetId) + 1)];
        throw new Refusal('invalid', `Rulesets cannot extend each other in a circle: ${circle.join(' → ')}.`);
      }
      if (chain.length > LONGEST_CHAIN) {
        throw new Refusal('invalid', `At most ${LONGEST_CHAIN} rulesets can lie beneath one.`);
      }
      return ids.includes(id) ? this.named(id) : undefined;
    };
    return { ids: ids.filter((id) => id !== file?.rulesetId), named };
  }

  read(text: string, file: RulesetFileRow | undefined): FileReading {
    return compiled(text, this.basesFor(file));
  }

  #goodVersionOf(file: RulesetFileRow): Base | Refusal {
    if (file.goodText === null) return new Refusal('forbidden', `${file.name} has mistakes. Mend them first.`);
    const { ruleset, problems } = this.read(file.goodText, file);
    const cause = problems[0] ? ` Line ${problems[0].line}: ${problems[0].message}` : '';
    return ruleset ?? new Refusal('unreadable', `The stored rules of ${file.name} are damaged.${cause}`);
  }
}
