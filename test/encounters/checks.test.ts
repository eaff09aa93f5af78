import { describe, expect, it } from 'vitest';
import { afterLength, shareOf } from '../../main/world/intervals.ts';
import { HOURLY_DAY, THREE_PART_DAY } from '../../shared/days.ts';
import { BY_NIGHT } from '../../shared/tables.ts';
import { HOUR, now, onTheMoor } from './support.ts';

const turns = (count) => ({ count, unit: 'turn' });

describe('the check in force', () => {
  it('comes from the cell, else its road, region or terrain, else the map', async () => {
    const gm = await onTheMoor();
    await gm.run('map.editCell', { ...gm.place, region: 'The Marches', terrain: 'swamp' });
    const narrowestFirst = [
      ['cell', '8I', '8I'],
      ['path', 'road', 'the road'],
      ['region', 'The Marches', 'The Marches'],
      ['terrain', 'swamp', 'swamp'],
    ];
    for (const [kind, target] of narrowestFirst) await gm.rule(kind, target, { chance: { in: 1, of: 8 } });
    for (const [kind, target, from] of narrowestFirst) {
      expect((await gm.here()).cell.check).toMatchObject({ chance: { from }, table: { from: 'the whole map' } });
      await gm.rule(kind, target, { chance: null });
    }
    expect((await gm.here()).cell.check.chance).toEqual({ in: 1, of: 2, from: 'the whole map' });
    const { regions, pathKinds } = await gm.run('map.rules', { mapId: gm.mapId });
    expect(regions).toContainEqual({ name: 'The Marches', cells: 1 });
    expect(pathKinds.find(({ name }) => name === 'road').cells).toBeGreaterThan(3);
  });

  it('takes a part of the day before night, and night before all day', async () => {
    const gm = await onTheMoor();
    await gm.rule('path', 'road', { part: BY_NIGHT, chance: { in: 1, of: 10 } });
    await gm.rule('path', 'road', { part: 'Midnight', chance: { in: 1, of: 4 } });
    const seen = [];
    for (let part = 0; part < 6; part++) {
      seen.push((await gm.here()).cell.check.chance.of);
      await gm.run('clock.advance', { parts: 1 });
    }
    expect(seen).toEqual([20, 20, 20, 10, 4, 10]);
    expect((await gm.here()).cell.check.covering.filter((rule) => !rule.now)).toHaveLength(2);
    const teatime = { mapId: gm.mapId, scope: { kind: 'map', target: '' }, part: 'teatime', tableId: null };
    expect(await gm.refusal('map.setRule', teatime)).toContain('The day has no part “teatime”');
  });

  it('is an inner map’s own, every two turns', async () => {
    const gm = await onTheMoor();
    const { mapId } = await gm.run('map.create', { name: 'Crypt', inside: gm.place });
    await gm.run('map.addRooms', { mapId, text: 'Porch' });
    await gm.run('party.enter', { mapId });
    expect((await gm.here()).cell.check.table).toBeNull();
    await gm.run('map.setRule', { mapId, scope: { kind: 'map', target: '' }, chance: { in: 1, of: 8 } });
    await gm.answering('stay.search', turns(4), [8, 8]);
    expect(await gm.told()).toContain('1 in 8 (the whole map); d8 8');
  });
});

describe('a search', () => {
  it('carries its time over to the next, even in another cell', async () => {
    const gm = await onTheMoor();
    await gm.checking({ every: turns(3) });
    await gm.answering('stay.search', turns(2), []);
    await gm.answering('travel.move', { to: '8H' }, [20]);
    expect((await gm.stay()).checks.next).toBe(600);
    await gm.answering('stay.search', turns(5), [20, 20]);
    expect((await gm.stay()).checks.next).toBe(1200);
  });

  it('stops at an encounter, says which rules gave it, and is carried on as a step of its own', async () => {
    const gm = await onTheMoor();
    await gm.checking({ every: turns(2) });
    const before = gm.exported();
    await gm.answering('stay.search', turns(5), [1, 5]);
    expect(await now(gm)).toContain('06:20');
    expect(await gm.told()).toMatch(/1 in 20 \(the road\).*table Páramo encounters \(the whole map\)/);
    expect((await gm.stay()).unfinished).toEqual({ kind: 'search', because: 'an encounter', left: 1800 });

    await gm.answering('stay.carryOn', {}, [7]);
    expect(await now(gm)).toContain('06:50');
    expect(await gm.told()).toContain('The encounter passes');
    expect(await gm.refusal('stay.carryOn')).toContain('No search or camp');
    await gm.run('history.undo');
    await gm.run('history.undo');
    expect(gm.exported()).toBe(before);
  });

  it('runs on when its encounter is overruled', async () => {
    const gm = await onTheMoor();
    await gm.answering('stay.search', { count: 2, unit: 'watch' }, [1, 5]);
    await gm.answering('history.overrule', { key: 'met', answer: { kind: 'value', value: 0 } }, [9]);
    expect(await now(gm)).toContain('14:00');
    expect((await gm.here()).encounter).toBeNull();
  });

  it('stops at a due event, and does not meet the forced encounter again', async () => {
    const gm = await onTheMoor();
    await gm.rule('cell', '8I', { forced: { text: 'A toll', creatures: [] } });
    await gm.run('timer.add', { label: 'Torch', seconds: HOUR });
    await gm.answering('stay.search', { count: 1, unit: 'watch' }, []);
    expect((await gm.stay()).unfinished).toMatchObject({ because: 'Torch', left: 3 * HOUR });
    await gm.answering('stay.carryOn', {}, [20]);
    expect((await gm.here()).encounter).toBeNull();
  });

  it('is never checked if the GM says so, and is refused in a fight', async () => {
    const gm = await onTheMoor();
    await gm.checking({ every: null });
    await gm.answering('stay.search', { count: 3, unit: 'watch' }, []);
    await gm.meet();
    await gm.run('fight.start');
    expect(await gm.refusal('stay.search', turns(1))).toContain('A fight is running');
  });
});

it('checks each watch of a night’s camp as night, the last too', async () => {
  const gm = await onTheMoor();
  await gm.rule('path', 'road', { part: BY_NIGHT, chance: { in: 1, of: 10 } });
  await gm.run('clock.advance', { parts: 3 });
  await gm.answering('stay.camp', { rest: 'night' }, [9, 9, 9]);
  expect((await gm.told()).match(/the road, by night/g)).toHaveLength(3);
  expect(await now(gm)).toBe('Day 2, morning 06:00');
});

it('counts watches of different lengths, and four hours as one where the day is plain hours', () => {
  const watch = { count: 1, unit: 'watch' };
  expect(afterLength(THREE_PART_DAY, 15 * HOUR, watch)).toBe(24 * HOUR);
  expect(shareOf(THREE_PART_DAY, 15 * HOUR, 21 * HOUR, watch)).toBe(0.75);
  expect(afterLength(HOURLY_DAY, HOUR, watch)).toBe(5 * HOUR);
});
