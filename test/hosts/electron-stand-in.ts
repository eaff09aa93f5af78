import { EventEmitter } from 'node:events';
import { vi } from 'vitest';

/** As much of Electron as the host uses. It notes what is asked of it, and lets a test raise its events. */
export function electronStandIn() {
  const ready = Promise.withResolvers<void>();
  const windows = [];
  const displays = [{ id: 1, bounds: { x: 0, y: 0, width: 1440, height: 900 } }];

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
    showInactive = vi.fn();
    menu = null;
    setMenu = (menu) => (this.menu = menu);
    removeMenu = vi.fn(() => (this.menu = null));
    close = () => this.emit('closed');
    getBounds = () => ({ x: 0, y: 0, width: 1280, height: 720 });
    isFullScreen = () => Boolean(this.options.fullscreen);
    setFullScreen = (on) => (this.options.fullscreen = on);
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

  /** macOS has one menu bar, which the tests read from the first window. Other systems give each window the menu. */
  function setApplicationMenu(menu) {
    for (const window of process.platform === 'darwin' ? windows.slice(0, 1) : windows) window.setMenu(menu);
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
    Menu: { buildFromTemplate: (template) => template, setApplicationMenu },
    protocol: { registerSchemesAsPrivileged: vi.fn() },
    screen: { getAllDisplays: () => displays, getDisplayMatching: () => displays[0] },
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
  return { ...electron, windows, displays, becomeReady: ready.resolve };
}
