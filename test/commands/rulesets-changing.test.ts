import { describe, expect, it } from 'vitest';
import { shippedRulesets } from '../../main/rulesets/index.ts';
import { aTable } from '../support/table.ts';
import { BRAWL, underOwnRules } from './own-rules.ts';

const withField = (line) => BRAWL.replace(/ {2}style.*\n/, line && `  ${line}\n`);

describe('when the rules in force change', () => {
  it('a new field follows its default until it is set', async () => {
    const gm = await underOwnRules();
    const luck = async (value) => (
      await gm.save(withField(`luck: { default: ${value} }`)),
      (await gm.ada()).sheet.luck
    );
    expect([await luck(1), await luck(3)]).toEqual([1, 3]);
    await gm.edit({ sheet: { luck: 7 } });
    expect(await luck(4)).toBe(7);
  });

  it('a removed field keeps its values for its return', async () => {
    const gm = await underOwnRules();
    await gm.edit({ sheet: { style: 'wrestler' } });
    await gm.save(withField(''));
    await gm.edit({ sheet: { grit: 11 } });
    await gm.restart();
    await gm.save(BRAWL);
    expect((await gm.ada()).sheet).toEqual({ grit: 11, style: 'wrestler' });
  });

  it.each([
    ['style: { choices: [boxer, fencer] }', 'boxer'],
    ['style: { default: 3 }', 3],
    ['style: { kind: dice, default: d4 }', 'd4'],
    ['style: { kind: picks, choices: [boxer, wrestler] }', ['wrestler']],
    ['style: { columns: { move: { kind: text } } }', []],
  ])('a value that does not fit %s is set aside, and comes back', async (field, meanwhile) => {
    const gm = await underOwnRules();
    await gm.edit({ sheet: { style: 'wrestler' } });
    await gm.save(withField(field));
    expect((await gm.ada()).sheet.style).toEqual(meanwhile);
    expect((await gm.log()).at(-1)).toContain('Style no longer fits for Ada');
    await gm.save(`${withField(field)}# again\n`);
    await gm.save(BRAWL);
    expect((await gm.ada()).sheet.style).toBe('wrestler');
  });

  it('what the GM has chosen since is not replaced by what was set aside', async () => {
    const gm = await underOwnRules();
    await gm.edit({ sheet: { style: 'wrestler' } });
    await gm.save(withField('style: { choices: [boxer, fencer] }'));
    await gm.edit({ sheet: { style: 'fencer' } });
    await gm.save(withField('style: { choices: [boxer, fencer, wrestler] }'));
    expect((await gm.ada()).sheet.style).toBe('fencer');
  });

  it('a rename carries values, wounds and conditions along, and is undone whole', async () => {
    const gm = await underOwnRules();
    await gm.edit({ sheet: { grit: 14 }, tracks: { hp: 5 }, conditions: [{ id: 'dazed', rounds: 2 }] });
    const before = gm.exported();
    const renames = [
      ['fields', 'grit', 'pluck'],
      ['tracks', 'hp', 'wind'],
      ['conditions', 'dazed', 'groggy'],
    ];
    for (const [section, from, to] of renames) await gm.run('ruleset.rename', { fileId: gm.fileId, section, from, to });
    const { sheet, conditions } = await gm.ada();
    expect(sheet).toEqual({ pluck: 14, style: 'boxer' });
    expect([conditions, await gm.tracks()]).toEqual([[{ id: 'groggy', rounds: 2 }], { wind: 5 }]);
    expect((await gm.log()).at(-3)).toContain('The field grit is now pluck');
    for (let left = renames.length; left > 0; left--) await gm.run('history.undo');
    expect(gm.exported()).toBe(before);
  });

  it('a rename that was typed into the text does so too', async () => {
    const gm = await underOwnRules();
    await gm.edit({ sheet: { grit: 14 } });
    await gm.save(BRAWL.replaceAll('grit', 'pluck'));
    expect([(await gm.ada()).sheet.pluck, await gm.tracks()]).toEqual([14, { hp: 14 }]);
  });

  it('a renamed spell stays known', async () => {
    const gm = await underOwnRules(`${withField('spells: { kind: picks }')}    learned: spells\n`);
    await gm.edit({ sheet: { spells: ['punch'] } });
    await gm.run('ruleset.rename', { fileId: gm.fileId, section: 'actions', from: 'punch', to: 'smite' });
    expect((await gm.ada()).sheet.spells).toEqual(['smite']);
  });

  it('a ruling stays with its renamed action', async () => {
    const gm = await underOwnRules();
    await gm.run('ruling.add', { text: 'Not through a door.', action: 'punch' });
    await gm.run('ruleset.rename', { fileId: gm.fileId, section: 'actions', from: 'punch', to: 'smite' });
    expect(await gm.run('ruling.list')).toMatchObject([{ action: 'smite' }]);
  });

  it('a renamed condition ends as it would have, by its timer or at its moment', async () => {
    const giving = (id, lasts) => `  ${id}: { when: [turn, outside], do: [{ give: dazed, lasts: ${lasts} }] }\n`;
    const gm = await underOwnRules(BRAWL + giving('drink', '1 hour') + giving('reel', 'the fight'));
    const rename = (from, to) => gm.run('ruleset.rename', { fileId: gm.fileId, section: 'conditions', from, to });
    const held = async () => (await gm.ada()).conditions.map(({ id }) => id);
    const { id: actor } = await gm.ada();
    await gm.run('character.act', { actor, action: 'drink' });
    await rename('dazed', 'groggy');
    await gm.run('character.act', { actor, action: 'drink' });
    await rename('groggy', 'tipsy');
    expect((await gm.run('clock.view')).timers).toMatchObject([{ label: 'Tipsy ends for Ada' }]);
    expect(await held()).toEqual(['tipsy']);
    await gm.run('clock.advance', { parts: 1 });
    expect(await held()).toEqual([]);

    await gm.fight();
    await gm.byDefaults('fight.act', { actor, action: 'reel' });
    await rename('tipsy', 'reeling');
    expect(await held()).toEqual(['reeling']);
    await gm.run('fight.end');
    expect([await held(), (await gm.ada()).sheet]).toEqual([[], { grit: 10, style: 'boxer' }]);
  });

  it('what was renamed in a copy is carried on a switch to it, and back, but not to another game', async () => {
    const gm = await underOwnRules();
    await gm.edit({ sheet: { grit: 14 }, tracks: { hp: 5 } });
    const { fileId } = await gm.run('ruleset.add', { from: 'copy', of: 'brawl', name: 'Ours' });
    await gm.run('ruleset.rename', { fileId, section: 'fields', from: 'grit', to: 'pluck' });
    await gm.run('ruleset.use', { id: 'ours' });
    expect([(await gm.ada()).sheet.pluck, await gm.tracks()]).toEqual([14, { hp: 5 }]);
    await gm.run('ruleset.use', { id: 'brawl' });
    await gm.add('format: 1\nid: court\nname: Court\nfields:\n  charm: { roll: 3d6, default: 10 }\n');
    await gm.run('ruleset.use', { id: 'court' });
    expect((await gm.ada()).sheet).toMatchObject({ grit: 14, charm: 10 });
  });

  it('tracks follow their maximums, new ones start full, and no detour heals', async () => {
    const gm = await underOwnRules();
    await gm.edit({ tracks: { hp: 4 } });
    const under = async (tracks) => (await gm.save(BRAWL.replace(/ {2}hp:.*/, tracks)), gm.tracks());
    expect(await under('  hp: { max: 15 }\n  wind: { max: 3 }')).toEqual({ hp: 9, wind: 3 });
    expect(await under('  hp: { max: 2 }')).toEqual({ hp: 1 });
    expect(await under('  nerve: { max: 6, rising: true }\n  wind: { max: 5 }')).toEqual({ nerve: 0, wind: 5 });
    expect(await under('  hp: { max: 10 }')).toEqual({ hp: 4 });
    expect(await under('  hp: { max: 10, rising: true }')).toEqual({ hp: 6 });
    await under('  wind: { max: 5 }');
    expect(await under('  hp: { max: 10 }')).toEqual({ hp: 4 });
  });

  it('items and conditions of kinds that are gone stay, and block no edit', async () => {
    const gm = await underOwnRules();
    const stool = { name: 'Stool', kind: 'prop', count: 1, equipped: false, values: { heft: 3 } };
    await gm.edit({ items: [stool], conditions: [{ id: 'dazed', rounds: null }] });
    await gm.save(BRAWL.replace('prop:', 'tool:').replace('dazed: Sees stars.', 'prone: Down.\n  blind: Dark.'));
    const awl = { name: 'Awl', kind: 'tool', count: 1, equipped: false, values: { heft: 1 } };
    await gm.edit({
      items: [awl, { ...stool, count: 2 }],
      conditions: [...(await gm.ada()).conditions, { id: 'prone', rounds: 1 }],
    });
    expect(await gm.ada()).toMatchObject({
      items: [awl, { ...stool, count: 2 }],
      conditions: [{ id: 'dazed' }, { id: 'prone' }],
    });
    await gm.edit({ items: [awl], conditions: [] });
    expect(await gm.ada()).toMatchObject({ items: [awl], conditions: [] });
  });

  it('options and items get new defaults, and constants are neither stored nor set', async () => {
    const gm = await underOwnRules();
    await gm.edit({ items: [{ name: 'Stool', kind: 'prop', count: 1, equipped: false, values: {} }] });
    const more = 'constants: { reach: 2 }\noptions:\n  gritty: { default: true }\n';
    await gm.save(BRAWL.replace('      heft', '      edge: { default: 4 }\n      heft') + more);
    expect((await gm.ada()).items[0].values).toMatchObject({ edge: 4, heft: 1 });
    expect((await gm.run('campaign.view')).options).toMatchObject({ gritty: true, reach: 2 });
    await gm.run('campaign.setOption', { id: 'gritty', value: false });
    expect(await gm.refusal('campaign.setOption', { id: 'reach', value: 3 })).toContain('no field “reach”');
    expect(JSON.parse(gm.exported()).campaign[0].options).not.toHaveProperty('reach');
  });

  it('a field for dice takes dice or nothing', async () => {
    const gm = await underOwnRules(withField('fist: { kind: dice, default: d4 }'));
    const { id } = await gm.ada();
    expect(await gm.refusal('character.edit', { id, sheet: { fist: '2d' } })).toContain('Fist must be dice');
    for (const fist of ['', '2d6+1']) await gm.edit({ sheet: { fist } });
    expect((await gm.ada()).sheet.fist).toBe('2d6+1');
  });
});

describe('a timer of other rules', () => {
  const FUSE = `${BRAWL}  light:
    when: [outside]
    do:
      - run: bang
        after: 1 hour
        label: Fuse
routines:
  bang:
    do:
      - hurt: 3
`;

  it('only reminds while they are away, and works when they are back', async () => {
    const gm = await underOwnRules(FUSE);
    await gm.run('character.act', { actor: (await gm.ada()).id, action: 'light' });
    await gm.run('ruleset.use', { id: 'zombie-run' });
    await gm.run('clock.advance', { parts: 1 });
    expect((await gm.log()).at(-1)).toMatch(/Time is up: .*Fuse/);
    await gm.run('history.undo');
    await gm.run('ruleset.use', { id: 'brawl' });
    await gm.run('clock.advance', { parts: 1 });
    expect(await gm.tracks()).toEqual({ hp: 7 });
  });
});

describe('a running fight', () => {
  it('goes on under another file, but not under a coded game', async () => {
    const gm = await underOwnRules();
    await gm.fight();
    expect(await gm.refusal('ruleset.use', { id: 'minimal-d6' })).toContain('End the fight first');
    await gm.add(
      `${BRAWL.replace('id: brawl', 'id: hard').replace('hurt: 2', 'hurt: 5')}turns:\n  order: { by: roll, roll: d6 }\n`,
    );
    await gm.run('ruleset.use', { id: 'hard' });
    expect((await gm.run('fight.act', { action: 'punch' })).log.join()).toContain('10 → 5');
  });

  it('of a coded game goes on under its extension, and holds back an edit of what that extends', async () => {
    const gm = await aTable('minimal-d6');
    await gm.run('fight.bringIn', { joining: [{ creatureId: null, name: 'Thug', count: 1 }] });
    const before = await gm.run('fight.status');
    const { fileId } = await gm.run('ruleset.add', { from: 'extension', of: 'minimal-d6', name: 'Ours' });
    await gm.run('ruleset.use', { id: 'ours' });
    expect(await gm.run('fight.status')).toEqual(before);

    const text = (await gm.run('ruleset.text', { fileId })).replace('extends: minimal-d6', 'extends: warped');
    await gm.run('ruleset.save', { fileId, text });
    expect((await gm.run('ruleset.check', { fileId, text })).problems[0].message).toContain('A fight is running');
    await gm.run('fight.end');
    expect((await gm.run('ruleset.list')).own[0]).toMatchObject({ extends: 'warped', faulty: false });
  });
});

describe('switching games', () => {
  const ids = shippedRulesets().map(({ id }) => id);

  it.each(ids.filter((id) => id !== 'freeform'))(
    'takes the kit of %s through every game, and back unchanged',
    async (home) => {
      const gm = await aTable(home);
      const before = await gm.run('character.list');
      const foe = before.find(({ role }) => role === 'template');
      for (const id of ids.filter((other) => other !== home)) {
        await gm.run('ruleset.use', { id });
        const { character } = await gm.run('character.view', { id: before.find(({ role }) => role === 'pc').id });
        const { items, conditions } = character;
        await gm.run('character.edit', { id: character.id, items, conditions, notes: 'Far from home.' });
        await gm.byDefaults('fight.bringIn', { joining: [{ creatureId: foe.id, name: foe.name, count: 1 }] });
        const { fighters, acting } = await gm.run('fight.view');
        await gm.byDefaults('fight.act', {
          action: fighters.find((fighter) => fighter.id === acting[0]).offers[0].id,
        });
        while (!(await gm.run('history.view')).undo.startsWith('Switch to')) await gm.run('history.undo');
      }
      await gm.run('ruleset.use', { id: home });
      expect(await gm.run('character.list')).toMatchObject(before);
    },
  );

  it('adds what the campaign lacks of the new kit, under whatever options', async () => {
    const gm = await aTable('minimal-d6');
    const party = async () => (await gm.run('character.list')).filter(({ role }) => role === 'pc').length;
    await gm.run('ruleset.use', { id: 'zombie-run' });
    await gm.run('ruleset.addKit');
    expect([await party(), (await gm.run('table.list')).length > 1]).toEqual([4, true]);
    expect(await gm.refusal('ruleset.addKit')).toContain('all of the kit already');
  });

  it('adds no twin of a table or a case whose name differs only in its capitals', async () => {
    const gm = await aTable('drudgeons');
    for (const { id, name } of await gm.run('case.list')) await gm.run('case.edit', { id, name: name.toUpperCase() });
    for (const { id, name } of await gm.run('table.list')) {
      const rows = [{ min: 1, max: 6, entry: { text: 'Nothing', creatures: [] } }];
      await gm.run('table.edit', { id, name: name.toUpperCase(), dice: 'd6', rows });
    }
    expect(await gm.refusal('ruleset.addKit')).toContain('all of the kit already');
  });

  it.each(ids.filter((id) => id !== 'freeform'))('adds the whole kit of %s with every option changed', async (id) => {
    const gm = await aTable(id, { kit: false });
    for (const option of (await gm.run('campaign.view')).ruleset.options.filter(({ constant }) => !constant)) {
      if (option.kind === 'flag') await gm.call('campaign.setOption', { id: option.id, value: !option.default });
      if (option.kind === 'choice')
        await gm.call('campaign.setOption', { id: option.id, value: option.options.at(-1).id });
    }
    await gm.run('ruleset.addKit');
    expect((await gm.run('character.list')).filter(({ role }) => role === 'pc')).toHaveLength(4);
  });
});

describe('a passing edit', () => {
  it.each([4, 0])('of a maximum to nought leaves %i hit points as they were', async (hp) => {
    const gm = await underOwnRules();
    await gm.edit({ tracks: { hp } });
    for (const max of ['0', "'0 * @grit'"]) await gm.save(BRAWL.replace("'@grit'", max));
    expect((await gm.tracks()).hp).toBe(0);
    await gm.save(BRAWL);
    expect((await gm.tracks()).hp).toBe(hp);
  });
});

describe('a rename', () => {
  it('of an option, a setting or a column keeps its value', async () => {
    const rules = (crit, dark, owed) =>
      BRAWL.replace(
        'fields:\n  grit',
        `options:\n  ${crit}: { default: 2 }\nscene:\n  ${dark}: { kind: flag, label: Dark }\nfields:\n  debts: { kind: list, columns: { ${owed}: { default: 0, label: Owed } } }\n  grit`,
      );
    const gm = await underOwnRules(rules('crit', 'dark', 'owed'));
    await gm.run('campaign.setOption', { id: 'crit', value: 5 });
    await gm.run('scene.set', { id: 'dark', value: true });
    await gm.edit({ sheet: { debts: [{ owed: 40 }] } });
    await gm.save(rules('critical', 'gloom', 'amount'));
    expect(await gm.run('campaign.view')).toMatchObject({ options: { critical: 5 }, setting: { gloom: true } });
    expect((await gm.ada()).sheet.debts).toMatchObject([{ amount: 40 }]);
    await gm.save(rules('flanking', 'gloom', 'amount'));
    expect((await gm.run('campaign.view')).options.flanking).toBe(2);
  });

  it('is refused while house rules change what it renames', async () => {
    const gm = await underOwnRules();
    await gm.add('format: 1\nid: ours\nname: Ours\nextends: brawl\nfields:\n  grit: { max: 19 }\n');
    const rename = { fileId: gm.fileId, section: 'fields', from: 'grit', to: 'pluck' };
    expect(await gm.refusal('ruleset.rename', rename)).toContain('Ours extends this file, and changes “grit”');
  });
});
