import type { RulesetListing } from '../../shared/views/app.ts';
import type { Backend } from '../backend/backend.svelte.ts';
import { uploadOf } from '../ui/upload.ts';
import { download } from '../ui/download.ts';
import { resultOf } from '../ui/refusal.ts';

/** What a new ruleset file begins as. */
export type Start = { from: 'blank' } | { from: 'copy' | 'extension'; of: RulesetListing };

/** Far more than a ruleset may be. */
const MOST_MEGABYTES = 5;

/** Gives the new file's id, or else tells the GM why there is none. */
export async function importRuleset(backend: Backend, file: File): Promise<number | undefined> {
  const upload = resultOf(backend, await uploadOf(file, MOST_MEGABYTES, 'a ruleset file'));
  return upload && (await backend.run('ruleset.add', { from: 'file', file: upload }))?.fileId;
}

export function exportRuleset(id: string, text: string): void {
  download(`${id || 'ruleset'}.yaml`, new Blob([text], { type: 'application/yaml' }));
}
