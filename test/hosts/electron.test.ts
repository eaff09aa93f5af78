import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { newCampaign } from '../../main/commands/scripting.ts';
import { electronStandIn } from './electron-stand-in.ts';
import { temporaryFolder } from './folder.ts';

const eventually = (read) => expect.poll(read, { timeout: 20_000 });

function aCampaign() {
  const path = join(temporaryFolder(), 'The moor.sixwatch');
  newCampaign(path, { sample: 'paramo' });
  return path;
}

/** Loads the real main process, with the real core, over the stand-in. */
async function load(electron, args) {
  const { argv } = process;
  vi.stubEnv('SIXWATCH_HOME', temporaryFolder());
  process.argv = ['sixwatch', '--some-switch', ...args];
  onTestFinished(() => {
    electron.app.emit('will-quit');
    process.argv = argv;
    vi.unstubAllEnvs();
  });
  await import('../../main/hosts/electron/main.ts');
}

async function start({ args = [], beforeReady = (_app) => {} } = {}) {
  const electron = electronStandIn();
  await load(electron, args);
  beforeReady(electron.app);
  electron.becomeReady();
  await eventually(() => electron.windows[0]?.loadURL.mock.calls.length).toBe(1);

  const [window] = electron.windows;
  const ownPage = { sender: window.webContents, senderFrame: { parent: null, url: window.loadURL.mock.lastCall[0] } };
  const answer = electron.ipcMain.handle.mock.lastCall[1];
  const call = (name, input = {}) => answer(ownPage, { name, input });
  return {
    ...electron,
    window,
    ownPage,
    answer,
    call,
    openPath: async () => (await call('app.state')).result.open?.path,
    events: () => window.webContents.send.mock.calls.map(([, event]) => event),
    menuItem: (label) => window.menu.flatMap((menu) => menu.submenu ?? []).find((item) => item.label === label),
  };
}

describe('the window', () => {
  it('is isolated and sandboxed, with 1280 × 720 of content', async () => {
    expect((await start()).window.options).toMatchObject({
      width: 1280,
      height: 720,
      useContentSize: true,
      webPreferences: { contextIsolation: true, sandbox: true, nodeIntegration: false },
    });
  });

  it('gets its page from a scheme of its own, under the content security policy', async () => {
    const { session, protocol, ownPage } = await start();
    const [scheme, servePage] = session.defaultSession.protocol.handle.mock.lastCall;
    expect(ownPage.senderFrame.url).toBe(`${scheme}://sixwatch/`);
    expect(protocol.registerSchemesAsPrivileged.mock.lastCall[0]).toMatchObject([{ scheme }]);
    const response = await servePage(new Request(ownPage.senderFrame.url));
    expect(response.headers.get('content-security-policy')).toContain("default-src 'none'");
  });

  it('never navigates or opens another, and hands only web links to the browser', async () => {
    const { window, shell } = await start();
    const onNewWindow = window.webContents.setWindowOpenHandler.mock.lastCall[0];
    for (const url of ['https://rules.test/a', 'file:///notes.txt', 'mailto:gm@rules.test']) {
      const navigation = { url, preventDefault: vi.fn() };
      window.webContents.emit('will-navigate', navigation);
      expect(navigation.preventDefault).toHaveBeenCalled();
      expect(onNewWindow({ url })).toEqual({ action: 'deny' });
    }
    expect(shell.openExternal.mock.calls.flat()).toEqual(['https://rules.test/a', 'https://rules.test/a']);
  });

  it('is granted no permission, and fetches no dictionary', async () => {
    const own = (await start()).session.defaultSession;
    const answer = vi.fn();
    own.setPermissionRequestHandler.mock.lastCall[0](null, 'media', answer);
    expect(answer).toHaveBeenCalledWith(false);
    expect(own.setPermissionCheckHandler.mock.lastCall[0]()).toBe(false);
    expect(own.setSpellCheckerLanguages).toHaveBeenCalledWith([]);
  });

  it('is the only sender that is answered', async () => {
    const { answer, ownPage, call } = await start();
    expect(await call('app.state')).toMatchObject({ kind: 'done', result: { native: true } });
    for (const stranger of [
      { sender: {} },
      { senderFrame: null },
      { senderFrame: { parent: null, url: 'app://sixwatch.elsewhere.test/' } },
      { senderFrame: { ...ownPage.senderFrame, parent: {} } },
    ]) {
      expect(() => answer({ ...ownPage, ...stranger }, { name: 'app.state' })).toThrow('only its own page');
    }
  });

  it('hears of each change, and is titled after the campaign', async () => {
    const { call, events, window } = await start({ args: [aCampaign()] });
    await call('campaign.rename', { name: 'High moor' });
    expect(events()).toContainEqual(expect.objectContaining({ kind: 'changed' }));
    expect(window.title).toBe('High moor · Sixwatch');
  });
});

describe('a double-clicked campaign', () => {
  it('opens from a file: address', async () => {
    const path = aCampaign();
    expect(await (await start({ args: [pathToFileURL(path).href] })).openPath()).toBe(path);
  });

  it('opens where macOS names it before the app is ready', async () => {
    const path = aCampaign();
    const { openPath } = await start({ beforeReady: (app) => app.emit('open-file', { preventDefault() {} }, path) });
    expect(await openPath()).toBe(path);
  });

  it('is passed from a second instance to the first, which comes forward', async () => {
    const path = aCampaign();
    const first = await start();
    const second = electronStandIn();
    second.app.requestSingleInstanceLock.mockReturnValue(false);
    await load(second, [path]);
    expect(second.app.quit).toHaveBeenCalled();

    first.app.emit('second-instance', {}, [], '/', second.app.requestSingleInstanceLock.mock.lastCall[0]);
    await eventually(first.openPath).toBe(path);
    expect(first.window.restore).toHaveBeenCalled();
  });

  it('that is no campaign is reported to the page', async () => {
    const path = join(temporaryFolder(), 'notes.sixwatch');
    writeFileSync(path, 'Only notes.');
    const { events } = await start({ args: [path] });
    expect(events()).toContainEqual({ kind: 'failed', failure: expect.objectContaining({ code: 'unreadable' }) });
  });
});

describe('the menu', () => {
  it('leaves opening and closing to the page, which first saves what is half typed', async () => {
    const path = aCampaign();
    const { dialog, menuItem, openPath, call, events } = await start();
    expect(menuItem('Close campaign').enabled).toBe(false);
    dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: [path] });
    await call('app.pick');
    expect(await openPath()).toBe(path);
    await eventually(() => menuItem('Close campaign').enabled).toBe(true);
    for (const item of [menuItem('Open…'), menuItem('Close campaign'), menuItem('Open recent').submenu[0]])
      item.click();
    expect(events().filter(({ kind }) => kind === 'menu')).toEqual([
      { kind: 'menu', item: 'open' },
      { kind: 'menu', item: 'close' },
      { kind: 'menu', item: 'open', path },
    ]);
  });

  it('closes the campaign when Windows ends the session', async () => {
    const { window, openPath } = await start({ args: [aCampaign()] });
    window.emit('session-end');
    expect(await openPath()).toBeUndefined();
  });

  it('leaves New, Print, Undo and Redo to the page', async () => {
    const { menuItem, events } = await start();
    for (const label of ['New campaign…', 'Print…', 'Undo', 'Redo']) menuItem(label).click(null, null, {});
    expect(events().map(({ item }) => item)).toEqual(['new', 'print', 'undo', 'redo']);
  });

  it('undoes only text at a key press, since the page has had the key first', async () => {
    const { menuItem, events, window } = await start();
    menuItem('Undo').click(null, null, { triggeredByAccelerator: true, metaKey: true });
    expect(window.webContents.undo).toHaveBeenCalledOnce();
    expect(events()).toEqual([]);
    expect(menuItem('Undo').registerAccelerator).toBe(false);
  });
});

it('a PDF is written where the GM picks, and not at all if they cancel', async () => {
  const filePath = join(temporaryFolder(), 'sheets.pdf');
  const { call, dialog, window } = await start({ args: [aCampaign()] });
  await call('app.settings', { paper: 'Letter' });
  dialog.showSaveDialog.mockResolvedValueOnce({ canceled: true, filePath: '' });
  expect((await call('app.savePdf', { name: 'Sheets' })).result).toEqual({ path: null });

  dialog.showSaveDialog.mockResolvedValueOnce({ canceled: false, filePath });
  expect((await call('app.savePdf', { name: 'Sheets' })).result).toEqual({ path: filePath });
  expect(readFileSync(filePath, 'utf8')).toBe('%PDF');
  expect(window.webContents.printToPDF.mock.calls).toEqual([
    [{ pageSize: 'Letter', preferCSSPageSize: true, printBackground: true }],
  ]);
});

it('the preload offers calling and listening, and nothing of Electron', async () => {
  const { contextBridge, ipcRenderer } = electronStandIn();
  await import('../../main/hosts/electron/preload.ts');
  const [name, bridge] = contextBridge.exposeInMainWorld.mock.lastCall;
  expect([name, Object.keys(bridge)]).toEqual(['sixwatch', ['call', 'listen']]);

  bridge.call({ name: 'app.state' });
  expect(ipcRenderer.invoke).toHaveBeenCalledWith('sixwatch:call', { name: 'app.state' });
  const listener = vi.fn();
  const stop = bridge.listen(listener);
  ipcRenderer.emit('sixwatch:event', { sender: ipcRenderer }, { kind: 'app' });
  stop();
  ipcRenderer.emit('sixwatch:event', { sender: ipcRenderer }, { kind: 'app' });
  expect(listener.mock.calls).toEqual([[{ kind: 'app' }]]);
});

describe('the players’ window', () => {
  async function opened(...otherDisplays) {
    const host = await start({ args: [aCampaign()] });
    host.displays.push(...otherDisplays);
    expect((await host.call('players.open')).result).toEqual({ address: null });
    const players = host.windows[1];
    return { ...host, players, sent: () => players.webContents.send.mock.calls };
  }

  it('is sandboxed, with a preload of its own and no menu, and goes nowhere', async () => {
    const { players, shell } = await opened();
    expect(players.options.webPreferences).toMatchObject({
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      preload: expect.stringMatching(/player-preload\.cjs$/),
    });
    expect(players.loadURL).toHaveBeenCalledWith('app://sixwatch/player.html');
    expect(players.removeMenu).toHaveBeenCalled();
    const leaving = { url: 'app://sixwatch/', preventDefault: vi.fn() };
    players.webContents.emit('will-navigate', leaving);
    expect(leaving.preventDefault).toHaveBeenCalled();
    expect(players.webContents.setWindowOpenHandler.mock.lastCall[0](leaving)).toEqual({ action: 'deny' });
    expect(shell.openExternal).not.toHaveBeenCalled();
  });

  it('stays without a menu when the GM’s changes', async () => {
    const { players, call, menuItem } = await opened();
    await call('app.close');
    await eventually(() => menuItem('Close campaign').enabled).toBe(false);
    expect(players.menu).toBeNull();
  });

  it('is refused every call, and hears only the players’ view', async () => {
    const { players, answer, ownPage, call, sent } = await opened();
    expect(() => answer({ ...ownPage, sender: players.webContents }, { name: 'app.state' })).toThrow('its own page');
    await call('players.switch', { clock: true });
    await eventually(() => sent().length).toBe(2);
    expect(sent()).toMatchObject([
      ['sixwatch:player-update', { clock: null }],
      ['sixwatch:player-update', { clock: { day: 1 } }],
    ]);
    players.webContents.emit('did-finish-load');
    expect(sent()[2][1]).toMatchObject({ blank: false, clock: { day: 1 } });
    expect((await call('players.status')).result.windows).toBe(1);
  });

  it('fills another display if there is one, and leaves and takes full screen', async () => {
    const bounds = { x: 1440, y: 0, width: 1920, height: 1080 };
    const { players, call } = await opened({ id: 2, bounds });
    expect(players.options).toMatchObject({ ...bounds, fullscreen: true });
    players.webContents.emit('before-input-event', {}, { type: 'keyDown', key: 'Escape' });
    expect(players.isFullScreen()).toBe(false);
    await call('players.fullScreen');
    expect(players.isFullScreen()).toBe(true);
  });

  it('opens once, and closes with the GM’s', async () => {
    const { windows, window, players, call } = await opened();
    await call('players.open');
    expect([windows.length, players.isFullScreen()]).toEqual([2, false]);
    window.close();
    expect((await call('players.status')).result.windows).toBe(0);
    expect((await call('players.fullScreen')).failure.message).toBe('The players’ window is not open.');
  });

  it('has a preload that only listens, and keeps what came before the page did', async () => {
    const { contextBridge, ipcRenderer } = electronStandIn();
    await import('../../main/hosts/electron/player-preload.ts');
    const [name, bridge] = contextBridge.exposeInMainWorld.mock.lastCall;
    expect([name, Object.keys(bridge)]).toEqual(['sixwatchPlayer', ['listen']]);
    ipcRenderer.emit('sixwatch:player-update', { sender: ipcRenderer }, { blank: false, clock: null });
    ipcRenderer.emit('sixwatch:player-update', { sender: ipcRenderer }, { blank: true });
    const listener = vi.fn();
    bridge.listen(listener);
    expect(listener.mock.calls).toEqual([[{ blank: true, clock: null }]]);
  });
});
