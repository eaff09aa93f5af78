import type { Backend } from '../../backend/backend.svelte.ts';
import { TextDraft } from '../../backend/draft.svelte.ts';

/** The text of one ruleset file as the GM has it. */
export class Draft extends TextDraft {
  constructor(backend: Backend, fileId: number) {
    super(backend, {
      name: `ruleset ${fileId}`,
      query: 'ruleset.text',
      read: () => backend.read('ruleset.text', { fileId }),
      save: (text) => backend.attempt('ruleset.save', { fileId, text }),
    });
  }
}
