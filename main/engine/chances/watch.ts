import { Ask, type Driver, type RollRequest } from '../ask.ts';

export type Verdict = { holds: boolean; yes: string; no: string };

/** Keeps no log, only what a rule made of its dice. */
export class Watch extends Ask {
  readonly rolls: { label: string; read: unknown }[] = [];
  /** Those given once a die had been rolled. */
  readonly verdicts: Verdict[] = [];
  readonly figures = new Map<string, number>();
  firstBand: { words: string; rank: number } | null = null;

  constructor(driver: Driver) {
    super(driver, { logged: false });
  }

  override roll<Read>(name: string, request: RollRequest<Read>): Read {
    const read = super.roll(name, request);
    this.rolls.push({ label: request.label, read });
    return read;
  }

  override verdict(_name: string, holds: boolean, { yes, no }: { yes: string; no: string }): boolean {
    if (this.rolls.length > 0) this.verdicts.push({ holds, yes, no });
    return holds;
  }

  override band(words: () => string, rank: number): void {
    this.firstBand ??= { words: words(), rank };
  }

  override figure(label: string, figure: number): number {
    this.figures.set(label, figure);
    return figure;
  }

  override equals(name: string, sum: number, how?: { atLeast?: number }): number {
    return this.figure(name, super.equals(name, sum, how));
  }

  /** The GM may allow anything, so chances are shown out of turn too. */
  override forbid(): void {
    return;
  }

  override wasAllowed(): boolean {
    return true;
  }
}
