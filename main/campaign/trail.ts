import type { Changes } from './changes.ts';
import type { History } from './history.ts';
import type { Images } from './images.ts';

/** Does in another copy of the campaign what was done in this one. */
type Deed = (copy: { changes: Changes; history: History; images: Images }) => void;

/** A trail grows this long only if backups keep failing, and is then given up until one is made. */
const MOST_BYTES = 200_000_000;

/**
 * All that has been written to a campaign since its latest backup, held in memory. If another program writes over the
 * file, the two together still make the campaign as it was.
 */
export class Trail {
  #backup: string | null = null;
  #deeds: { deed: Deed; bytes: number }[] = [];
  /** How many deeds came before the first that is held. */
  #passed = 0;
  #bytes = 0;

  /** How many deeds there have been. */
  get mark(): number {
    return this.#passed + this.#deeds.length;
  }

  /** Null if no backup leads here. */
  get way(): { backup: string; deeds: Deed[] } | null {
    return this.#backup === null ? null : { backup: this.#backup, deeds: this.#deeds.map(({ deed }) => deed) };
  }

  note(deed: Deed, bytes = 0): void {
    this.#deeds.push({ deed, bytes });
    this.#bytes += bytes;
  }

  /** Around a transaction: what one that fails has noted is forgotten. */
  following<Result>(work: () => Result): Result {
    const [held, bytes] = [this.#deeds.length, this.#bytes];
    try {
      return work();
    } catch (error) {
      [this.#deeds.length, this.#bytes] = [held, bytes];
      throw error;
    } finally {
      if (this.#bytes > MOST_BYTES) this.startFrom(null);
    }
  }

  /** For a file that has been opened again, and holds just what `earlier` led to. */
  carryOn(earlier: Trail): void {
    [this.#backup, this.#deeds, this.#bytes] = [earlier.#backup, earlier.#deeds, earlier.#bytes];
  }

  /** `backup` holds the campaign as it was at `mark`. */
  startFrom(backup: string | null, mark = this.mark): void {
    if (mark < this.#passed) return;
    this.#deeds = this.#deeds.slice(mark - this.#passed);
    this.#bytes = this.#deeds.reduce((sum, { bytes }) => sum + bytes, 0);
    [this.#backup, this.#passed] = [backup, mark];
  }
}
