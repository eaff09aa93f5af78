import type { Outcome } from '../backend/backend.svelte.ts';

export type LineOption = {
  label: string;
  aside?: string;
  /** A failure opens the line again, as it was typed. */
  run: () => Promise<Outcome<unknown>> | undefined;
};

/** A question of one line: type a little, and Enter takes the first of the options that fit. */
type Line = {
  title: string;
  placeholder: string;
  /** Shown while no option fits. */
  hint: string | ((typed: string) => string);
  ontype?: (typed: string) => void;
  options: (typed: string) => LineOption[];
};

export type OpenLine = { line: Line; typed: string; problem: string | null };

class Lines {
  open = $state.raw<OpenLine | null>(null);

  ask(line: Line): void {
    this.open = { line, typed: '', problem: null };
  }

  /** It closes first, so that the next key need not wait for the campaign. */
  async take(line: Line, typed: string, option: LineOption): Promise<void> {
    this.open = null;
    const outcome = await option.run();
    if (outcome?.kind === 'failed') this.open = { line, typed, problem: outcome.failure.message };
  }
}

export const lines = new Lines();
