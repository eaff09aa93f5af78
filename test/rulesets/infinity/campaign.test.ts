import { describe, expect, it } from 'vitest';
import { SKILLS } from '../../../main/rulesets/infinity/info.ts';
import { newRowOf } from '../../../shared/ruleset.ts';
import { ARCHETYPES, sheetOf } from '../../../main/rulesets/infinity/archetypes.ts';
import { aTable } from '../../support/table.ts';
import { DUELLIST, injury, roll } from './support.ts';

const upload = (name, text) => ({ name, base64: Buffer.from(text).toString('base64') });

const HOUR = 3600;
const DAY = 24 * HOUR;

const objection = (reply) => reply.question?.because ?? reply.failure?.message;

async function aPatient(wounds, injuries = []) {
  const table = await aTable('infinity', { kit: false });
  const { id } = await table.run('character.create', { name: 'Alain', role: 'pc', from: 'plain' });
  await table.run('character.edit', { id, sheet: { ...DUELLIST, injuries }, tracks: { wounds } });
  const track = async (wanted) => (await table.named('Alain')).tracks.find((one) => one.id === wanted).value;
  return {
    ...table,
    id,
    track,
    act: (action, inputs) => table.run('character.act', { actor: id, action, inputs }),
    refused: async (action, inputs) => objection(await table.call('character.act', { actor: id, action, inputs })),
    harm: async () => [await track('wounds'), ...(await table.named('Alain')).sheet.injuries.map(({ name }) => name)],
    fight: () => table.run('fight.bringIn', { joining: [{ creatureId: null, name: 'Thug', count: 1 }] }),
  };
}

describe('rest', () => {
  it('recovers Endurance a day, and heals one Moderate Injury a day once no Wounds are left', async () => {
    const { act, harm } = await aPatient(14, [injury('Ribs', 'moderate'), injury('Ankle', 'moderate')]);
    for (const left of [[4, 'Ribs', 'Ankle'], [0, 'Ankle'], [0]]) {
      await act('rest');
      expect(await harm()).toEqual(left);
    }
  });

  it('heals a Severe Injury in a further week', async () => {
    const { act, harm } = await aPatient(10, [injury('Leg', 'severe'), injury('Ribs', 'moderate')]);
    await act('rest', { days: 7 });
    expect(await harm()).toEqual([0, 'Leg']);
    await act('rest');
    expect(await harm()).toEqual([0]);
  });

  it('heals a Critical Injury only in a week of treatment, and a permanent one never', async () => {
    const { act, harm } = await aPatient(15, [
      injury('Eye', 'critical', { permanent: true }),
      injury('Lung', 'critical'),
    ]);
    await act('rest', { days: 30 });
    await act('rest', { days: 6, treated: true });
    expect(await harm()).toEqual([0, 'Eye', 'Lung']);
    await act('rest', { days: 30, treated: true });
    expect(await harm()).toEqual([0, 'Eye']);
  });

  it('runs on the clock, and a day with a fight in it does not count', async () => {
    const { act, run, harm, fight } = await aPatient(14);
    await act('rest', { days: 3, now: false });
    await run('clock.spend', { seconds: DAY - 1 });
    expect(await harm()).toEqual([14]);
    await run('clock.spend', { seconds: HOUR });
    await fight();
    await run('fight.end');
    await run('clock.spend', { seconds: DAY });
    expect(await harm()).toEqual([4]);
    await run('clock.spend', { seconds: DAY });
    expect([await harm(), (await run('clock.view')).timers]).toEqual([[0], []]);
  });

  it('takes the whole party through the same day', async () => {
    const { act, run, named } = await aPatient(3);
    const { id } = await run('character.create', { name: 'Cleo', role: 'pc', from: 'plain' });
    await run('character.edit', { id, tracks: { wounds: 9 } });
    await act('rest');
    expect([(await named('Cleo')).tracks[0].value, (await run('clock.view')).day]).toEqual([1, 2]);
  });
});

describe('Resolve', () => {
  it('recovers Endurance in Wounds after an hour’s rest, once a day', async () => {
    const { act, run, harm, track, refused } = await aPatient(14, [injury('Leg', 'severe')]);
    await act('recover');
    expect([await harm(), await track('resolve'), (await run('clock.view')).timeOfDay]).toEqual([
      [4, 'Leg'],
      2,
      7 * HOUR,
    ]);
    expect(await refused('recover')).toBe('Alain has recovered by Resolve once today already.');
    await run('clock.spend', { seconds: DAY });
    await act('recover', { rested: true });
    expect(await harm()).toEqual([0, 'Leg']);
  });

  it('recovers nothing in a fight, or straight after one', async () => {
    const { run, refused, fight } = await aPatient(4);
    await fight();
    expect(await refused('recover')).toContain('has no action “recover” now');
    await run('fight.end');
    expect(await refused('recover', { rested: true })).toBe('Alain was fighting less than an hour ago.');
  });

  it('comes back with a new session, not a new scene', async () => {
    const { act, run, track } = await aPatient(0);
    await act('challenge', { resolve: 'spend' });
    await run('scene.start');
    expect(await track('resolve')).toBe(2);
    await run('session.start');
    expect(await track('resolve')).toBe(3);
  });
});

describe('in mid-fight', () => {
  it('a change of edition keeps Wounds and Injuries, and reads them anew', async () => {
    const { run, named, harm, fight } = await aPatient(10, [injury('Leg', 'severe')]);
    await fight();
    expect((await named('Alain')).tags).toEqual(['Faltering']);
    await run('campaign.setOption', { id: 'edition', value: 'playtest' });
    expect([(await named('Alain')).tags, await harm()]).toEqual([['Hurt −2'], [10, 'Leg']]);
  });

  it('a declared action outlasts a restart, and an overruled Result changes the Seize', async () => {
    const { run, answering, named, restart, fight, id } = await aPatient(0);
    await fight();
    const thug = (await named('Thug')).id;
    await run('fight.act', { actor: id, action: 'set-initiative', inputs: { holder: 'foes' } });
    await run('fight.act', { actor: id, action: 'seize', inputs: { means: 'Intimidate' } });
    await restart();
    await answering('fight.act', { actor: thug, action: 'resolve' }, [roll(-5)]);
    const holders = async () => (await run('fight.view')).displays[0].rows.map(({ at }) => at);
    expect(await holders()).toEqual([null, 0]);
    await run('history.overrule', { key: 'Result', answer: { kind: 'value', value: 5 } });
    expect(await holders()).toEqual([0, null]);
  });
});

describe('a new character', () => {
  const faultsIn = async ({ run }, values) => (await run('character.review', { way: 'points', values })).faults;

  it('is refused for each broken limit, with the reason', async () => {
    const values = {
      strength: 14,
      skills: ['Melee', 'melee', 'Dodge', ''].map((name) => ({ name, adds: name === 'Dodge' ? 8 : 6 })),
      stunts: [{ skill: 'Juggling' }, { skill: 'Melee', bonus: 3 }, {}],
      distinctions: Array(4).fill({ name: 'Lucky' }),
    };
    expect(await faultsIn(await aTable('infinity', { kit: false }), values)).toEqual([
      'The attributes come to 59, and a lead has 54 points.',
      'Strength must be from 5 to 13, not 14.',
      'The skill adds come to 26, and a lead has 25.',
      'melee is listed twice.',
      'Dodge can start with at most 7 adds.',
      'Every skill needs a name.',
      'A new lead has at most 2 Stunts.',
      'A Stunt names Juggling, which is not among the skills.',
      'A new Stunt gives at most +2.',
      'Every Stunt needs its one skill.',
      'A new character has at most 3 Distinctions.',
      'Every Distinction needs a name, and its one area of use.',
    ]);
  });

  it('is legal when ready made or rolled', async () => {
    const table = await aTable('infinity', { kit: false });
    for (let made = 0; made < 8; made++) await table.run('character.create', { role: 'npc', from: 'random' });
    const keys = Object.keys(sheetOf(ARCHETYPES[0]));
    const rolled = (await table.run('character.list')).map(({ sheet }) =>
      Object.fromEntries(keys.map((key) => [key, sheet[key]])),
    );
    for (const sheet of [...ARCHETYPES.map(sheetOf), ...rolled]) expect(await faultsIn(table, sheet)).toEqual([]);
  });

  it('can be an extra, with Morale and no Resolve, unless a player’s', async () => {
    const { run, named, call } = await aTable('infinity', { kit: false });
    const from = { way: 'extra', values: { grade: 'elite' } };
    await run('character.create', { name: 'Guard', role: 'template', from });
    const { title, stats, tracks } = await named('Guard');
    expect([title, stats[0].value, stats.at(-1).value, tracks[1].max]).toEqual(['Extra', '20', '4', 0]);
    expect(objection(await call('character.create', { role: 'pc', from }))).toBe(
      'A player character is always a lead.',
    );
  });

  it('has no Resolve as a plain extra, and gains it as a lead, unless the GM gave some', async () => {
    const { run, named } = await aTable('infinity', { kit: false });
    const resolveAfter = async (name, ...edits) => {
      const { id } = await run('character.create', { name, role: 'npc', from: 'plain' });
      for (const edit of edits) await run('character.edit', { id, ...edit });
      const { value, max } = (await named(name)).tracks[1];
      return `${value}/${max}`;
    };
    expect(await resolveAfter('Plain')).toBe('0/0');
    expect(await resolveAfter('Ticked', { sheet: { lead: true } })).toBe('3/3');
    expect(await resolveAfter('Moved', { role: 'pc' })).toBe('3/3');
    expect(await resolveAfter('Given', { sheet: { resolve: 3 } }, { name: 'Given' })).toBe('3/3');
    expect(await resolveAfter('Given one', { sheet: { resolve: 1 } }, { role: 'pc' })).toBe('1/1');
    expect(await resolveAfter('Denied', { role: 'pc' }, { sheet: { resolve: 0 } }, { role: 'npc' })).toBe('0/0');
  });

  it('gives a new skill its usual attribute, unless another is chosen', async () => {
    const { run, answering, named, id } = await aPatient(0);
    const added = (name) => ({ ...newRowOf(SKILLS), name });
    const skills = [added('Medicine'), { name: 'Trick', attribute: 'dexterity' }, added('Juggling')];
    await run('character.edit', { id, sheet: { intellect: 5, skills } });
    await answering('character.act', { actor: id, action: 'advance', inputs: { gain: 'skills' } }, [
      { name: 'Notice' },
    ]);
    expect((await named('Alain')).displays[0].facts.map(({ label, value }) => `${label} ${value}`)).toEqual([
      'Medicine 2',
      'Trick 4',
      'Juggling 4',
      'Notice 2',
    ]);
  });

  it('has Dexterity behind a skill where a ruleset file names no attribute', async () => {
    const { run, named } = await aTable('infinity', { kit: false });
    const sheet = '{ dexterity: 13, strength: 5, skills: [{ name: Athletics, adds: 2 }] }';
    const text = `format: 1\nid: mine\nname: Mine\nextends: infinity\nkit: { bestiary: { Runner: { sheet: ${sheet} } } }`;
    await run('ruleset.add', { from: 'file', file: upload('mine.yaml', text) });
    await run('ruleset.use', { id: 'mine' });
    await run('ruleset.addKit');
    expect((await named('Runner')).displays[0].facts).toMatchObject([{ label: 'Athletics', value: '5' }]);
  });

  it('keeps an unsaid attribute and “Its usual” apart through a scenario file', async () => {
    const { run } = await aTable('infinity', { kit: false });
    const ash = '{ name: Ash, sheet: { skills: [{ name: Taunt }, { name: Trick, attribute: usual }] } }';
    const sides = `[{ name: A, fighters: [${ash}] }, { name: B, fighters: [{ kit: Hired gun }] }]`;
    const file = upload('trial.yaml', `format: 1\nscenario: Trial\nrules: infinity\nsides: ${sides}`);
    const { setup } = await run('scenario.import', { file });
    expect(setup.sides[0].groups[0].own.sheet.skills).toMatchObject([
      { attribute: 'dexterity' },
      { attribute: 'usual' },
    ]);
    const { name, base64 } = await run('scenario.export', { name: 'Trial', setup });
    expect((await run('scenario.import', { file: { name, base64 } })).setup.sides).toEqual(setup.sides);
  });

  it('has no Resolve as a foe known by name alone', async () => {
    const { run } = await aTable('infinity');
    await run('fight.bringIn', { joining: [{ creatureId: null, name: 'Stevedore', count: 1 }] });
    const { fighters } = await run('fight.status');
    expect(fighters.find(({ name }) => name === 'Stevedore').tracks.resolve).toBe(0);
  });

  it('has none in the lab either', async () => {
    const { run } = await aTable('infinity');
    const { setup } = await run('scenario.start', { from: 'party' });
    setup.sides[1].groups = [{ ...setup.sides[0].groups[0], creatureId: null, name: 'Stevedore' }];
    const { name, base64 } = await run('scenario.export', { name: 'Trial', setup });
    const { sides } = (await run('scenario.import', { file: { name, base64 } })).setup;
    expect(sides[1].groups[0].own.sheet.resolve).toBe(0);
  });

  it('has the Resolve that a ruleset file gives everyone', async () => {
    const { run, named } = await aTable('infinity', { kit: false });
    const text = 'format: 1\nid: mine\nname: Mine\nextends: infinity\nfields: { resolve: { default: 5 } }';
    await run('ruleset.add', { from: 'file', file: upload('mine.yaml', text) });
    await run('ruleset.use', { id: 'mine' });
    await run('character.create', { role: 'npc', name: 'Pell', from: 'plain' });
    expect((await named('Pell')).sheet.resolve).toBe(5);
  });

  it('has no Resolve when imported with none stated, and the same after an export', async () => {
    const [first, second] = [await aTable('infinity', { kit: false }), await aTable('infinity', { kit: false })];
    await first.run('creature.import', { files: [upload('foes.csv', 'Name,HP,AC,Strength\nStevedore,9,12,10')] });
    await first.run('character.create', { role: 'template', name: 'Boss', from: 'plain' });
    await first.run('character.edit', { id: (await first.named('Boss')).id, sheet: { resolve: 3 } });
    const { name, base64 } = await first.run('export.file', { what: 'creatures' });
    await second.run('creature.import', { files: [{ name, base64 }] });
    for (const { named } of [first, second]) {
      expect((await named('Stevedore')).tracks[1]).toMatchObject({ value: 0, max: 0 });
      expect((await named('Boss')).tracks[1]).toMatchObject({ value: 3, max: 3 });
    }
  });

  it('gains no Stunt for a skill that does not exist', async () => {
    const { answering, id } = await aPatient(0);
    const move = { actor: id, action: 'advance', inputs: { gain: 'stunts' } };
    await expect(answering('character.act', move, [{ skill: 'Firarms' }])).rejects.toThrow('A Stunt names Firarms');
    await answering('character.act', move, [{ skill: 'firearms' }]);
  });

  it('advances by an add, an attribute point, or a new talent', async () => {
    const { act, answering, named, id } = await aPatient(0);
    await act('advance', { gain: 'skill Melee' });
    await act('advance', { gain: 'strength' });
    await answering('character.act', { actor: id, action: 'advance', inputs: { gain: 'stunts' } }, [{ name: 'Lunge' }]);
    const { sheet } = await named('Alain');
    expect([sheet.skills[0].adds, sheet.strength, sheet.stunts]).toEqual([
      8,
      10,
      [{ name: 'Lunge', skill: 'Melee', bonus: 2 }],
    ]);
  });
});
