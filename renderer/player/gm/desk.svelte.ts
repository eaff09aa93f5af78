import type { InputOf } from '../../../shared/commands/index.ts';
import type { CellView } from '../../../shared/views/maps.ts';
import type { Backend } from '../../backend/backend.svelte.ts';

export type Shown = InputOf<'players.show'>;

/** Whether the GM's controls for the players' screen are up. */
export const desk = $state({ open: false });

export async function openPlayerWindow(backend: Backend): Promise<void> {
  const opened = await backend.run('players.open', {});
  if (opened?.address) window.open(opened.address, '_blank', 'popup,noopener,width=1280,height=720');
}

/** Says so where the players will not see it yet. Gives whether it was put up. */
export async function showPlayers(backend: Backend, shown: Shown): Promise<boolean> {
  if ((await backend.run('players.show', shown)) === undefined) return false;
  const status = await backend.run('players.status', {});
  if (status?.windows === 0) {
    backend.notice = { tone: 'news', text: 'That is ready for the players. Open their window to show it.' };
  } else if (status?.blank) {
    backend.notice = { tone: 'news', text: 'That is ready for the players, whose screen is blank. B brings it back.' };
  }
  return true;
}

/** The name of a concealed place is one of its secrets. */
export function readAloudOf({ label, concealed, notes }: CellView): { title: string; text: string } {
  return { title: concealed ? '' : label, text: notes };
}
