import { app, ipcMain, Menu, type BrowserWindow } from 'electron';
import type { AppEvent, Call } from '../../../shared/protocol.ts';
import type { AppState } from '../../../shared/views/app.ts';
import { createApp, type App } from '../../commands/app.ts';
import { logError } from '../../commands/error-log.ts';
import { CALL, EVENT } from './channels.ts';
import { menuTemplate, type MenuActions } from './menu.ts';
import { nativeFor } from './native.ts';
import { playerWindowFor } from './player-window.ts';
import { isOwnPage } from './window.ts';

const REVIVE_AFTER_MS = 10_000;

/** Joins the window and the menu to the core. Returns the function that opens a campaign for the system. */
export function connect(window: BrowserWindow, home: string, built: string): (path: string) => Promise<void> {
  const players = playerWindowFor(window, built, (listener) => core.watchPlayers(listener));
  const core: App = createApp({ home, native: { ...nativeFor(window), ...players } });
  const loaded = new Promise<void>((resolve) => window.webContents.once('did-finish-load', () => resolve()));

  let revivedAt = 0;

  function send(event: AppEvent): void {
    if (!window.isDestroyed()) window.webContents.send(EVENT, event);
  }

  /** No page waits for this reply, so a failure goes to it as an event, once it can listen. */
  async function callUnasked(call: Call): Promise<void> {
    const reply = await core.call(call);
    if (reply.kind === 'failed') void loaded.then(() => send({ kind: 'failed', failure: reply.failure }));
  }

  const actions: MenuActions = {
    tellWindow: (item, path) => send({ kind: 'menu', item, path }),
    editText: (step) => window.webContents[step](),
  };

  async function showMenu(): Promise<void> {
    const reply = await core.call({ name: 'app.state', input: {} });
    if (reply.kind !== 'done') return;
    const menu = Menu.buildFromTemplate(menuTemplate(reply.result as AppState, actions));
    // Elsewhere the application's menu is put on every window, the players' too.
    if (process.platform === 'darwin') Menu.setApplicationMenu(menu);
    else if (!window.isDestroyed()) window.setMenu(menu);
  }

  ipcMain.handle(CALL, (event, call: unknown) => {
    if (!isOwnPage(window, event)) throw new Error('Sixwatch answers only its own page.');
    return core.call(call);
  });
  const stopListening = core.listen((event) => {
    send(event);
    if (event.kind === 'app') void showMenu();
  });
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit' || window.isDestroyed()) return;
    logError(home, 'The window', `Its process ended: ${reason}.`);
    // A page that cannot even start would be loaded for ever.
    if (Date.now() - revivedAt > REVIVE_AFTER_MS) window.webContents.reload();
    revivedAt = Date.now();
  });
  function close(): void {
    stopListening();
    core.close();
  }
  app.on('will-quit', close);
  // Windows gives no 'will-quit' when it shuts down or logs the GM out.
  window.on('session-end', close);
  void showMenu();

  return (path) => callUnasked({ name: 'app.open', input: { path } });
}
