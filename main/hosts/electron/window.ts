import { join } from 'node:path';
import { BrowserWindow, protocol, session, shell, type IpcMainInvokeEvent } from 'electron';
import { pageAt } from '../pages.ts';

const SCHEME = 'app';
export const PAGE = `${SCHEME}://sixwatch/`;
export const CONFINED = { contextIsolation: true, sandbox: true, nodeIntegration: false, spellcheck: false };

/** A scheme of its own gives the page an origin and a policy, which file:// would not. Call it before `ready`. */
export function declareScheme(): void {
  // The reader of PDFs fetches its fonts from the page's own folder.
  const privileges = { standard: true, secure: true, supportFetchAPI: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

function confineSession(rendererFolder: string): void {
  const own = session.defaultSession;
  own.protocol.handle(SCHEME, async ({ url }) => {
    const { body, ...head } = await pageAt(rendererFolder, new URL(url).pathname);
    return new Response(body, head);
  });
  own.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  own.setPermissionCheckHandler(() => false);
  // Chromium fetches a dictionary for each language that is set, even where spell checking is off.
  own.setSpellCheckerLanguages([]);
  own.setSpellCheckerEnabled(false);
}

function openOutside(url: string): void {
  if (!/^https?:\/\//i.test(url)) return;
  shell.openExternal(url).catch((error: unknown) => console.error(`The link could not be opened: ${String(error)}`));
}

/** Makes the GM's window, hidden until its page is drawn. `built` is the folder of the build. */
export function createWindow(built: string): BrowserWindow {
  confineSession(join(built, 'renderer'));
  const window = new BrowserWindow({
    title: 'Sixwatch',
    width: 1280,
    height: 720,
    useContentSize: true,
    show: false,
    webPreferences: { ...CONFINED, preload: join(built, 'electron', 'preload.cjs') },
  });
  window.once('ready-to-show', () => window.show());
  window.on('page-title-updated', (event) => event.preventDefault());
  window.webContents.on('will-navigate', (event) => {
    event.preventDefault();
    openOutside(event.url);
  });
  window.webContents.setWindowOpenHandler(({ url }) => {
    openOutside(url);
    return { action: 'deny' };
  });
  return window;
}

export function isOwnPage(window: BrowserWindow, { sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return sender === window.webContents && senderFrame?.parent === null && senderFrame.url.startsWith(PAGE);
}
