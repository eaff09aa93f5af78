import { describe, expect, it } from 'vitest';
import { body, withTables } from './support.ts';

const range = (min, max, text, more = {}) => ({ min, max, text, ...more });

describe('a table', () => {
  it('lays weights out on one die, even where they come to 66', async () => {
    const rows = [
      { text: 'Rain', weight: 60 },
      { text: 'Hail', weight: 6 },
    ];
    const gm = await withTables(body('Sky', rows, { weighted: true }));
    expect(await gm.chances(66)).toEqual([60, 6]);
    expect([await gm.roll(60), await gm.roll(61)]).toEqual(['Rain', 'Hail']);
  });

  it('adds a modifier, and takes the nearest row past either end', async () => {
    const gm = await withTables(body('Mood', ['Foul', 'Wary', 'Calm', 'Warm']));
    expect(await gm.chances(4, 2)).toEqual([0, 0, 1, 3]);
    expect(await gm.chances(4, -1)).toEqual([2, 1, 1, 0]);
    expect((await gm.answering('table.draw', { id: gm.id, modifier: 2 }, [4])).text).toBe('Warm');
    expect((await gm.log()).at(-1)).toContain('d4 4 (real dice) + modifier 2 = 6; the nearest row is at 4');
  });

  it('rolls its columns together, each by itself, or one alone', async () => {
    const rows = [
      { text: 'Red', more: ['Ox'] },
      { text: 'Blue', more: ['Eel'] },
    ];
    const gm = await withTables(
      body('Inn', rows, { columns: ['Hue', 'Beast'] }),
      body('Sign', ['The [[inn#hue]] [[Inn#Beast]]']),
    );
    const draw = async (input, faces) => (await gm.answering('table.draw', { id: gm.id, ...input }, faces)).text;
    expect(await gm.roll(2)).toBe('Hue: Blue\nBeast: Eel');
    expect(await draw({ column: 'each' }, [1, 2])).toBe('Hue: Red\nBeast: Eel');
    expect(await draw({ column: 1 }, [1])).toBe('Ox');
    expect(await draw({ id: gm.ids[1] }, [1, 2, 1])).toBe('The Blue Ox');
    expect(await gm.refusal('table.draw', { id: gm.id, column: 2 })).toBe('Inn has no column 3.');
  });

  it('keeps rows to their parts of the day', async () => {
    const rows = [
      range(1, 1, 'Larks', { parts: ['(day)'] }),
      range(1, 1, 'Owls', { parts: ['(night)'] }),
      range(2, 2, 'Mist', { parts: ['Midnight'] }),
      range(3, 3, 'Wind'),
    ];
    const gm = await withTables(body('Air', rows, { dice: 'd3' }));
    expect((await gm.view()).warnings).toEqual([]);
    expect(await gm.chances(6)).toEqual([3, 0, 0, 3]);
    expect(await gm.roll(2, 1)).toBe('Larks');
    await gm.run('clock.advance', { parts: 4 });
    expect(await gm.chances(6)).toEqual([0, 2, 2, 2]);
    expect(await gm.roll(1)).toBe('Owls');
  });
});

describe('a table’s memory', () => {
  it('draws each row once, until it is reset or the draw undone', async () => {
    const cards = Array.from({ length: 20 }, (_card, at) => `Card ${at}`);
    const gm = await withTables(body('Deck', cards, { replacement: false }));
    const drawn = [];
    while (drawn.length < 20) drawn.push(await gm.roll());
    expect(drawn.toSorted()).toEqual(cards.toSorted());
    await gm.run('history.undo');
    expect((await gm.view()).rows.filter(({ p }) => p === 1).map(({ entry }) => entry.text)).toEqual([drawn[19]]);
    await gm.roll();
    expect(await gm.roll()).toBe('Nothing is left on Deck until it is reset.');
    await gm.run('table.setMemory', { id: gm.id, used: false });
    expect(await gm.chances(20)).toEqual(Array(20).fill(1));
  });

  it('says so when the modifier puts the rows that are left out of reach', async () => {
    const gm = await withTables(body('Deck', ['a', 'b', 'c', 'd'], { replacement: false }));
    const draw = async (modifier) => (await gm.run('table.draw', { id: gm.id, modifier })).text;
    expect([await draw(2), await draw(2)].toSorted()).toEqual(['c', 'd']);
    expect(await draw(2)).toBe('The modifier puts the rows that are left on Deck out of reach.');
    expect([await draw(0), await draw(0)].toSorted()).toEqual(['a', 'b']);
    expect(await draw(2)).toBe('Nothing is left on Deck until it is reset.');
  });

  it('shares a spent row’s chance out in proportion, and rolls by those chances', async () => {
    const rows = [
      range(2, 3, 'Low'),
      range(4, 10, 'Middle', { once: true }),
      range(11, 11, 'High'),
      range(12, 12, 'Top'),
    ];
    const gm = await withTables(body('Bell', rows, { dice: '2d6' }));
    await gm.roll(3, 4);
    expect(await gm.chances(6)).toEqual([3, 0, 2, 1]);
    const texts = [];
    for (const face of [1, 2, 3, 4, 5, 6]) texts.push(await gm.roll(3, 4, 3, 4, 3, 4, face));
    expect(texts).toEqual(['Low', 'Low', 'Low', 'High', 'High', 'Top']);
  });
});

describe('a result', () => {
  it('stays as it fell when its table changes or goes', async () => {
    const gm = await withTables(body('Loot', ['2d6 pearls']));
    await gm.roll(1, 3, 4);
    await gm.run('table.edit', { id: gm.id, ...body('Loot', ['Dust']) });
    await gm.run('table.delete', { id: gm.id });
    await gm.restart();
    expect(await gm.latest()).toMatchObject({ text: '7 pearls', tableName: 'Loot', tableId: null });
    await gm.run('history.undo');
    expect(await gm.run('result.list', { tableId: gm.id })).toHaveLength(1);
  });

  it('is added to a note as plain words', async () => {
    const gm = await withTables(body('Loot', ['*3* \\[[gems]]']));
    const { id: noteId } = await gm.run('note.add', { name: 'Hoard' });
    await gm.roll();
    await gm.run('result.pinToNote', { id: (await gm.latest()).id, noteId });
    expect((await gm.run('note.view', { id: noteId })).text).toContain('[[Loot]]: \\*3\\* \\[\\[gems\\]\\]');
  });
});
