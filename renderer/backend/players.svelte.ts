import { failureOf } from '../../shared/failure.ts';
import type { AppEvent } from '../../shared/protocol.ts';
import { EMPTY_PLAYER_VIEW, type PlayerStatus, type PlayerView } from '../../shared/views/player.ts';
import { cutPicture } from '../picture/cutting.ts';
import { loadPicture } from '../picture/images.ts';
import type { Backend } from './backend.svelte.ts';

/** The GM's own screen is drawn first. */
const PREVIEW_PAUSE_MS = 60;

type Watched<Value> = { readonly current: Value };

/** Runs `task` now and after each event of these kinds, never twice at once, while the calling component lives. */
function follow(backend: Backend, kinds: AppEvent['kind'][], pause: number, task: () => Promise<void>): void {
  $effect(() => {
    let [isDue, isRunning] = [true, false];
    async function catchUp(): Promise<void> {
      if (isRunning) return;
      isRunning = true;
      while (isDue) {
        await new Promise((resume) => setTimeout(resume, pause));
        isDue = false;
        await task();
      }
      isRunning = false;
    }
    void catchUp();
    return backend.listen(({ kind }) => {
      if (kind !== 'missed' && !kinds.includes(kind)) return;
      isDue = true;
      void catchUp();
    });
  });
}

export function watchPlayerStatus(backend: Backend): Watched<PlayerStatus | null> {
  let status = $state.raw<PlayerStatus | null>(null);
  follow(backend, ['app', 'players'], 0, async () => {
    const outcome = await backend.read('players.status', {});
    if (outcome.kind === 'done') status = outcome.result;
  });
  return {
    get current() {
      return status;
    },
  };
}

/** The very view that the players' window has. */
export function watchPlayerView(backend: Backend): Watched<PlayerView> {
  let view = $state.raw(EMPTY_PLAYER_VIEW);
  let versions: Record<string, number> = {};
  follow(backend, ['app', 'changed', 'players'], PREVIEW_PAUSE_MS, async () => {
    const outcome = await backend.read('players.preview', { versions });
    if (outcome.kind !== 'done') return;
    const { update } = outcome.result;
    versions = outcome.result.versions;
    if (Object.keys(update).length > 0) view = { ...view, ...update };
  });
  return {
    get current() {
      return view;
    },
  };
}

/** The main process cannot unpack a picture, so this window cuts out what the players may see of a map's. */
export function cutForPlayers(backend: Backend): void {
  let failedKey = '';
  follow(backend, ['app', 'players'], 0, async () => {
    const status = await backend.read('players.status', {});
    const wanted = status.kind === 'done' ? status.result.cutWanted : null;
    if (!wanted || wanted.key === failedKey) return;
    try {
      const cut = await cutPicture(await loadPicture(backend, wanted.picture.imageId), wanted);
      const outcome = await backend.read('players.cut', cut);
      if (outcome.kind === 'failed') throw new Error(outcome.failure.message);
    } catch (error) {
      failedKey = wanted.key;
      backend.notice = { tone: 'failure', text: `The players’ map has no picture. ${failureOf(error).message}` };
    }
  });
}
