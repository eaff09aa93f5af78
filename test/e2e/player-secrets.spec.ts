import type { Page } from '@playwright/test';
import { call, upload } from './calls.ts';
import { expect, test } from './harness.ts';

const MARKER = 'Xyzzy';
const secret = (kind: string) => `${MARKER} ${kind}`;
const ALL_ON = { clock: true, map: true, order: true, rolls: true, diceBar: true };

/** Opens the players' window, and keeps every byte that the server gives it. */
async function playersWindow(gm: Page) {
  const { address } = await call(gm, 'players.open', {});
  const page = await gm.context().newPage();
  const files: Promise<string>[] = [];
  const asked: string[] = [];
  page.on('response', (response) => {
    const { protocol, pathname } = new URL(response.url());
    if (protocol !== 'http:') return;
    asked.push(pathname);
    if (pathname !== '/player-events') files.push(response.body().then(String, () => ''));
  });
  // A stream that never ends has no body to ask for, so it is copied as it is read.
  await page.addInitScript(`{
    const plainFetch = fetch;
    window.streamed = '';
    window.fetch = async (...request) => {
      const response = await plainFetch(...request);
      const copy = new WritableStream({ write: (text) => void (window.streamed += text) });
      response.clone().body.pipeThrough(new TextDecoderStream()).pipeTo(copy).catch(() => {});
      return response;
    };
  }`);
  await page.goto(address ?? '');
  const streamed = () => page.evaluate<string>('window.streamed');
  await expect.poll(streamed).toContain('"blank"');
  const updates = async () =>
    [...(await streamed()).matchAll(/^data: (.*)\n/gm)].map(([, json]) => JSON.parse(json ?? ''));
  return {
    page,
    asked,
    streamed,
    updates,
    token: new URL(address ?? '').hash.replace('#token=', ''),
    view: async () => Object.assign({}, ...(await updates())),
    bytes: async () => [await streamed(), ...(await Promise.all(files))].join('\n'),
  };
}

test('no secret is in any byte that the players’ window is sent', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await expect(page.getByRole('heading').first()).toBeVisible();
  await call(page, 'app.new', { name: secret('campaign'), ruleset: 'classic-d20' });
  const players = await playersWindow(page);
  await call(page, 'players.switch', ALL_ON);

  const blank = { grid: { shape: 'square', shift: null }, columns: 9, rows: 5, terrain: 'plains' } as const;
  const { mapId } = await call(page, 'map.create', { name: secret('map'), blank });
  const at = (col: number, row: number) => ({ mapId, col, row });
  const keyed = { notes: secret('cell notes'), secret: secret('cell secret') };
  const hidden = { label: secret('label'), features: [secret('feature')], ...keyed };
  await call(page, 'map.resetFog', { mapId });
  await call(page, 'map.editCell', { ...at(8, 2), ...hidden, terrain: secret('terrain'), region: secret('region') });
  await call(page, 'map.editCell', { ...at(3, 1), ...hidden, concealed: true });
  await call(page, 'map.editCell', { ...at(3, 2), ...keyed, label: 'Old well' });
  await call(page, 'map.create', { name: secret('inner map'), inside: at(3, 2) });
  const way = [7, 8, 9].map((col) => ({ col, row: 4 }));
  await call(page, 'map.drawPath', { mapId, cells: way, kind: secret('kind'), label: secret('path') });
  await call(page, 'mark.create', { cell: at(2, 1), label: secret('held-back mark'), shown: false });
  await call(page, 'mark.create', { cell: at(8, 2), label: 'Gold here', isTrue: false, secret: secret('mark') });

  const soon = { kind: 'after', seconds: 60 } as const;
  await call(page, 'timer.save', { label: secret('timer'), note: secret('timer note'), when: soon, hidden: true });
  await call(page, 'timer.save', { label: secret('later'), when: { ...soon, seconds: 1e7 }, hidden: true });
  await call(page, 'progress.save', { name: secret('progress'), segments: 2, every: 60, hidden: true });
  await call(page, 'note.add', { name: secret('note'), text: secret('note text') });
  await call(page, 'rumour.create', { text: secret('rumour'), secret: secret('truth') });
  await call(page, 'handout.create', { title: secret('handout'), text: secret('handout text') });
  const { id: caseId } = await call(page, 'case.open', { name: secret('case') });
  await call(page, 'case.edit', { id: caseId, secret: secret('culprit'), hidden: true });
  await call(page, 'clue.add', { caseId, name: secret('clue') });
  const { id: prepared } = await call(page, 'prepared.add', { name: secret('ambush'), cell: at(8, 2) });
  await call(page, 'prepared.edit', { id: prepared, text: secret('ambush text'), notes: secret('ambush notes') });
  const { id: npc } = await call(page, 'character.create', { role: 'npc', name: secret('true name'), from: 'plain' });
  await call(page, 'npc.edit', { id: npc, want: secret('want'), secret: secret('dossier') });
  for (const { id } of await call(page, 'character.list', { templates: false })) {
    await call(page, 'character.edit', { id, notes: secret('sheet notes') });
  }

  await call(page, 'party.put', at(2, 2));
  await call(page, 'travel.move', { to: '0302' });
  await call(page, 'clock.spend', { seconds: 600 });
  await expect.poll(players.streamed).toContain('Old well');
  await call(page, 'players.show', {
    title: 'A letter',
    text: [
      `---\nauthor: ${secret('front matter')}\n---`,
      `Come to [[${secret('link')}|the mill]] by [night](https://example.com/${MARKER}). ![[${MARKER}.png]]`,
      `> [!secret]\n> ${secret('passage')}`,
    ].join('\n\n'),
  });
  await expect(players.page.getByText('Come to the mill by night.')).toBeVisible();
  await call(page, 'players.takeDown', {});

  const stranger = { creatureId: npc, name: secret('true name'), count: 1 };
  const lurkers = { creatureId: null, name: secret('lurker'), count: 2, side: secret('side') };
  await call(page, 'fight.bringIn', { joining: [stranger, lurkers] });
  const fighters = (await call(page, 'fight.view', {}))?.fighters ?? [];
  const lurking = fighters.filter(({ name }) => name.includes('lurker')).map(({ id }) => id);
  await call(page, 'players.mask', { ids: [npc], alias: 'The stranger' });
  await call(page, 'players.mask', { ids: lurking, seen: 'hidden' });
  for (const { id } of fighters) await call(page, 'character.edit', { id, tracks: { hp: 500 } });
  const pc = fighters.find(({ offers }) => offers.some(({ id }) => id === 'attack'))?.id ?? 0;
  await call(page, 'roster.act', { ids: [npc, ...lurking], action: 'monster_attack', target: pc });
  await expect(players.page.getByText('The stranger').first()).toBeVisible();
  for (const target of [npc, ...lurking]) await call(page, 'roster.act', { ids: [pc], action: 'attack', target });
  await call(page, 'roster.duplicate', { ids: [npc] });
  for (let turn = 0; turn <= fighters.length; turn++) await call(page, 'roster.nextTurn', {});
  await expect.poll(async () => (await players.view()).order.round).toBeGreaterThan(1);
  await call(page, 'fight.end', {});
  await call(page, 'dice.roll', { dice: '1d6+70000' });
  await expect.poll(players.streamed).toMatch(/"total":7000\d/);

  const log = await call(page, 'log.view', { lines: 500 });
  for (const kind of ['timer', 'true name', 'lurker']) expect(JSON.stringify(log)).toContain(secret(kind));
  const bytes = await players.bytes();
  expect(bytes).toContain('Gold here');
  expect(bytes.match(new RegExp(`.{0,60}${MARKER}.{0,30}`, 'gi'))).toBeNull();
  expect(players.asked.filter((path) => !/^\/(player\.html|player-events|assets\/.*|favicon.*)$/.test(path))).toEqual(
    [],
  );
});

/** A PNG of 100-pixel squares: the three in its top left corner are green, and the rest red. */
function twoColours(page: Page) {
  return page.evaluate<string>(`{
    const canvas = Object.assign(document.createElement('canvas'), { width: 500, height: 300 });
    const pen = canvas.getContext('2d');
    pen.fillStyle = '#f00';
    pen.fillRect(0, 0, 500, 300);
    pen.fillStyle = '#0f0';
    pen.fillRect(0, 0, 200, 200);
    pen.fillStyle = '#f00';
    pen.fillRect(100, 100, 100, 100);
    canvas.toDataURL().split(',')[1];
  }`);
}

/** A red pixel counts however transparent it is. */
function coloursIn(page: Page, url: string) {
  return page.evaluate<{ red: number; green: number }>(`(async () => {
    const data = Uint8Array.from(atob(${JSON.stringify(url.split(',')[1])}), (letter) => letter.charCodeAt(0));
    const { image } = await new ImageDecoder({ data, type: '${/image\/\w+/.exec(url)?.[0]}' }).decode();
    const pixels = new Uint8Array(image.allocationSize());
    await image.copyTo(pixels);
    const reds = image.format.startsWith('BGR') ? 2 : 0;
    if (!/^(BGR|RGB)/.test(image.format)) throw new Error(image.format);
    const count = { red: 0, green: 0 };
    for (let at = 0; at < pixels.length; at += 4) {
      if (pixels[at + reds] > pixels[at + 1] + 20) count.red++;
      else if (pixels[at + 1] > 200 && pixels[at + 3] > 200) count.green++;
    }
    return count;
  })()`);
}

test('the covered pixels of a picture map are never sent', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await expect(page.getByRole('heading').first()).toBeVisible();
  await call(page, 'app.new', { name: 'Scans', ruleset: 'classic-d20', kit: false });
  const scan = await twoColours(page);
  const { mapId } = await call(page, 'picture.import', {
    name: 'The scan',
    grid: { shape: 'square', shift: null },
    naming: { style: 'digits' },
    extent: { from: { col: 0, row: 0 }, to: { col: 4, row: 2 } },
    toMap: [0.016, 0, 0, 0.016, -0.8, -0.8],
    ground: 'plains',
    tint: 0,
    image: { ...upload('scan.png', Buffer.from(scan, 'base64')), width: 500, height: 300 },
  });
  await call(page, 'map.configure', { mapId, lifting: 'hand' });
  await call(page, 'party.put', { mapId, col: 0, row: 0 });
  await call(page, 'map.resetFog', { mapId });
  const edit = (col: number, row: number, change: object) => call(page, 'map.editCell', { mapId, col, row, ...change });
  for (const [col, row] of [
    [0, 0],
    [1, 0],
    [0, 1],
  ] as const)
    await edit(col, row, { fog: 'seen' });
  await edit(1, 1, { fog: 'visited', concealed: true });

  expect((await coloursIn(page, `data:image/png;base64,${scan}`)).red).toBe(120_000);

  const players = await playersWindow(page);
  await call(page, 'players.switch', { map: true });
  async function squaresShown() {
    const { mapPicture } = await players.view();
    return mapPicture && Math.round((await coloursIn(page, mapPicture.url)).green / 100 ** 2);
  }
  await expect.poll(squaresShown).toBe(3);
  await edit(1, 0, { fog: 'unknown' });
  await expect.poll(squaresShown).toBe(2);

  const sent = (await players.updates()).flatMap(({ mapPicture }) => mapPicture?.url ?? []);
  expect(sent).toHaveLength(2);
  for (const url of sent) expect((await coloursIn(page, url)).red).toBe(0);
  expect(await players.bytes()).not.toContain(scan.slice(100, 200));
});

test('the players’ window can run no command, and hears nothing meant for the GM', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await expect(page.getByRole('heading').first()).toBeVisible();
  await call(page, 'app.sample', {});
  const { page: window, token } = await playersWindow(page);
  const statusOf = (path: string, bearer: string, body?: object) =>
    window.evaluate<number>(
      `fetch('${path}', ${JSON.stringify({
        method: body ? 'POST' : 'GET',
        headers: { Authorization: `Bearer ${bearer}` },
        body: body && JSON.stringify(body),
      })}).then(({ status }) => status)`,
    );

  const before = await call(page, 'history.view', {});
  expect(await statusOf('/call', token, { name: 'dice.roll', input: { dice: 'd6' } })).toBe(401);
  expect(await statusOf('/call', token, { name: 'players.status', input: {} })).toBe(401);
  expect(await statusOf('/events', token)).toBe(401);
  expect(await statusOf('/player-events', 'another')).toBe(401);
  const socketOpens = `new Promise((tell) => Object.assign(new WebSocket('ws://' + location.host + '/changes', '${token}'),
    { onopen: () => tell(true), onclose: () => tell(false) }))`;
  expect(await window.evaluate(socketOpens)).toBe(false);
  expect(await call(page, 'history.view', {})).toEqual(before);
  expect(
    await window.evaluate(`[window.sixwatch, window.opener, sessionStorage.token, localStorage.token].filter(Boolean)`),
  ).toEqual([]);
});
