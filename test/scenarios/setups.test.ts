import { describe, expect, it } from 'vitest';
import { readScenario } from '../../main/commands/scenarios/reading.ts';
import { completed } from '../../main/commands/scenarios/scenario.ts';
import { varied, withCount } from '../../shared/setup.ts';
import { BRAWL, underOwnRules } from '../commands/own-rules.ts';
import { aTable } from '../support/table.ts';
import { against, scenarioIn } from './support.ts';

const namesOn = ({ sides }, at) => sides[at].fighters.map(({ name }) => name);

describe('a setup', () => {
  it('starts from the party, and says that the other side is empty', async () => {
    const gm = await aTable('three-lines');
    const { setup } = await gm.run('scenario.start', { from: 'party' });
    expect(setup.sides[0].groups).toHaveLength(4);
    const view = await gm.run('scenario.view', { setup });
    expect(view.fault).toBe('Nobody is on the side of The foes. Add someone to it.');
    expect(view.optionFields.map(({ id }) => id)).toContain('armour');
  });

  it('says that a game which settles no blow has nothing to playtest', async () => {
    const gm = await aTable('freeform');
    const { setup } = await gm.run('scenario.start', { from: 'party' });
    expect((await gm.run('scenario.view', { setup })).fault).toMatch(/leaves every blow to the GM/);
  });

  it('numbers copies, on either side, and gives each an id of its own', async () => {
    const gm = await aTable('three-lines');
    const scenario = scenarioIn(gm, await against(gm, { 'Toll guard': 2, 'Moor wolf': 1, 'Ketta Vane': 1 }));
    expect(namesOn(scenario, 0)).toContain('Ketta Vane 1');
    expect(namesOn(scenario, 1)).toEqual(['Toll guard 1', 'Toll guard 2', 'Moor wolf', 'Ketta Vane 2']);
    const ids = [...scenario.sides.flatMap(({ fighters }) => fighters), ...scenario.bestiary].map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
  });

  it('gathers zombies into one horde, at each count of a sweep', async () => {
    const gm = await aTable('zombie-run');
    const setup = await against(gm, { Walker: 3 });
    const { fighters } = scenarioIn(gm, withCount(setup, { side: 1, group: 0 }, 12)).sides[1];
    expect(fighters.map(({ tracks }) => tracks.zombies)).toEqual([12]);
  });

  it('refuses more fighters than a fight holds', async () => {
    const gm = await aTable('three-lines');
    const { fault } = await gm.run('scenario.view', { setup: await against(gm, { 'Toll guard': 497 }) });
    expect(fault).toBe('A fight holds at most 500 fighters, not 501.');
  });

  it('takes wounds as they stand, or none: on a track, on a list, and as a condition', async () => {
    const gm = await aTable('warped');
    const { id } = await gm.named('Brannoc');
    await gm.run('character.edit', { id, sheet: { wounds: [{ points: 6 }] } });
    const setup = await against(gm, { Footpad: 1 });
    const brannoc = (wounds) => scenarioIn(gm, { ...setup, wounds }).sides[0].fighters[0];
    expect(brannoc('standing').sheet.wounds).toMatchObject([{ points: 6 }]);
    expect(brannoc('fresh').sheet.wounds).toEqual([]);

    const own = await underOwnRules();
    await own.edit({ tracks: { hp: 3 } });
    const brawl = await against(own, { Ada: 1 });
    brawl.sides[1].groups[0].own = {
      ...scenarioIn(own, brawl).sides[0].fighters[0],
      conditions: [{ id: 'dazed', rounds: null }],
    };
    expect(scenarioIn(own, brawl).sides[1].fighters).toMatchObject([
      { tracks: { hp: 3 }, conditions: [{ id: 'dazed' }] },
    ]);
    expect(scenarioIn(own, { ...brawl, wounds: 'fresh' }).sides[1].fighters).toMatchObject([
      { tracks: { hp: 10 }, conditions: [] },
    ]);
  });

  it('takes a prepared encounter’s dice at their average, and says what it assumed', async () => {
    const gm = await aTable('three-lines');
    const { id } = await gm.run('prepared.add', { name: 'Ambush' });
    await gm.run('prepared.addFoe', { id, creatureId: null, name: 'Moor wolf', count: '1d4+1' });
    await gm.run('prepared.addFoe', { id, creatureId: null, name: 'Grue', count: '1' });
    const { name, setup } = await gm.run('scenario.start', { from: 'prepared', id });
    expect([name, namesOn(scenarioIn(gm, setup), 1).length]).toEqual(['Ambush', 5]);
    expect((await gm.run('scenario.view', { setup })).notes).toEqual([
      'Moor wolf: 1d4+1 is taken as 4, its average.',
      'Grue is not in the bestiary, and has a blank sheet.',
    ]);
  });

  it('goes on from a running fight, even once that has ended, unless its fighters are changed', async () => {
    const gm = await aTable('three-lines');
    await gm.run('fight.bringIn', { joining: [{ creatureId: null, name: 'Toll guard', count: 2 }] });
    const { setup } = await gm.run('scenario.start', { from: 'fight' });
    await gm.run('fight.end');
    expect(scenarioIn(gm, setup).underWay).toMatchObject({ round: 1 });
    expect(namesOn(scenarioIn(gm, setup), 1)).toEqual(['Toll guard 1', 'Toll guard 2']);
    expect(await gm.run('scenario.view', { setup: withCount(setup, { side: 1, group: 0 }, 2) })).toMatchObject({
      fromRound: null,
      notes: ['The fight has been changed, and so is played from its start.'],
    });
  });

  it('fits a saved fight to rules that have since gained a track', async () => {
    const gm = await underOwnRules();
    await gm.fight();
    const { setup } = await gm.run('scenario.start', { from: 'fight' });
    await gm.save(BRAWL.replace('conditions:', '  wind: { max: 4 }\nconditions:'));
    expect(scenarioIn(gm, setup).sides[1].fighters[0].tracks).toEqual({ hp: 10, wind: 4 });
  });

  it('is saved as one undo step, follows a renaming, and names whoever was deleted', async () => {
    const gm = await aTable('three-lines');
    const { id } = await gm.run('scenario.save', { name: 'Wolves', setup: await against(gm, { 'Moor wolf': 1 }) });
    const [{ setup }] = await gm.run('scenario.list');
    const wolf = setup.sides[1].groups[0].creatureId;
    await gm.run('character.edit', { id: wolf, name: 'Dire wolf' });
    expect(namesOn(scenarioIn(gm, setup), 1)).toEqual(['Dire wolf']);
    await gm.run('character.delete', { id: wolf });
    expect((await gm.run('scenario.view', { setup })).fault).toMatch(/^Moor wolf is no longer in the campaign/);
    await gm.run('scenario.delete', { id });
    expect(await gm.run('scenario.list')).toEqual([]);
    await gm.run('history.undo');
    expect(await gm.run('scenario.list')).toEqual([{ id, name: 'Wolves', setup }]);
  });
});

describe('a variant', () => {
  it('changes options for the fight alone', async () => {
    const gm = await aTable('three-lines');
    const setup = await against(gm, { 'Toll guard': 1 });
    expect(scenarioIn(gm, varied(setup, { options: { armour: 'die' } })).options.armour).toBe('die');
    expect(scenarioIn(gm, setup).options.armour).toBe('wounds');
  });

  it('fits the sheets to another version of a ruleset file, and exports that version', async () => {
    const gm = await underOwnRules();
    await gm.edit({ tracks: { hp: 7 } });
    const text = BRAWL.replace("'@grit'", "'@grit * 2'");
    const setup = varied(await against(gm, { Ada: 1 }), { rules: { text } });
    expect(scenarioIn(gm, setup).sides[0].fighters[0].tracks.hp).toBe(17);
    const { base64 } = await gm.run('scenario.export', { name: 'Tougher', setup });
    const { rules, sides } = completed(readScenario('x.yaml', Buffer.from(base64, 'base64')).draft);
    expect(rules.files).toEqual([expect.stringContaining('@grit * 2')]);
    expect(sides[0].fighters[0].tracks.hp).toBe(17);
  });

  it('says where a version has a mistake, and still offers the others', async () => {
    const gm = await underOwnRules();
    const setup = varied(await against(gm, { Ada: 1 }), { rules: { text: BRAWL.replace('@grit', '@grti') } });
    expect(await gm.run('scenario.view', { setup })).toMatchObject({
      fault: expect.stringMatching(/^The rules of Brawl have a mistake\. Line 9: /),
      versions: [{ id: 'brawl', name: 'Brawl' }],
    });
  });
});

it('another version of the rules brings its own gear and defaults, but for what the GM has changed', async () => {
  const gm = await aTable('classic-d20');
  const text = `format: 1
id: keen
name: Keen
extends: classic-d20
options: { initiative: { default: fighter } }
gear: { Sword: { kind: weapon, damage: 3d12 } }
`;
  const { id, items } = await gm.named('Maud Harrow');
  const sword = items.find(({ name }) => name === 'Sword');
  await gm.run('character.edit', { id, items: [sword, { ...sword, values: { ...sword.values, damage: 'd10' } }] });
  const { sides, options } = scenarioIn(gm, { ...(await against(gm, { Bandit: 1 })), rules: { text } });
  const maud = sides[0].fighters.find(({ name }) => name === 'Maud Harrow');
  expect([maud.items.map(({ values }) => values.damage), options.initiative]).toEqual([['3d12', 'd10'], 'fighter']);
});
