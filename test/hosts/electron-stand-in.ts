import { EventEmitter } from 'node:events';
import { vi } from 'vitest';

/** As much of Electron as the host uses. It notes what is asked of it, and lets a test raise its events. */
export function electronStandIn() {
  const ready = Promise.withResolvers<void>();
  const windows = [];

  class BrowserWindow extends EventEmitter {
    title = '';
    webContents = Object.assign(new EventEmitter(), {
      send: vi.fn(),
      undo: vi.fn(),
      redo: vi.fn(),
      setWindowOpenHandler: vi.fn(),
      printToPDF: vi.fn(async () => Buffer.from('%PDF')),
    });
    loadURL = vi.fn(async () => void this.webContents.emit('did-finish-load'));
    show = vi.fn();
    focus = vi.fn();
    restore = vi.fn();
    isMinimized = () => true;
    isDestroyed = () => false;
    setTitle = (title) => (this.title = title);
    options;

    constructor(options) {
      super();
      this.options = options;
      windows.push(this);
    }
  }

  const electron = {
    BrowserWindow,
    app: Object.assign(new EventEmitter(), {
      whenReady: () => ready.promise,
      requestSingleInstanceLock: vi.fn(() => true),
      getPath: () => '/documents',
      setPath: vi.fn(),
      addRecentDocument: vi.fn(),
      quit: vi.fn(),
      exit: vi.fn(),
    }),
    dialog: { showOpenDialog: vi.fn(), showSaveDialog: vi.fn(), showErrorBox: vi.fn() },
    ipcMain: { handle: vi.fn() },
    ipcRenderer: Object.assign(new EventEmitter(), { invoke: vi.fn() }),
    contextBridge: { exposeInMainWorld: vi.fn() },
    Menu: { buildFromTemplate: (template) => template, setApplicationMenu: vi.fn() },
    protocol: { registerSchemesAsPrivileged: vi.fn() },
    session: {
      defaultSession: {
        protocol: { handle: vi.fn() },
        setPermissionRequestHandler: vi.fn(),
        setPermissionCheckHandler: vi.fn(),
        setSpellCheckerLanguages: vi.fn(),
        setSpellCheckerEnabled: vi.fn(),
      },
    },
    shell: { openExternal: vi.fn(async () => {}) },
  };

  vi.resetModules();
  vi.doMock('electron', () => electron);
  return { ...electron, windows, becomeReady: ready.resolve };
}
