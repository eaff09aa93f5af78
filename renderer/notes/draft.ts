import type { Backend } from '../backend/backend.svelte.ts';
import { TextDraft } from '../backend/draft.svelte.ts';

export function noteDraft(backend: Backend, id: number): TextDraft {
  return new TextDraft(backend, {
    name: `note ${id}`,
    query: 'note.view',
    async read() {
      const outcome = await backend.read('note.view', { id });
      return outcome.kind === 'done' ? { kind: 'done', result: outcome.result?.text ?? null } : outcome;
    },
    save: (text) => backend.attempt('note.write', { id, text }),
  });
}
