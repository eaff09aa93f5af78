import { describe, expect, it } from 'vitest';
import { rollForEncounter } from '../../../main/rulesets/three-lines/hit-dice.ts';
import { aTable } from '../../support/table.ts';
import { aDuel, aFighter, atPeace, facesOf, run, take } from './support.ts';

async function aCampaign() {
  const table = await aTable('three-lines');
  const idOf = async (name) => (await table.named(name)).id;
  return {
    ...table,
    idOf,
    act: async (name, action, inputs, script = []) =>
      table.answering('character.act', { actor: await idOf(name), action, inputs }, script),
    edit: async (name, change) => table.run('character.edit', { id: await idOf(name), ...change }),
    track: async (name, id) => (await table.named(name)).tracks.find((track) => track.id === id),
    conditions: async (name) => (await table.named(name)).conditions.map(({ id }) => id),
    option: (id, value) => table.run('campaign.setOption', { id, value }),
    bringIn: (name) => table.run('fight.bringIn', { joining: [{ creatureId: null, name, count: 1, side: 'foes' }] }),
  };
}

const [BERRIN, OSWIN] = ['Berrin Oakhallow', 'Oswin Quill'];

describe('hit points', () => {
  const hp = (sheet, options) => aFighter('Ann', { sheet, options }).tracks.hp;

  it('add the class’s two modifiers to each die', () => {
    const scores = { brawn: 12, agility: 14, hardiness: 16, wits: 18, courage: 8, ...facesOf(3, 4) };
    expect(hp({ ...scores, class: 'skirmisher' })).toBe(17);
    expect(hp({ ...scores, class: 'leader' })).toBe(17);
    expect(hp({ ...scores, class: 'leader', secondary: 'courage' })).toBe(7);
    expect(hp({ ...scores, class: 'magic-user', secondary: 'agility' })).toBe(19);
  });

  it('are at least 1 a die', () => {
    expect(hp({ class: 'skirmisher', agility: 3, ...facesOf(1, 9) })).toBe(6);
  });

  it('are logged as a sum that adds up, even where a die is raised to 1', () => {
    const ann = aFighter('Ann', { sheet: { class: 'leader', brawn: 4, level: 2 } });
    const scene = atPeace([ann], { hitPoints: 'encounter' });
    expect(run(scene, (play) => rollForEncounter(play, ann.id), { faces: [1, 8] }).log).toEqual([
      'Ann has 6 HP for this encounter: 2d8 [1 8] 9 (real dice) − class 6 (Brawn −3, on each die) + minimum 3 (at least 1 a die) = 6',
    ]);
  });

  it('begin with a maximum die, under that option', () => {
    expect(hp({ class: 'skirmisher', ...facesOf(1, 2) }, { firstDieMax: true })).toBe(12);
  });

  it('are rolled anew for an encounter, under that option', () => {
    const bo = { sheet: { class: 'skirmisher', agility: 14, level: 2 }, tracks: { hp: 1 } };
    expect(aDuel({ options: { hitPoints: 'encounter' }, bo, hitDice: [1, 9, 10] }).scene.fighters[1].tracks.hp).toBe(
      23,
    );
  });

  it('grow by a die with each level, and what was lost stays lost', () => {
    const ann = aFighter('Ann', { sheet: { class: 'leader', brawn: 14, ...facesOf(6) }, tracks: { hp: 3 } });
    const { now, log } = take(atPeace([ann]), ann, 'advance', { faces: [7] });
    expect(now(ann)).toMatchObject({ sheet: facesOf(6, 7), tracks: { hp: 12 } });
    expect(log[0]).toContain('BCB 0 → 1');
  });

  it('keep their losses through every change of option', async () => {
    const table = await aCampaign();
    await table.edit(BERRIN, { tracks: { hp: 7, wounds: 20 } });
    await table.option('hitPoints', 'separate');
    await table.option('criticals', 'sabre');
    await table.bringIn('Moor wolf');
    await table.option('hitPoints', 'once');
    await table.option('criticals', 'surprise');
    expect(await table.track(BERRIN, 'hp')).toMatchObject({ value: 7, max: 20 });
    expect(await table.track(BERRIN, 'wounds')).toMatchObject({ value: 20, max: 26 });
    expect(await table.track('Moor wolf', 'hp')).toMatchObject({ value: 10 });
  });

  it('return with a rest, Wounds with the dawn, and Intrepid with a session', async () => {
    const table = await aCampaign();
    const values = async () => (await table.named(BERRIN)).tracks.slice(0, 3).map(({ value }) => value);
    await table.edit(BERRIN, { tracks: { hp: 0, wounds: 10, intrepid: 0 } });
    await table.act(OSWIN, 'breather', {});
    expect(await values()).toEqual([20, 10, 0]);
    await table.run('clock.spend', { seconds: 86_400 });
    await table.run('session.start');
    expect(await values()).toEqual([20, 12, 3]);
  });

  it('as separate dice, all lost, keep a character down into the next fight, until a rest', async () => {
    const table = await aCampaign();
    await table.option('hitPoints', 'separate');
    await table.edit(BERRIN, { sheet: { pool: [{ value: 4, lost: true }] } });
    await table.bringIn('Moor wolf');
    await table.run('fight.end');
    expect((await table.named(BERRIN)).out).toBe('Down');
    await table.act(OSWIN, 'breather', {});
    expect((await table.named(BERRIN)).out).toBeNull();
  });
});

describe('creation', () => {
  it('says why it refuses', async () => {
    const table = await aCampaign();
    const values = { class: 'leader', secondary: 'agility', brawn: 19, spells: ['liam'] };
    expect((await table.run('character.review', { way: 'bought', values })).faults).toEqual([
      'Leader: the secondary attribute is Wits or Courage, not Agility.',
      'Leader is not a class that casts spells.',
      'Brawn is 19, and a bought score runs from 8 to 18.',
      'The scores come to 79, and there are only 75 points.',
    ]);
  });

  it('rolls 3d6 in order, and the hit die of a class that the GM added', async () => {
    const table = await aCampaign();
    await table.option('classes', [{ name: 'Berserker', die: '12', primary: 'courage', secondary: 'brawn' }]);
    const from = { way: 'rolled', values: { class: 'own Berserker' } };
    const scores = [6, 3, 3, 4, 2, 5].map((face) => [face, face, face]);
    await table.answering('character.create', { role: 'pc', name: 'Ulf', from }, [...scores, 12]);
    expect((await table.named('Ulf')).title).toBe('Level 1 Berserker');
    expect([(await table.track('Ulf', 'hp')).value, (await table.track('Ulf', 'wounds')).value]).toEqual([18, 21]);
  });
});

describe('spells', () => {
  it('Liam’s lasts ten minutes, or one once somebody stays near', async () => {
    const table = await aCampaign();
    await table.act(OSWIN, 'liam-outside', { on: String(await table.idOf(BERRIN)) }, [1, 'stand']);
    await table.run('clock.spend', { seconds: 300 });
    await table.act(BERRIN, 'company', {});
    await table.run('clock.spend', { seconds: 59 });
    expect(await table.conditions(BERRIN)).toEqual(['hazy']);
    await table.run('clock.spend', { seconds: 1 });
    expect(await table.conditions(BERRIN)).toEqual([]);
  });

  it('Liam’s can be cast on someone with no sheet', async () => {
    const table = await aCampaign();
    await table.act(OSWIN, 'liam-outside', {}, [{ name: 'The porter', bonus: 1 }, 13]);
    await table.run('clock.spend', { seconds: 600 });
    expect(await table.log()).toContain('Time is up: Problem Solver wears off The porter');
  });

  it('Liam’s takes only mortals, and no spell spends mana that is not there', () => {
    const { strike } = aDuel({ ann: { sheet: { spells: ['liam', 'egon'] } }, bo: { sheet: { mortal: false } } });
    expect(() => strike([1], { action: 'liam' })).toThrow('Bo is no mortal');
    expect(() => strike([1], { action: 'egon', inputs: { mana: 2 } })).toThrow('Ann has 0 mana, not 2.');
  });

  it('Egon’s spoils the blow that the GM picks, and is then spent', () => {
    const { strike, ann, bo } = aDuel({ ann: { sheet: { spells: ['egon'] } } });
    const { scene } = strike([2], { action: 'egon' });
    const blow = (faces, choice) => take(scene, bo, 'attack', { faces, choices: [choice] }).now;
    expect([blow([18], 'now')(ann).tracks.hp, blow([18], 'now')(bo).conditions]).toEqual([5, []]);
    expect([blow([18, 2], 'later')(ann).tracks.hp, blow([18, 2], 'later')(bo).conditions.length]).toEqual([3, 1]);
  });

  it('Miere’s ends fear, and helps against it for an hour', async () => {
    const table = await aCampaign();
    await table.act(BERRIN, 'save', { save: 'fear' }, [1, 'stand']);
    await table.act(OSWIN, 'miere', {});
    await table.act(BERRIN, 'save', { save: 'fear' }, [7]);
    expect(await table.conditions(BERRIN)).toEqual([]);
    await table.run('clock.spend', { seconds: 3600 });
    expect(await table.conditions(OSWIN)).toEqual([]);
  });

  it('are named by a magician, an adjective and a noun', async () => {
    const table = await aCampaign();
    await table.act(OSWIN, 'name-spell', {}, [2, 1, 17]);
    expect(await table.log()).toContain('A spell: Egon’s Baleful Susurration');
  });
});

it.each(['gained', 'typed'])('a level that is %s after a separate die was lost adds its die', async (how) => {
  const gm = await aTable('three-lines');
  await gm.run('campaign.setOption', { id: 'hitPoints', value: 'separate' });
  const { id } = await gm.named('Oswin Quill');
  await gm.byDefaults('roster.hurt', { ids: [id], amount: 20 });
  await gm.run('character.act', { actor: id, action: 'breather' });
  if (how === 'gained') await gm.run('character.act', { actor: id, action: 'advance' });
  else await gm.run('character.edit', { id, sheet: { level: 3 } });
  const { displays } = (await gm.run('character.view', { id })).character;
  expect(displays.find(({ kind }) => kind === 'pool').dice.map(({ spent }) => spent)).toEqual([false, false, false]);
});
