import { EMPTY_PLAYER_VIEW, type PlayerBridge, type PlayerUpdate, type PlayerView } from '../../shared/views/player.ts';
import { followEvents, takeToken } from '../backend/events.ts';

declare global {
  interface Window {
    sixwatchPlayer?: PlayerBridge;
  }
}

/** Gives each new view, or null once the connection is lost. A part that has not changed is the same object. */
export function receive(listener: (view: PlayerView | null) => void): void {
  let view = EMPTY_PLAYER_VIEW;
  const heard = (update: PlayerUpdate): void => listener((view = { ...view, ...update }));
  if (window.sixwatchPlayer) window.sixwatchPlayer.listen(heard);
  else followEvents('/player-events', takeToken('playerToken'), { heard, lost: () => listener(null) });
}
