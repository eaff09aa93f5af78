import type { Backend } from '../../backend/backend.svelte.ts';
import { live } from '../../backend/live.svelte.ts';
import { watchPlayerStatus } from '../../backend/players.svelte.ts';

let names = $state.raw<Record<number, string>>({});

/** The alias or letter by which the players know a fighter, while their window is open. */
export const calledByPlayers = (id: number): string | undefined => names[id];

/** Keeps `calledByPlayers` up to date while the calling component lives. */
export function followPlayersNames(backend: Backend): void {
  const status = watchPlayerStatus(backend);
  const query = live('players.names', () => (status.current?.windows ? {} : null));
  $effect.pre(() => {
    names = query.value ?? {};
    return () => (names = {});
  });
}
