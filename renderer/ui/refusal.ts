import type { Backend, Outcome } from '../backend/backend.svelte.ts';

/** Why a command was refused, or null if it was not: what `DraftInput` wants to be told. */
export async function refusalOf(attempt: Promise<Outcome<unknown>>): Promise<string | null> {
  const outcome = await attempt;
  if (outcome.kind === 'cancelled') return 'You closed the question, so nothing has changed.';
  return outcome.kind === 'failed' ? outcome.failure.message : null;
}

/** The result of a query, or else its failure as a notice. */
export function resultOf<Result>(backend: Backend, outcome: Outcome<Result>): Result | undefined {
  if (outcome.kind === 'failed') backend.notice = { tone: 'failure', text: outcome.failure.message };
  return outcome.kind === 'done' ? outcome.result : undefined;
}
