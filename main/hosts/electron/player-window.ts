import { join } from 'node:path';
import { BrowserWindow, screen } from 'electron';
import { Refusal } from '../../../shared/failure.ts';
import type { App, Native } from '../../commands/app.ts';
import { PLAYER_UPDATE } from './channels.ts';
import { CONFINED, PAGE } from './window.ts';

function createPlayerWindow(gm: BrowserWindow, built: string): BrowserWindow {
  const own = screen.getDisplayMatching(gm.getBounds());
  const other = screen.getAllDisplays().find(({ id }) => id !== own.id);
  const window = new BrowserWindow({
    title: 'Sixwatch: the players’ screen',
    ...(other ? { ...other.bounds, fullscreen: true } : { width: 1280, height: 720, useContentSize: true }),
    show: false,
    backgroundColor: '#000000',
    webPreferences: { ...CONFINED, preload: join(built, 'electron', 'player-preload.cjs') },
  });
  // The app's menu runs commands, and lists the GM's campaigns.
  window.removeMenu();
  // The keys stay with the GM.
  window.once('ready-to-show', () => window.showInactive());
  window.on('page-title-updated', (event) => event.preventDefault());
  window.webContents.on('will-navigate', (event) => event.preventDefault());
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  window.webContents.on('before-input-event', (_event, { type, key }) => {
    if (type !== 'keyDown') return;
    if (key === 'F11') window.setFullScreen(!window.isFullScreen());
    if (key === 'Escape') window.setFullScreen(false);
  });
  return window;
}

/** At most one players' window, which closes with the GM's. */
export function playerWindowFor(
  gm: BrowserWindow,
  built: string,
  watch: App['watchPlayers'],
): Pick<Native, 'openPlayers' | 'fullScreenPlayers'> {
  let open: BrowserWindow | null = null;
  gm.on('closed', () => open?.close());

  return {
    async openPlayers() {
      if (open) {
        if (open.isMinimized()) open.restore();
        return open.showInactive();
      }
      const window = (open = createPlayerWindow(gm, built));
      let stopWatching = (): void => undefined;
      // At each load, since a page that is reloaded needs the whole view again.
      window.webContents.on('did-finish-load', () => {
        stopWatching();
        stopWatching = watch((update) => {
          if (!window.isDestroyed()) window.webContents.send(PLAYER_UPDATE, update);
        });
      });
      window.on('closed', () => {
        stopWatching();
        open = null;
      });
      await window.loadURL(`${PAGE}player.html`);
    },

    fullScreenPlayers() {
      if (!open) throw new Refusal('forbidden', 'The players’ window is not open.');
      open.setFullScreen(!open.isFullScreen());
    },
  };
}
