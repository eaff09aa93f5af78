import { describe, expect, it } from 'vitest';
import { knownStretches } from '../../main/commands/players/map.ts';
import { listRulesets } from '../../main/commands/scripting.ts';
import { cellAt, cellKey } from '../../shared/grid.ts';
import { EMPTY_PLAYER_VIEW } from '../../shared/views/player.ts';
import { BRAWL, underOwnRules } from '../commands/own-rules.ts';
import { aFight, ALL_ON, watched } from './support.ts';

const UNARMED = 2;
const GRID = { shape: 'square', shift: null } as const;
const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

it('starts with everything hidden', async () => {
  const { view, run } = await watched();
  await run('dice.roll', { dice: 'd6' });
  expect(await view()).toEqual(EMPTY_PLAYER_VIEW);
  await run('players.switch', { diceBar: true });
  expect((await view()).rolls).toEqual([]);
});

it('leaves off a number that would tell of unseen others, and never gives another', async () => {
  const { run, byDefaults, named, names, view, bytes } = await aFight('fifth');
  await byDefaults('roster.join', { text: '4 goblins' });
  const ids = await Promise.all([1, 2, 3, 4].map(async (number) => (await named(`Goblin ${number}`)).id));
  const goblins = async () => (await names()).filter((name) => /^(Goblin|Shape)/.test(name)).sort();
  const mask = (numbers, change) => run('players.mask', { ids: numbers.map((number) => ids[number - 1]), ...change });

  await byDefaults('fight.act', { actor: ids[3], action: 'attack' });
  expect(await goblins()).toEqual(['Goblin']);
  expect((await view()).rolls[0].who).toBe('Goblin');
  await mask([4], { seen: 'shown' });
  expect(await bytes()).not.toMatch(/Goblin \d/);

  await mask([1, 2], { seen: 'shown' });
  expect(await goblins()).toEqual(['Goblin 1', 'Goblin 2', expect.stringMatching(/^Goblin [J-Z]$/)]);
  await mask([3], { seen: 'shown' });
  expect(await goblins()).toEqual(['Goblin 1', 'Goblin 2', 'Goblin 3', 'Goblin 4']);
  await mask([2, 3, 4], { seen: 'hidden' });
  await mask([1, 2, 3, 4], { alias: 'Shape' });
  expect(await goblins()).toEqual(['Shape']);
  await mask([1], { alias: 'Shape of 1912' });
  expect(await goblins()).toEqual(['Shape of 1912']);
});

it.each(['fight.end', 'fight.park', 'fight.remove'])('keeps the names in the rolls through %s', async (command) => {
  const { byDefaults, named, view } = await aFight('classic-d20');
  await byDefaults('roster.join', { text: '3 goblins' });
  const ids = await Promise.all([3, 2, 1].map(async (number) => (await named(`Goblin ${number}`)).id));
  for (const actor of ids) await byDefaults('fight.act', { actor, action: 'monster_attack' });
  const rollers = async () => (await view()).rolls.flatMap(({ who, throws }) => [who, throws[0].who]);
  const before = await rollers();
  expect([...new Set(before)]).toEqual(['Goblin 3', 'Goblin 2', 'Goblin 1']);
  await byDefaults(command, command === 'fight.remove' ? { id: ids[0] } : {});
  expect(await rollers()).toEqual(before);
});

it.each(['fight.end', 'fight.park', 'roster.remove'])(
  'tells of no unseen foe in the rolls after %s',
  async (command) => {
    const { byDefaults, named, view, bytes } = await aFight('classic-d20');
    await byDefaults('roster.join', { text: '4 goblins' });
    const ids = await Promise.all([1, 2, 3, 4].map(async (number) => (await named(`Goblin ${number}`)).id));
    await byDefaults('fight.act', { actor: ids[3], action: 'monster_attack' });
    await byDefaults(command, command === 'roster.remove' ? { ids } : {});
    expect((await view()).rolls.map(({ who }) => who)).toEqual(['Goblin']);
    expect(await bytes()).not.toMatch(/Goblin \d/);
  },
);

it('tells shown foes apart, by the same names in the order and in the rolls', async () => {
  const { run, byDefaults, named, view, bytes } = await aFight('classic-d20');
  await byDefaults('roster.join', { text: '20 goblins' });
  const ids = await Promise.all(Array.from({ length: 20 }, async (_none, at) => (await named(`Goblin ${at + 1}`)).id));
  const called = async (id) => (await view()).order.fighters.find((one) => one.id === id).name;
  for (const at of [4, 2]) await byDefaults('fight.act', { actor: ids[at], action: 'monster_attack' });
  const names = [await called(ids[4]), await called(ids[2])];
  expect(names[0]).not.toBe(names[1]);
  expect((await view()).rolls.map(({ who }) => who)).toEqual(names);

  await run('players.mask', { ids: ids.slice(1), seen: 'shown' });
  expect([await called(ids[4]), await called(ids[2])]).toEqual(names);
  expect(new Set(await Promise.all(ids.slice(1).map(called))).size).toBe(19);
  expect(await bytes()).not.toMatch(/Goblin \d/);
});

describe('a roll for a side', () => {
  it.each(['hidden', 'shown'])('is not shown when a fall sets it off, with the other foe %s', async (seen) => {
    const { run, answering, view, ana, foe, lurker } = await aFight('classic-d20');
    await run('players.mask', { ids: [foe.id], seen: 'shown' });
    await run('players.mask', { ids: [lurker.id], seen });
    await run('character.edit', { id: foe.id, tracks: { hp: 1 } });
    await answering('roster.act', { ids: [ana.id], action: 'attack', target: foe.id }, [20, 1, [1, 1]]);
    expect(JSON.stringify(await run('log.view', { lines: 9 }))).toContain('tests its morale');
    expect((await view()).rolls).toMatchObject([{ throws: [{ verdict: 'a hit' }, { caption: 'damage' }] }]);
  });

  it('is shown only once all of the side are, in a GM’s own game too', async () => {
    const { run, byDefaults, named, fight } = await underOwnRules(`${BRAWL}  rally:
    do:
      - { roll: d6, at_most: count(@side) }
`);
    await run('players.switch', ALL_ON);
    await fight();
    await byDefaults('roster.join', { text: 'Lurker' });
    const rally = async () => {
      await byDefaults('roster.act', { ids: [(await named('Thug')).id], action: 'rally' });
      return (await run('players.preview')).update.rolls;
    };
    expect(await rally()).toEqual([]);
    await run('players.mask', { ids: [(await named('Lurker')).id], seen: 'shown' });
    expect(await rally()).toMatchObject([{ who: 'Thug', action: 'Rally' }]);
  });
});

describe.each(listRulesets().map(({ id }) => id))('a fight in %s', (ruleset) => {
  it('shows a foe once it acts, under its alias, and never one who is hidden', async () => {
    const { run, byDefaults, view, bytes, names, foe, lurker } = await aFight(ruleset);
    await run('players.mask', { ids: [foe.id], alias: 'A shape' });
    await run('players.mask', { ids: [lurker.id], seen: 'hidden' });
    expect(await names()).not.toContain('A shape');

    for (let move = 0; move < 14; move++) {
      const { fighters, acting } = await run('fight.view');
      const actor = fighters.find(({ id }) => id === (move === 0 ? foe.id : acting[0]));
      if (!actor) break;
      const free = actor.offers.filter(({ blocked }) => move === 0 || !blocked);
      await byDefaults('fight.act', { actor: actor.id, action: (free.find(({ targets }) => targets) ?? free[0]).id });
      expect(await names()).toContain('A shape');
    }
    const { length } = (await view()).rolls;
    if (ruleset !== 'freeform') expect(length).toBeGreaterThan(0);
    expect(await bytes()).not.toMatch(/Truename|Lurker/);
  });

  it('tells health in words', async () => {
    const { run, byDefaults, view, foe } = await aFight(ruleset);
    if (ruleset === 'freeform')
      await run('character.edit', { id: foe.id, sheet: { tracks: [{ name: 'HP', value: 8, max: 8 }] } });
    await run('players.mask', { ids: [foe.id], seen: 'shown' });
    const shown = async () => (await view()).order.fighters.find(({ id }) => id === foe.id);
    expect(await shown()).toEqual({
      id: foe.id,
      name: 'Truename',
      ally: false,
      health: 'Unhurt',
      acting: expect.any(Boolean),
    });
    await byDefaults('roster.hurt', { ids: [foe.id], amount: 1 });
    expect((await shown()).health).toMatch(/^(Scratched|Hurt|Badly hurt|Out)$/);
  });
});

describe('masks', () => {
  it('reach a roll that is up, and undo takes an appearance back', async () => {
    const { run, byDefaults, view, names, ana, foe } = await aFight('classic-d20');
    await byDefaults('fight.act', { actor: foe.id, action: 'monster_attack', target: ana.id });
    expect((await view()).rolls).toMatchObject([{ who: 'Truename', action: 'Attack', target: 'Ana' }]);
    await run('players.mask', { ids: [foe.id], alias: 'A shape' });
    expect(JSON.stringify(await view())).not.toContain('Truename');
    await run('players.mask', { ids: [foe.id], seen: 'hidden' });
    expect((await view()).rolls).toEqual([]);
    for (let step = 0; step < 3; step++) await run('history.undo');
    expect(await names()).not.toContain('Truename');
    expect((await view()).rolls).toEqual([]);
  });

  it('leave the roll open to overruling, and the alias on', async () => {
    const { run, answering, view, ana, foe } = await aFight('classic-d20');
    await answering('fight.act', { actor: foe.id, action: 'monster_attack', target: ana.id }, [true, 3]);
    await run('players.mask', { ids: [foe.id], alias: 'A shape' });
    const { key, dice } = (await run('log.view', { lines: 9 })).entries
      .flatMap(({ steps }) => steps)
      .findLast(({ kind }) => kind === 'roll');
    await run('history.overrule', { key, answer: { kind: 'faces', dice, faces: [2], by: 'hand' } });
    expect((await view()).rolls).toMatchObject([{ who: 'A shape', throws: [{ dice: [{ face: 2 }] }] }]);
  });

  it('pass to more of a kind whose fighters all share an alias, and to no others', async () => {
    const { run, byDefaults, named, names } = await aFight('classic-d20');
    const idsOf = (...called) => Promise.all(called.map(async (name) => (await named(name)).id));
    await byDefaults('roster.join', { text: '2 vampires and 2 bats' });
    const [first, second, bat] = (await run('fight.view')).fighters
      .filter(({ name }) => /^(vampire|bat)/i.test(name))
      .toSorted((a, b) => a.id - b.id);
    const [vampire, flier] = [first, bat].map(({ name }) => name.replace(/ \d$/, ''));
    await run('players.mask', { ids: [first.id, second.id], alias: 'Monk' });
    await run('players.mask', { ids: [bat.id], alias: 'Bird' });
    await byDefaults('fight.bringIn', {
      joining: [vampire, flier].map((name) => ({ creatureId: null, name, count: 1 })),
    });
    const ids = await idsOf(...[vampire, flier].flatMap((name) => [1, 2, 3].map((number) => `${name} ${number}`)));
    await run('players.mask', { ids, seen: 'shown' });
    expect(await names()).toEqual(expect.arrayContaining(['Monk 3', `${flier} 3`]));
  });

  it('stay on when a turn is only passed, and while a fight is parked', async () => {
    const { run, byDefaults, names, foe, lurker } = await aFight('classic-d20');
    for (let turn = 0; turn < 8; turn++) await byDefaults('roster.nextTurn', {});
    expect((await names()).join()).not.toMatch(/Truename|Lurker/);
    await run('players.mask', { ids: [foe.id, lurker.id], seen: 'shown', alias: 'Shape' });
    await run('fight.park');
    await run('fight.resume', { id: (await run('fight.parked'))[0].id });
    expect(await names()).toEqual(expect.arrayContaining(['Shape 1', 'Shape 2']));
  });
});

it('shows the sum that the GM’s log has, and follows an overruling', async () => {
  const { run, answering, view, ana, foe } = await aFight('classic-d20');
  await run('players.mask', { ids: [foe.id], seen: 'shown' });
  await run('character.edit', { id: foe.id, tracks: { hp: 50 } });
  await answering('roster.act', { ids: [ana.id], action: 'attack', target: foe.id }, [2]);
  const { steps } = (await run('log.view', { lines: 9 })).entries.findLast(({ text }) => text.startsWith('Ana'));
  const [roll, sum] = ['roll', 'total'].map((kind) => steps.find((step) => step.kind === kind));
  expect((await view()).rolls[0].throws).toEqual([
    { who: 'Ana', caption: '', dice: [{ die: 20, face: 2 }], total: sum?.value ?? roll.total, verdict: 'a miss' },
  ]);
  await run('history.overrule', { key: roll.key, answer: { kind: 'faces', dice: roll.dice, faces: [19], by: 'hand' } });
  expect((await view()).rolls).toMatchObject([{ throws: [{ verdict: 'a hit' }, { caption: 'damage' }] }]);
});

describe('a public roll', () => {
  /** What is shown of the action of someone with a plain sheet, on these answers. */
  async function shown(ruleset, move, script) {
    const { run, answering, view } = await watched(ruleset);
    const { id } = await run('character.create', { role: 'pc', name: 'Ana', from: 'plain' });
    await run('players.switch', ALL_ON);
    await answering('character.act', { actor: id, ...move }, script);
    return (await view()).rolls[0].throws.map(({ caption, verdict }) => [caption, verdict]);
  }

  it.each([
    ['infinity', { action: 'challenge' }, [[10, 1]], ['', 'a success']],
    ['infinity', { action: 'challenge' }, [[4, 1]], ['', 'a Complication']],
    ['infinity', { action: 'challenge' }, [[1, 10]], ['', 'a failure']],
    ['zombie-run', { action: 'test' }, [5], ['', 'a success']],
    ['zombie-run', { action: 'test' }, [1], ['', 'a critical failure']],
    ['warped', { action: 'takeWound' }, [20], ['damage tolerance', 'stands']],
    ['warped', { action: 'takeWound' }, [1], ['damage tolerance', 'falls']],
  ])('has its caption and verdict in %s: %j on %j', async (ruleset, move, script, words) => {
    expect(await shown(ruleset, move, script)).toEqual([words]);
  });

  it('counts the roller’s own penalties', async () => {
    const { run, answering, view, ana, foe } = await aFight('minimal-d6');
    await run('character.edit', { id: ana.id, items: [] });
    await run('character.edit', { id: foe.id, sheet: { hp: 50 } });
    await answering('roster.act', { ids: [ana.id], action: 'attack', target: foe.id }, [4]);
    expect((await view()).rolls[0].throws).toMatchObject([{ dice: [{ face: 4 }], total: 4 - UNARMED }]);
  });

  it('counts what is added after a choice', async () => {
    const { run, byDefaults, answering, view, ana, foe } = await aFight('minimal-d6');
    await run('character.edit', { id: ana.id, sheet: { specials: ['parry'] } });
    const dagger = { name: 'Dagger', kind: 'weapon', count: 1, equipped: true, values: { build: 'light' } };
    await byDefaults('character.edit', { id: ana.id, items: [dagger] });
    await run('character.edit', { id: foe.id, sheet: { hp: 50 } });
    const attack = { ids: [ana.id], action: 'attack', target: foe.id, inputs: { modifier: 2 } };
    await answering('roster.act', attack, [3, 'strike']);
    expect((await view()).rolls[0].throws).toMatchObject([{ total: 5 }]);
  });
});

it('sends no secret roll', async () => {
  const { run, byDefaults, ada, fight } = await underOwnRules(`${BRAWL}  sneak:
    do:
      - { roll: d6 }
  listen:
    do:
      - { roll: d8, secret: true }
`);
  await run('players.switch', ALL_ON);
  await fight();
  for (const action of ['sneak', 'listen']) await byDefaults('fight.act', { actor: (await ada()).id, action });
  expect((await run('players.preview')).update.rolls).toMatchObject([{ who: 'Ada', action: 'Sneak' }]);
});

it('sends only the parts that change, and nothing once the campaign is closed', async () => {
  const { run, sent, view } = await watched();
  await run('players.switch', ALL_ON);
  await view();
  await run('clock.spend', { seconds: 60 });
  await expect.poll(() => Object.keys(sent.at(-1))).toEqual(['clock']);
  await run('app.close');
  expect(await view()).toEqual(EMPTY_PLAYER_VIEW);
});

describe('the map', () => {
  async function aMap() {
    const table = await watched('classic-d20');
    const blank = { grid: GRID, columns: 9, rows: 5, terrain: 'swamp' };
    const { mapId } = await table.run('map.create', { name: 'Moor', blank });
    await table.run('map.resetFog', { mapId });
    await table.run('party.put', { mapId, col: 2, row: 3 });
    await table.run('players.switch', { map: true });
    return { ...table, mapId };
  }

  it('has a road only to the edge of what is known', async () => {
    const { run, view, mapId } = await aMap();
    const cells = [2, 3, 4, 5, 6, 7].map((col) => ({ col, row: 3 }));
    await run('map.drawPath', { mapId, cells, kind: 'road', label: '' });
    expect((await view()).map.paths).toEqual([{ kind: 'road', label: '', cells: cells.slice(0, 3) }]);
  });

  it('has a drawn line only within what is known', () => {
    const cells = [0, 1, 2, 3, 4].map((col) => ({ col, row: 0 }));
    const line = [
      { x: 0, y: 0 },
      { x: 6.4, y: 0 },
    ];
    const known = new Map([
      ['0,0', true],
      ['1,0', true],
      ['4,0', false],
    ]);
    const [stretch, ...others] = knownStretches(GRID, { kind: 'river', label: '', cells, line }, known);
    expect(others).toEqual([]);
    expect(new Set(stretch.line.map((point) => cellKey(cellAt(GRID, point))))).toEqual(new Set(['0,0', '1,0']));
  });

  it('has a lost party where it believes itself to be', async () => {
    const { run, view } = await aMap();
    await run('wayfaring.setLost', { on: true, terrain: { name: 'swamp', chance: 6 } });
    await run('travel.move', { to: '0303' });
    expect(await run('party.where')).not.toMatchObject({ col: 3, row: 3 });
    const { party, cells } = (await view()).map;
    expect(party).toEqual({ col: 3, row: 3 });
    expect(cells.map(({ fog }) => fog)).not.toContain('visited');
  });
});

it('refuses to show nothing, the GM’s own passages, a bad file or a map’s whole picture', async () => {
  const { run, refusal, view } = await watched();
  const upload = { name: 'scan.png', base64: PNG };
  expect(await refusal('players.show', { text: ' ' })).toBe('Give a text or a picture to show.');
  expect(await refusal('players.show', { text: '> [!secret]\n> A trap' })).toBe(
    'All of that text is for the GM alone.',
  );
  expect(await refusal('players.show', { upload: { ...upload, base64: 'AAAA' } })).toContain('is not a PNG');
  await run('players.show', { title: 'A view', upload });
  expect((await view()).showing.picture).toBe(`data:image/png;base64,${PNG}`);

  const cell = { col: 0, row: 0 };
  const lay = { grid: GRID, naming: { style: 'digits' }, extent: { from: cell, to: cell }, ground: 'plains', tint: 0 };
  await run('picture.import', {
    ...lay,
    name: 'Scan',
    toMap: [1, 0, 0, 1, 0, 0],
    image: { ...upload, width: 1, height: 1 },
  });
  expect((await view()).showing.picture).toBeNull();
  expect(await refusal('players.show', { upload })).toContain('That is the whole picture of Scan.');
});
