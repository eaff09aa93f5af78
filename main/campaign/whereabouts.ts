import { closeSync, fstatSync, statSync, type BigIntStats } from 'node:fs';

/**
 * What another program has done to an open file. One that is `replaced` has another file in its place, while one that
 * is `rewritten` was written over, so that what it held is gone.
 */
export type Fate = 'moved' | 'deleted' | 'replaced' | 'rewritten';

/** Follows an open file, which a synced folder may swap at any time. It takes over the descriptor. */
export class Whereabouts {
  readonly #path: string;
  #descriptor: number | null;
  #known: BigIntStats | null;

  constructor(path: string, descriptor: number) {
    this.#path = path;
    this.#descriptor = descriptor;
    this.#known = this.#look();
  }

  get fingerprint(): string {
    return this.#known ? `${this.#known.ino} ${this.#known.size} ${this.#known.mtimeNs}` : 'gone';
  }

  /** Null while the file is as it was left. */
  get fate(): Fate | null {
    const now = this.#look();
    if (!now) return this.#hasAName() ? 'moved' : 'deleted';
    if (now.ino !== this.#known?.ino) return 'replaced';
    return now.size === this.#known.size && now.mtimeNs === this.#known.mtimeNs ? null : 'rewritten';
  }

  /** Call it after writing. A file that was swapped in meanwhile is not mistaken for the one that was written. */
  noteOwnWrite(): void {
    const now = this.#look();
    if (now?.ino === this.#known?.ino) this.#known = now;
  }

  close(): void {
    if (this.#descriptor !== null) closeSync(this.#descriptor);
    this.#descriptor = null;
  }

  /** A drive that was pulled out answers with errors of many kinds. */
  #look(): BigIntStats | null {
    try {
      return statSync(this.#path, { bigint: true });
    } catch {
      return null;
    }
  }

  #hasAName(): boolean {
    try {
      return this.#descriptor === null || fstatSync(this.#descriptor).nlink > 0;
    } catch {
      return true;
    }
  }
}
