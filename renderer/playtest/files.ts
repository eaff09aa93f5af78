import type { ExportedFile } from '../../shared/commands/exports.ts';
import type { Backend, Outcome } from '../backend/backend.svelte.ts';
import { downloadExported } from '../ui/download.ts';

/** The result of a query, or else its failure as a notice. */
export function resultOf<Result>(backend: Backend, outcome: Outcome<Result>): Result | undefined {
  if (outcome.kind === 'failed') backend.notice = { tone: 'failure', text: outcome.failure.message };
  return outcome.kind === 'done' ? outcome.result : undefined;
}

export async function saveFile(backend: Backend, asked: Promise<Outcome<ExportedFile>>): Promise<void> {
  const file = resultOf(backend, await asked);
  if (file) downloadExported(file);
}
