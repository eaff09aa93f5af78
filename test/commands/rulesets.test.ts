import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { CampaignFile } from '../../main/campaign/file.ts';
import { rulesInForce } from '../../main/commands/rulesets/in-force.ts';
import { wordLine } from '../../shared/log/words.ts';
import { aTable } from '../support/table.ts';
import { BRAWL, underOwnRules, upload } from './own-rules.ts';

const HEIR = `format: 1\nid: heir\nname: Heir\nextends: brawl # ours\nvalues:\n  twice: '@grit * 2'\n`;
const lineOf = (text, words) => text.split('\n').findIndex((line) => line.includes(words)) + 1;

describe('a new ruleset file', () => {
  it('that is blank gets a free id from its name, and plays', async () => {
    const gm = await aTable('minimal-d6');
    for (const name of ['Ça: va, #1', 'Ça: va, #1', 'Infinity', '3', '龍'])
      await gm.run('ruleset.add', { from: 'blank', name });
    const { own } = await gm.run('ruleset.list');
    expect(own.map(({ id }) => id)).toEqual(['ca-va-1', 'ca-va-1-2', 'infinity-2', 'game-3', 'game']);
    expect(own.filter(({ faulty }) => faulty)).toEqual([]);
    await gm.run('ruleset.use', { id: 'ca-va-1' });
    expect((await gm.run('campaign.view')).ruleset.name).toBe('Ça: va, #1');
    await gm.run('fight.bringIn', { joining: [{ creatureId: null, name: 'Thug', count: 1 }] });
    expect((await gm.run('fight.act', { action: 'attack', faces: [1, 4] })).log.join()).toContain('HP 10 → 6');
  });

  it('that is a copy differs only in id and name', async () => {
    const gm = await underOwnRules();
    const { fileId } = await gm.run('ruleset.add', { from: 'copy', of: 'brawl', name: 'Bar fight' });
    expect(await gm.textOf(fileId)).toBe(BRAWL.replace('id: brawl\nname: Brawl', 'id: bar-fight\nname: Bar fight'));
    expect(await gm.refusal('ruleset.add', { from: 'copy', of: 'warped', name: 'W' })).toContain('Extend it instead');
  });

  it('can extend any shipped game, and so can the example in its comments', async () => {
    const gm = await aTable('minimal-d6', { kit: false });
    for (const { id } of (await gm.run('ruleset.list')).shipped) {
      const { fileId } = await gm.run('ruleset.add', { from: 'extension', of: id, name: `Our ${id}` });
      const text = (await gm.run('ruleset.text', { fileId })).replace(/^#( (?=fields|actions| )|$)(?!fields,)/gm, '');
      const { problems, inherited } = await gm.run('ruleset.check', { fileId, text });
      expect([problems, inherited.id]).toEqual([[], id]);
    }
    expect((await gm.run('ruleset.list')).own.map(({ playable }) => playable)).toEqual(Array(11).fill(true));
  });

  it('is read from UTF-16 with Windows line ends, and kept for mending if it has mistakes', async () => {
    const gm = await underOwnRules();
    const text = BRAWL.replace('id: brawl', 'id: other').replace('@grit', '@grid');
    const file = upload(Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
    const { fileId } = await gm.run('ruleset.add', { from: 'file', file });
    expect(await gm.textOf(fileId)).toBe(text);
    expect((await gm.own())[1]).toMatchObject({ id: 'other', faulty: true, playable: false });
    expect(await gm.refusal('ruleset.use', { id: 'other' })).toContain('has mistakes');
  });

  it.each([
    ['', 'it is empty'],
    [Buffer.from([137, 80, 78, 71, 1, 2, 3, 4, 5]), 'it is not text'],
    ['0101 forest\n0102 hill\n', 'lines for format, id and name'],
    ['id: 7\nname: A goblin\n', 'lines for format, id and name'],
  ])('is refused if it is plainly none', async (content, why) => {
    const gm = await aTable('minimal-d6', { kit: false });
    expect(await gm.refusal('ruleset.add', { from: 'file', file: upload(content) })).toContain(why);
  });

  it('whose id is taken has a problem on that line, with a mend', async () => {
    const gm = await underOwnRules();
    const fileId = await gm.add(BRAWL);
    const [{ line, message, from, to, mend }] = await gm.problemsOf(fileId);
    expect([line, message]).toEqual([2, expect.stringContaining('taken by Brawl')]);
    await gm.save(BRAWL.slice(0, from) + mend.text + BRAWL.slice(to), fileId);
    expect((await gm.own())[1]).toMatchObject({ id: 'brawl-2', faulty: false });
  });
});

describe('saving', () => {
  it('keeps a faulty text, and the last good version stays in force, also after a restart', async () => {
    const gm = await underOwnRules();
    const faulty = BRAWL.replace('@grit', '@grid * 2');
    await gm.save(faulty);
    await gm.restart();
    expect(await gm.textOf(gm.fileId)).toBe(faulty);
    expect((await gm.problemsOf(gm.fileId))[0].line).toBe(lineOf(faulty, '@grid'));
    expect((await gm.own())[0]).toMatchObject({ faulty: true, playable: true });
    expect(await gm.tracks()).toEqual({ hp: 10 });
  });

  it('is undone and redone to the byte', async () => {
    const gm = await underOwnRules();
    const before = gm.exported();
    await gm.save(
      `${BRAWL.replace('@grit', '@grit * 2').replace('id: brawl', 'id: melee')}day: { parts: [day, night] }\n`,
    );
    const after = gm.exported();
    expect([(await gm.run('ruleset.list')).inForce, await gm.tracks()]).toEqual(['melee', { hp: 20 }]);
    await gm.run('history.undo');
    expect([gm.exported(), (await gm.ada()).tracks[0].max]).toEqual([before, 10]);
    await gm.run('history.redo');
    expect(gm.exported()).toBe(after);
  });

  it('never makes a command compile the rules in force again, however many drafts are checked', async () => {
    const gm = await underOwnRules();
    const file = CampaignFile.open(gm.path, null);
    const { ruleset } = rulesInForce(file.records);
    for (let draft = 0; draft < 60; draft++)
      await gm.run('ruleset.check', { fileId: gm.fileId, text: `${BRAWL}# ${draft}` });
    expect(rulesInForce(file.records).ruleset).toBe(ruleset);
    file.close();
  });
});

describe('files that extend each other', () => {
  it('cannot go in a circle', async () => {
    const gm = await underOwnRules();
    await gm.add(HEIR);
    await gm.save(`${BRAWL}extends: heir\n`);
    expect((await gm.problemsOf(gm.fileId))[0].message).toContain('brawl → heir → brawl');
    expect((await gm.own())[0]).toMatchObject({ extends: null, faulty: true });
  });

  it('hold back a save that would break an heir, until the heir is changed', async () => {
    const gm = await underOwnRules();
    const heir = await gm.add(HEIR);
    await gm.run('ruleset.use', { id: 'heir' });
    const rename = { fileId: gm.fileId, section: 'fields', from: 'grit', to: 'pluck' };
    expect(await gm.refusal('ruleset.rename', rename)).toContain('would break Heir');
    await gm.save(BRAWL.replace(/ {2}grit.*\n/, '').replace("'@grit'", '7'));
    expect((await gm.problemsOf(gm.fileId))[0].message).toMatch(/would break Heir.*line 6/);
    expect(await gm.tracks()).toEqual({ hp: 10 });
    await gm.save(HEIR.replace('@grit', '4'), heir);
    expect([(await gm.own())[0].faulty, await gm.tracks()]).toEqual([false, { hp: 7 }]);
  });

  it('follow a new id', async () => {
    const gm = await underOwnRules();
    const heir = await gm.add(HEIR);
    await gm.run('ruleset.use', { id: 'heir' });
    await gm.save(BRAWL.replace('id: brawl', 'id: melee'));
    expect(await gm.textOf(heir)).toBe(HEIR.replace('brawl', 'melee'));
    expect((await gm.own())[1]).toMatchObject({ extends: 'melee', faulty: false });
    expect((await gm.ada()).stats).toMatchObject([{ id: 'twice', value: '20' }]);
  });

  it('can be imported heir first', async () => {
    const gm = await aTable('minimal-d6', { kit: false });
    for (const text of [HEIR, BRAWL]) await gm.run('ruleset.add', { from: 'file', file: upload(text) });
    expect((await gm.run('ruleset.list')).own.map(({ playable }) => playable)).toEqual([true, true]);
  });

  it('cannot be deleted while in force or extended', async () => {
    const gm = await underOwnRules();
    const heir = await gm.add(HEIR);
    expect(await gm.refusal('ruleset.delete', { fileId: gm.fileId })).toContain('Switch to another game first');
    await gm.run('ruleset.use', { id: 'minimal-d6' });
    expect(await gm.refusal('ruleset.delete', { fileId: gm.fileId })).toContain('extended by Heir');
    for (const fileId of [heir, gm.fileId]) await gm.run('ruleset.delete', { fileId });
    expect([await gm.own(), await gm.textOf(heir)]).toEqual([[], null]);
  });
});

describe('rules that are damaged in the file', () => {
  async function damaged() {
    const gm = await underOwnRules();
    await gm.edit({ tracks: { hp: 4 } });
    await gm.fight();
    await gm.run('app.close');
    const db = new Sqlite(gm.path);
    db.exec(`UPDATE rulesetFiles SET text = 'id: [', goodText = 'id: ['`);
    db.close();
    await gm.restart();
    return gm;
  }

  it('say so, let nothing be played, and can be mended with wounds and fight intact', async () => {
    const gm = await damaged();
    expect((await gm.run('campaign.view')).damage).toContain('The stored rules of Brawl are damaged');
    expect(await gm.refusal('clock.advance', { parts: 1 })).toContain('Mend them');
    expect((await gm.ada()).name).toBe('Ada');
    await gm.save(BRAWL);
    expect([(await gm.run('campaign.view')).damage, await gm.tracks()]).toEqual([null, { hp: 4 }]);
    expect((await gm.run('fight.act', { action: 'punch' })).log.join()).toContain('10 → 8');
  });

  it('can be left for another game', async () => {
    const gm = await damaged();
    await gm.run('fight.end');
    await gm.run('ruleset.use', { id: 'minimal-d6' });
    expect(await gm.run('clock.advance', { parts: 1 })).toEqual({ day: 1, part: 'noon' });
  });
});

describe('a trial', () => {
  const text = `${BRAWL}  brood:
    when: [outside]
    time: 2 parts
    requires:
      Only the meek brood.: '@grit < 3'
    do:
      - choose: Mood
        choices: { glum: Glum, cross: Cross }
  divide:
    do:
      - roll: 6 / (@grit - 12)
`;
  const input = { text, seeds: { cast: 1, dice: 1 }, sheets: [{ grit: 12, gone: 1 }, { grit: 9 }] };

  it('plays an unsaved text on two samples, and leaves the campaign alone', async () => {
    const gm = await aTable('minimal-d6', { kit: false });
    const before = gm.exported();
    const { samples, offers, lines } = await gm.run('ruleset.trial', { ...input, move: { action: 'punch' } });
    expect(samples.map(({ name, tracks }) => `${name} ${tracks[0].value}`)).toEqual(['Robin 12', 'Bandit 7']);
    expect(offers.map(({ id }) => id)).toEqual(expect.arrayContaining(['punch', 'brood']));
    expect(lines.map(wordLine).join()).toContain('HP 9 → 7');
    const worn = await gm.run('ruleset.trial', { ...input, worn: true });
    expect(worn.samples.map(({ tracks }) => tracks[0].value)).toEqual([6, 5]);
    expect(gm.exported()).toBe(before);
    expect(await gm.run('ruleset.trial', { ...input, text: 'id: [' })).toBeNull();
  });

  it('gives the actor the turn, whatever the order of play', async () => {
    const gm = await aTable('minimal-d6', { kit: false });
    const slowFirst = `${text}turns: { order: { by: value, value: '0 - @grit' } }`;
    const { offers, lines } = await gm.run('ruleset.trial', { ...input, text: slowFirst, move: { action: 'punch' } });
    expect([offers[0].blocked, lines.map(wordLine).join()]).toEqual([null, expect.not.stringContaining('turn')]);
  });

  it('shows objections, default choices, time spent and refusals', async () => {
    const gm = await aTable('minimal-d6', { kit: false });
    const { lines } = await gm.run('ruleset.trial', { ...input, move: { action: 'brood' } });
    expect(lines.map(wordLine).join('\n')).toMatch(/Only the meek brood[^]*glum[^]*Time passes: 2 parts/i);
    expect((await gm.run('ruleset.trial', { ...input, move: { action: 'divide' } })).refused).toMatch(/zero/);
  });

  it('can take every offered action of every shipped game', async () => {
    const gm = await aTable('minimal-d6', { kit: false });
    for (const { id } of (await gm.run('ruleset.list')).shipped) {
      const trial = { text: `format: 1\nid: x\nname: X\nextends: ${id}\n`, seeds: { cast: 3, dice: 4 } };
      const { offers, refused } = await gm.run('ruleset.trial', trial);
      expect([id, refused, offers.length > 0]).toEqual([id, null, true]);
      for (const offer of offers) await gm.run('ruleset.trial', { ...trial, move: { action: offer.id } });
    }
  });
});
