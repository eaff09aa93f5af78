import { describe, expect, it } from 'vitest';
import { aTable } from '../support/table.ts';
import { CODED } from './coded.ts';

/** A campaign of a coded game with house rules, and its one character, Ann. */
async function underHouseRules(game, rules) {
  const gm = await aTable(game, { kit: false });
  const { fileId } = await gm.run('ruleset.add', { from: 'extension', of: game, name: 'Ours' });
  const text = `format: 1\nid: ours\nname: Ours\nextends: ${game}\n${rules}`;
  expect((await gm.run('ruleset.check', { fileId, text })).problems).toEqual([]);
  await gm.run('ruleset.save', { fileId, text });
  await gm.run('ruleset.use', { id: 'ours' });
  const { id } = await gm.run('character.create', { role: 'pc', name: 'Ann', from: 'plain' });
  const saved = () => JSON.parse(gm.exported()).characters.find((row) => row.id === id);
  return {
    ...gm,
    id,
    saved,
    ann: () => gm.named('Ann'),
    edit: (change) => gm.byDefaults('character.edit', { id, ...change }),
    act: (action, inputs = {}) => gm.byDefaults('character.act', { actor: id, action, inputs }),
    fight: () => gm.byDefaults('fight.bringIn', { joining: [{ creatureId: null, name: 'Thug', count: 1 }] }),
  };
}

const HOLDERS = {
  condition: { conditions: [{ id: 'charged', rounds: null }] },
  item: { items: [{ name: 'Torc', kind: 'trinket', count: 1, equipped: false, values: {} }] },
};

async function changedBy(holder, game, changes, more = '') {
  const rules = `conditions: { charged: { changes: { ${changes} } } }\nitems: { trinket: { changes: { ${changes} } } }`;
  const gm = await underHouseRules(game, `${rules}\n${more}`);
  await gm.edit(HOLDERS[holder]);
  return gm;
}

/** Plays a fight on, by each fighter's first offer, and gives what was logged. */
async function fought(gm, moves, opening) {
  await gm.fight();
  if (opening) await gm.byDefaults('fight.act', { actor: gm.id, ...opening });
  for (let view = await gm.run('fight.view'); moves-- > 0 && !view.decided; view = await gm.run('fight.view')) {
    const { offers } = view.fighters.find(({ id }) => id === view.acting[0]);
    await gm.byDefaults('fight.act', { action: offers[0].id });
  }
  const log = await gm.log(500);
  return log.slice(log.indexOf('Round 1'));
}

describe.each(Object.keys(HOLDERS))('the changes of a file’s %s', (holder) => {
  it.each([
    ['minimal-d6', 'hide', 2],
    ['infinity', 'dexterity', 5],
    ['three-lines', 'brawn', 8],
    ['warped', 'will', 4, { action: 'check', inputs: { skill: 'Will' } }],
    ['zombie-run', 'physique', 3],
  ])('play in %s as if its %s were %i higher, and are never saved', async (game, field, by, opening?) => {
    const { default: usual } = CODED[game].info.fields.find(({ id }) => id === field);
    const gm = await changedBy(holder, game, `${field}: ${by}`);
    const played = async (change) => {
      await gm.edit({ ...change, notes: 'Ready.' });
      const { undo } = await gm.run('history.view');
      const log = await fought(gm, 8, opening);
      const { sheet } = gm.saved();
      // Undo rewinds the dice, so each fight has the same.
      while ((await gm.run('history.view')).undo !== undo) await gm.run('history.undo');
      await gm.run('history.undo');
      return { log, sheet };
    };
    const changed = await played({});
    const plain = await played({ conditions: [], items: [] });
    const raised = await played({ conditions: [], items: [], sheet: { [field]: usual + by } });
    expect(changed.log).toEqual(raised.log);
    expect(changed.log).not.toEqual(plain.log);
    expect(changed.sheet).toEqual({ ...raised.sheet, [field]: usual });
  });

  const stateAt = async (gm, wounds) => (await gm.edit({ tracks: { wounds } }), (await gm.ann()).out);

  it.each([
    ['zombie-run', 'Incapacitated'],
    ['infinity', 'Dead'],
  ])('move the wounds at which one falls in %s', async (game, word) => {
    const max = async (gm) => (await gm.ann()).tracks.find(({ id }) => id === 'wounds').max;
    const usual = await max(await underHouseRules(game, ''));
    for (const by of [3, -2]) {
      const gm = await changedBy(
        holder,
        game,
        `wounds.max: ${by}`,
        'actions: { cut: { when: [outside], do: [{ hurt: 1 }] } }',
      );
      expect([await max(gm), await stateAt(gm, usual + by - 1)]).toEqual([usual + by, null]);
      await gm.act('cut');
      expect((await gm.ann()).out).toBe(word);
      expect((await gm.log(2)).join('\n')).toMatch(/^Ann.*Cut.*\nAnn (dies|is incapacitated, on)/i);
      expect(Object.keys(gm.saved().sheet).filter((key) => key.includes(' '))).toEqual([]);
    }
  });

  it('move what healing restores in Minimal d6', async () => {
    const gm = await changedBy(
      holder,
      'minimal-d6',
      'hp.max: 3, sp.max: 2',
      'actions: { salve: { when: [outside], do: [{ heal: 20 }] } }',
    );
    await gm.edit({ tracks: { hp: 1, sp: 0 } });
    await gm.act('salve');
    await gm.run('clock.advance', { parts: 6 });
    expect(gm.saved()).toMatchObject({ tracks: { hp: 7, sp: 2 }, sheet: { hp: 4, sp: 0 } });
  });

  it('move what rest restores, and what an encounter’s dice give, in Three Lines', async () => {
    const gm = await changedBy(holder, 'three-lines', 'hp.max: 3, wounds.max: 2');
    await gm.edit({ tracks: { hp: 0, wounds: 21 } });
    await gm.act('breather');
    await gm.run('clock.advance', { parts: 12 });
    expect(gm.saved().tracks).toMatchObject({ hp: 8, wounds: 22 });
    await gm.run('campaign.setOption', { id: 'hitPoints', value: 'encounter' });
    await gm.fight();
    expect(gm.saved().tracks.hp).toBe(gm.saved().sheet.encounterHp + 3);
  });
});

describe('a change that passes', () => {
  it('is not spent with Warped’s bonus to the next roll', async () => {
    const gm = await changedBy('condition', 'warped', 'edge: 2');
    await gm.edit({ sheet: { edge: 1 } });
    await gm.act('check');
    expect(gm.saved().sheet.edge).toBe(0);
  });

  it('is not shaken off with Infinity’s nerves', async () => {
    const gm = await changedBy('condition', 'infinity', 'unnerved: 2');
    await gm.act('challenge');
    expect([(await gm.log()).at(-1), gm.saved().sheet.unnerved]).toEqual([expect.stringContaining('unnerved 2'), 0]);
  });

  it('has no part in the price of a rank in Zombie Run', async () => {
    const gm = await changedBy('condition', 'zombie-run', 'physique: -2');
    await gm.edit({ sheet: { physique: 4 }, tracks: { xp: 50 } });
    await gm.act('advance', { rating: 'physique' });
    expect([(await gm.log()).at(-1), gm.saved().sheet.physique]).toEqual([expect.stringContaining('Physique to 5'), 5]);
  });
});

it.each(Object.keys(CODED))('a file’s hooks all run under %s', async (game) => {
  const hooks = 'join leave round_start round_end turn_start turn_end fall edit new_scene new_session new_day'.split(
    ' ',
  );
  const gm = await underHouseRules(
    game,
    `conditions: { itchy: { each_turn: [{ log: hook each_turn }] } }
actions: { doom: { when: [outside], do: [{ hurt: 500 }] } }
on: { ${hooks.map((hook) => `${hook}: [{ log: hook ${hook} }]`).join(', ')} }`,
  );
  await gm.edit({ conditions: [{ id: 'itchy', rounds: null }] });
  await gm.fight();
  for (let view = await gm.run('fight.view'); view.round < 2; view = await gm.run('fight.view')) {
    const { offers } = view.fighters.find(({ id }) => id === view.acting[0]);
    const idle = offers.find(({ id, blocked }) => !blocked && ['pass', 'other'].includes(id));
    await gm.byDefaults('fight.act', { action: (idle ?? offers[0]).id });
  }
  await gm.byDefaults('fight.end');
  await gm.run('scene.start');
  await gm.run('session.start');
  await gm.run('clock.advance', { parts: 6 });
  await gm.act('doom');
  const log = (await gm.log(500)).join('\n');
  expect([...hooks, 'each_turn'].filter((hook) => !log.includes(`hook ${hook}`))).toEqual([]);
});
