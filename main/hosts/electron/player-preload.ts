import { contextBridge, ipcRenderer } from 'electron';
import type { PlayerBridge, PlayerUpdate } from '../../../shared/views/player.ts';
import { PLAYER_UPDATE } from './channels.ts';

let view: PlayerUpdate | null = null;
const listeners: ((update: PlayerUpdate) => void)[] = [];

// Kept, because the page cannot ask for what came before it listened.
ipcRenderer.on(PLAYER_UPDATE, (_event, update: PlayerUpdate) => {
  view = { ...view, ...update };
  for (const listener of listeners) listener(update);
});

const bridge: PlayerBridge = {
  listen(listener) {
    listeners.push(listener);
    if (view) listener(view);
  },
};

contextBridge.exposeInMainWorld('sixwatchPlayer', bridge);
