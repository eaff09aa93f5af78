import { failureOf, type Failure } from '../../shared/failure.ts';
import { openPicture } from './open.ts';
import type { Sheet, Source } from './sheet.ts';

/** A picture file on its way to the screen. What was last shown stays until another is ready. */
export class Opening {
  sheet = $state.raw<Sheet | null>(null);
  pages = $state(1);
  page = $state(1);
  busy = $state(false);
  failure = $state.raw<Failure | null>(null);

  #file: File | null = null;
  #source: Source | null = null;
  #turn = 0;

  open(file: File, password?: string): Promise<void> {
    this.#file = file;
    return this.#show(async (isLatest) => {
      const source = await openPicture(file, password);
      if (isLatest()) {
        this.#source?.close?.();
        this.#source = source;
        this.pages = source.pages;
        this.page = 1;
        return source.sheet(1);
      }
      source.close?.();
      return null;
    });
  }

  async unlock(password: string): Promise<void> {
    if (this.#file) await this.open(this.#file, password);
  }

  async turnTo(page: number): Promise<void> {
    const source = this.#source;
    if (!source) return;
    this.page = Math.max(1, Math.min(this.pages, page));
    await this.#show(() => source.sheet(this.page));
  }

  close(): void {
    this.#turn += 1;
    this.#source?.close?.();
  }

  async #show(make: (isLatest: () => boolean) => Promise<Sheet | null>): Promise<void> {
    const turn = ++this.#turn;
    const isLatest = (): boolean => turn === this.#turn;
    this.busy = true;
    this.failure = null;
    try {
      const sheet = await make(isLatest);
      if (isLatest()) this.sheet = sheet;
    } catch (error) {
      if (isLatest()) this.failure = failureOf(error);
    } finally {
      if (isLatest()) this.busy = false;
    }
  }
}
