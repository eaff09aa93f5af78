import type { Backend } from '../../backend/backend.svelte.ts';
import { readAloudOf } from './desk.svelte.ts';

export type Draft = { title: string; text: string; imageId: number | null };

/** Something in the campaign that is worth showing. `read` gives null once it is gone. */
export type Source = { group: string; label: string; read: () => Promise<Partial<Draft> | null> };

/** A person's name is left for the GM to give, as the players may not know it. */
export async function sourcesIn(backend: Backend): Promise<Source[]> {
  const [here, hearsay, people, notes] = await Promise.all([
    backend.read('travel.here', {}),
    backend.read('hearsay.view', {}),
    backend.read('character.list', {}),
    backend.read('note.list', {}),
  ]);
  const sources: Source[] = [];
  const add = (group: string, label: string, draft: Partial<Draft>): void =>
    void sources.push({ group, label, read: () => Promise.resolve(draft) });

  const { cell, encounter } = here.kind === 'done' ? here.result : {};
  if (cell?.notes) add('Here', `${cell.name} ${cell.label}`.trim(), readAloudOf(cell));
  if (encounter?.status === 'open') add('Here', 'The encounter', { text: encounter.text });
  for (const { kind, title, text, imageId } of hearsay.kind === 'done' ? hearsay.result.items : []) {
    if (kind === 'handout') add('Handouts', title, { title, text, imageId });
    else if (text) add('Rumours', text.slice(0, 60), { text });
  }
  for (const { id, name, look } of people.kind === 'done' ? people.result : []) {
    const read = async (): Promise<Partial<Draft> | null> => {
      const dossier = await backend.read('npc.dossier', { id });
      return dossier.kind === 'done' ? { text: look, imageId: dossier.result.portraitId } : null;
    };
    sources.push({ group: 'Portraits and looks', label: name, read });
  }
  for (const { id, name } of notes.kind === 'done' ? notes.result : []) {
    const read = async (): Promise<Partial<Draft> | null> => {
      const note = await backend.read('note.view', { id });
      return note.kind === 'done' && note.result ? { title: name, text: note.result.text } : null;
    };
    sources.push({ group: 'Notes', label: name, read });
  }
  return sources;
}
