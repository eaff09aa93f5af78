import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, dialog } from 'electron';
import { failureOf } from '../../../shared/failure.ts';
import { logCrashes, logError } from '../../commands/error-log.ts';
import { homeFolder } from '../../commands/home.ts';
import { connect } from './connect.ts';
import { createWindow, declareScheme, PAGE } from './window.ts';

/** Unpackaged, the first argument that is no switch is the app itself. A Linux desktop may pass a file: address. */
function campaignIn(argv: string[]): string | undefined {
  const given = argv.slice(1).filter((arg) => !arg.startsWith('-'))[process.defaultApp ? 1 : 0];
  return given && (given.startsWith('file://') ? fileURLToPath(given) : resolve(given));
}

async function start(): Promise<void> {
  const home = homeFolder();
  logCrashes(home);
  // The single-instance lock lives in this folder, so there is one instance for each home.
  const userData = join(home, 'electron');
  mkdirSync(userData, { recursive: true });
  app.setPath('userData', userData);

  // Chromium reorders the arguments that it passes on, so a second instance sends its campaign as data.
  let campaign = campaignIn(process.argv);
  if (!app.requestSingleInstanceLock({ campaign })) return app.quit();

  // macOS names a double-clicked file before the app is ready.
  let show = (path?: string): void => void (campaign = path ?? campaign);
  app.on('open-file', (event, path) => {
    event.preventDefault();
    show(path);
  });
  app.on('second-instance', (_event, _argv, _folder, data) => show((data as { campaign?: string } | null)?.campaign));
  app.on('window-all-closed', () => app.quit());
  declareScheme();

  await app.whenReady();
  const built = resolve(import.meta.dirname, '..');
  const window = createWindow(built);
  const open = connect(window, home, built);
  show = (path) => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
    if (path) void open(path);
  };
  if (campaign) await open(campaign);
  await window.loadURL(PAGE).catch((error: unknown) => {
    // A window that is closed while it loads has not failed.
    if (!window.isDestroyed()) throw error;
  });
}

// Not awaited: Electron becomes ready only once this module has finished loading.
start().catch((error: unknown) => {
  logError(homeFolder(), 'Starting', error);
  dialog.showErrorBox('Sixwatch could not start', failureOf(error).message);
  app.exit(1);
});
