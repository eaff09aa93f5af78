import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { readScenario } from '../../main/commands/scenarios/reading.ts';
import { completed } from '../../main/commands/scenarios/scenario.ts';
import { rulesetNamed, shippedRulesets } from '../../main/rulesets/index.ts';
import { underOwnRules, upload } from '../commands/own-rules.ts';
import { aTable } from '../support/table.ts';
import { against, scenarioIn } from './support.ts';

const textOf = ({ base64 }) => Buffer.from(base64, 'base64').toString();
const read = (text) => completed(readScenario('duel.yaml', Buffer.from(text)).draft);
const exported = async (gm, setup) => textOf(await gm.run('scenario.export', { name: 'Trial', setup }));

describe('an exported scenario', () => {
  const games = shippedRulesets().filter(({ id }) => rulesetNamed(id).kit.cast.length > 0);

  it.each(games.map(({ id }) => id))('holds a running fight of %s as it stands', async (game) => {
    const gm = await aTable(game);
    const foes = rulesetNamed(game).kit.cast.filter(({ role }) => role === 'template');
    const joining = foes.slice(0, 4).map(({ name }) => ({ creatureId: null, name, count: 2 }));
    await gm.byDefaults('fight.bringIn', { joining });
    for (let turn = 0; turn < 10; turn++) {
      const { acting, fighters } = await gm.run('fight.view');
      const offer = fighters.find(({ id }) => id === acting[0])?.offers.find(({ blocked }) => !blocked);
      if (offer) await gm.byDefaults('fight.act', { action: offer.id, actor: acting[0] });
    }
    const { setup } = await gm.run('scenario.start', { from: 'fight' });
    const { bestiary, ...fight } = scenarioIn(gm, setup);
    const { bestiary: carried, ...again } = read(await exported(gm, setup));
    expect(again).toEqual(fight);
    expect(carried.map(({ sheet }) => sheet)).toEqual(bestiary.map(({ sheet }) => sheet));
  });

  it('leaves out the GM’s notes, and creatures that no rule can bring in', async () => {
    const gm = await aTable('three-lines');
    await gm.run('character.create', { role: 'template', name: 'The true villain', from: 'plain' });
    await gm.run('character.edit', { id: (await gm.named('Ketta Vane')).id, notes: 'A spy.' });
    expect(await exported(gm, await against(gm, { 'Toll guard': 2 }))).not.toMatch(/spy|villain/);
  });

  it('plays by its own rules in a campaign of another game, which it leaves alone', async () => {
    const author = await underOwnRules();
    await author.edit({ sheet: { grit: 14 }, name: 'null: [a] #1' });
    const setup = await against(author, { 'null: [a] #1': 2 });
    const file = upload(await exported(author, setup), 'brawl.yaml');

    const gm = await aTable('warped');
    const before = await gm.run('scenario.sources');
    const imported = await gm.run('scenario.import', { file });
    expect(scenarioIn(gm, imported.setup)).toEqual(scenarioIn(author, setup));
    expect(await gm.run('scenario.sources')).toEqual(before);
    expect((await gm.run('scenario.import', { file })).name).toBe('Trial 2');
    expect(await gm.run('scenario.list')).toHaveLength(2);
  });
});

const DUEL = `format: 1
scenario: Duel
rules: three-lines
options: { armour: flat }
sides:
  - name: Red
    tactics: { targets: spread }
    fighters:
      - kit: Toll guard
  - name: Blue
    fighters:
      - name: Squire
        sheet: { brawn: 14 }
        tracks: { wounds: 2 }
        items:
          - { name: Sword, equipped: true }
`;

describe('a written scenario', () => {
  it('takes what it leaves out from the kit, the gear and the defaults', () => {
    const { sides, options, rounds } = read(DUEL);
    expect([options.armour, options.dice, rounds]).toEqual(['flat', 'd20', 100]);
    expect(sides[0]).toMatchObject({
      tactics: { targets: 'spread', fleesAt: null },
      fighters: [{ sheet: { level: 2 } }],
    });
    expect(sides[1].fighters).toMatchObject([
      { role: 'extra', sheet: { brawn: 14, wits: 10 }, tracks: { wounds: 2 }, items: [{ kind: 'weapon' }] },
    ]);
  });

  it('is the same fight once imported, a creature’s wounds included', async () => {
    const gm = await aTable('warped');
    const { setup } = await gm.run('scenario.import', { file: upload(DUEL, 'duel.yaml') });
    expect(scenarioIn(gm, setup)).toEqual(read(DUEL));
    expect(scenarioIn(gm, { ...setup, options: { armour: 'die' } }).sides[1].fighters[0].tracks.wounds).toBe(2);
  });

  it.each([
    ['format: 1', 'format: 2', /line 1: This is format 2, from a newer Sixwatch/],
    ['format: 1\n', '', /“format” must be 1/],
    ['three-lines', 'three-line', /line 3: There is no ruleset “three-line”. Did you mean “three-lines”/],
    ['armour: flat', 'armor: flat', /line 4: There is no option “armor”. Did you mean “armour”/],
    ['armour: flat', 'armour: thick', /line 4: Armour must be one of wounds, flat or die/],
    ['targets: spread', 'targets: wild', /line 7: “targets” must be focus or spread/],
    ['kit: Toll guard', 'kit: Troll guard', /line 9: .*Did you mean “Toll guard”/],
    ['kit: Toll guard', '{ kit: Toll guard, count: 0 }', /line 9: “count” must be at least 1/],
    ['kit: Toll guard', '{ kit: Toll guard, count: 600 }', /at most 500 fighters, not 601/],
    ['kit: Toll guard', 'count: 2', /line 9: A fighter needs a “name”/],
    ['brawn: 14', 'brwan: 14', /line 13: There is no field “brwan”. Did you mean “brawn”/],
    ['brawn: 14', 'brawn: lots', /line 13: Brawn must be a whole number/],
    ['brawn: 14', 'brawn: { a: 1 }', /line 13: “brawn” is not of a kind that a scenario takes/],
    ['tracks: { wounds', 'tracks: { wound', /line 14: There is no track “wound”/],
    ['tracks:', 'trakcs:', /line 14: “trakcs” does not belong here. Did you mean “tracks”/],
    ['name: Sword', 'name: Swrod', /line 16: .*Did you mean “Sword”/],
    ['{ brawn: 14 }', '{ brawn: 14', /line 1[34]: This is not well-formed YAML/],
    ['{ brawn: 14 }', '*nothing', /An alias/],
    ['sides:', 'underWay: { round: 2, turn: 9, state: null }\nsides:', /line 5: A fight that is under way needs/],
    ['sides:', 'files: ["format: 1"]\nsides:', /line 5: The rules of .* have a mistake/],
    [/ {2}- name: Blue[^]*/, '', /line 5: A fight needs two sides/],
    [/[^]*/, '', /not a scenario file/],
    [/[^]*/, '\0\0\x01\x02\x03\x04', /not a scenario file/],
  ])('with %s as %j is refused', (from, to, message) => {
    expect(() => read(DUEL.replace(from, to))).toThrow(message);
  });
});

it('results as CSV hold no formula, whatever a side is called', async () => {
  const gm = await aTable('three-lines');
  const file = await gm.run('scenario.csv', { name: 'A/B', rows: [['wins', '=1+1, "x"', -0.25]] });
  expect(file.name).toBe('A B.csv');
  expect(Papa.parse(textOf(file)).data[0]).toEqual(['wins', '\'=1+1, "x"', '-0.25']);
});
