import type { RulesetListing } from '../../shared/views/app.ts';
import type { Backend } from '../backend/backend.svelte.ts';
import { base64Of } from '../ui/upload.ts';
import { download } from '../ui/download.ts';

/** What a new ruleset file begins as. */
export type Start = { from: 'blank' } | { from: 'copy' | 'extension'; of: RulesetListing };

/** Far more than a ruleset may be; a video dropped by mistake is not read into memory. */
const MOST_MEGABYTES = 5;

/** Gives the new file's id, or else tells the GM why there is none. */
export async function importRuleset(backend: Backend, file: File): Promise<number | undefined> {
  const tooLarge = file.size > MOST_MEGABYTES * 2 ** 20;
  const base64 = tooLarge ? null : await base64Of(file);
  if (base64 !== null) {
    return (await backend.run('ruleset.add', { from: 'file', file: { name: file.name, base64 } }))?.fileId;
  }
  const why = tooLarge ? `is over ${MOST_MEGABYTES} MB, which is too much for a ruleset file` : 'could not be read';
  backend.notice = { tone: 'failure', text: `“${file.name}” ${why}.` };
  return undefined;
}

export function exportRuleset(id: string, text: string): void {
  download(`${id || 'ruleset'}.yaml`, new Blob([text], { type: 'application/yaml' }));
}
