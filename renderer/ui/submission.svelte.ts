import type { Outcome } from '../backend/backend.svelte.ts';

/** A form's command on its way. A second press meanwhile does nothing, and a refusal stays to be shown in the form. */
export class Submission {
  problem = $state<string | null>(null);
  busy = $state(false);

  async send<Result>(attempt: () => Promise<Outcome<Result>>, ondone: (result: Result) => void): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    const outcome = await attempt().finally(() => (this.busy = false));
    this.problem = outcome.kind === 'failed' ? outcome.failure.message : null;
    if (outcome.kind === 'done') ondone(outcome.result);
  }
}
