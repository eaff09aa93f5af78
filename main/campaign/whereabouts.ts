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
    if (now && now.ino === this.#known?.ino) return this.#isAsLeft(now) ? null : 'rewritten';
    // It may have been written over before it left its place.
    const held = this.#held();
    if (held && !this.#isAsLeft(held)) return 'rewritten';
    if (now) return 'replaced';
    return held?.nlink === 0n ? 'deleted' : 'moved';
  }

  /** Call it after writing. A file that was swapped in meanwhile is not mistaken for the one that was written. */
  noteOwnWrite(): void {
    const now = this.#look();
    this.#known = now?.ino === this.#known?.ino ? now : (this.#held() ?? this.#known);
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

  /** The file that is open, wherever it now is. */
  #held(): BigIntStats | null {
    try {
      return this.#descriptor === null ? null : fstatSync(this.#descriptor, { bigint: true });
    } catch {
      return null;
    }
  }

  #isAsLeft({ size, mtimeNs }: BigIntStats): boolean {
    return size === this.#known?.size && mtimeNs === this.#known.mtimeNs;
  }
}
