import type { Outcome } from '../backend/backend.svelte.ts';

/** Why a command was refused, or null if it was not: what `DraftInput` wants to be told. */
export async function refusalOf(attempt: Promise<Outcome<unknown>>): Promise<string | null> {
  const outcome = await attempt;
  return outcome.kind === 'failed' ? outcome.failure.message : null;
}
