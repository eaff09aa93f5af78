import { describe, expect, it } from 'vitest';
import { seededGenerator } from '../../main/dice/index.ts';
import { shippedRulesets } from '../../main/rulesets/index.ts';
import { wordLine } from '../../shared/log/words.ts';
import { seedCampaigns } from '../support/seeded.ts';
import { aTable } from '../support/table.ts';

const STEPS = 90;
const SEEDS = (process.env.SIXWATCH_SEEDS ?? '1').split(' ').map(Number);

/** For a game that has no kit. */
async function addCombatants(gm) {
  const cast = { Ada: 'pc', Bram: 'pc', Cole: 'npc', Thug: 'template', Hound: 'template' };
  for (const [name, role] of Object.entries(cast)) await gm.run('character.create', { role, name, from: 'plain' });
}

/** A GM who does whatever the window offers, and answers every question at random. */
async function aCarelessGm(rulesetId, seed) {
  seedCampaigns(seed);
  const gm = await aTable(rulesetId);
  const { face } = seededGenerator(seed);
  const oneIn = (chances) => face(chances) === 1;
  const anyOf = (list) => (list.length > 0 ? list[face(list.length) - 1] : undefined);

  function anyValue(field) {
    switch (field.kind) {
      case 'number':
        return Math.min(field.max ?? Infinity, Math.max(field.min ?? -Infinity, field.default + face(7) - 4));
      case 'text':
        return anyOf(['', 'Odd (words', '3', ...(field.holds === 'dice' ? ['2d6 + 1', 'd4 - 9'] : [])]);
      case 'flag':
        return oneIn(2);
      case 'choice':
        return anyOf(field.options)?.id ?? field.default;
      case 'picks':
        return field.options.filter(() => oneIn(3)).map(({ id }) => id);
      case 'list':
        return (field.rowLabels ?? Array.from({ length: face(3) - 1 })).map(() => anyValues(field.columns));
    }
  }

  function anyValues(fields) {
    const changed = fields.filter(({ shown }) => shown !== 'never' && oneIn(3));
    return Object.fromEntries(changed.map((field) => [field.id, anyValue(field)]));
  }

  /** Returns whether it was done. A refusal is fine, but a fault is not. */
  async function attempt(name, input = {}) {
    let reply = await gm.call(name, input);
    while (reply.kind === 'asking') {
      const { question, answers } = reply;
      const answer = {
        choice: () => ({ kind: 'choice', id: anyOf(question.options).id }),
        form: () => ({ kind: 'form', values: oneIn(2) ? anyValues(question.fields) : {} }),
        forbidden: () => ({ kind: 'allow' }),
      }[question.kind]();
      reply = await gm.call(name, input, { answers: { ...answers, [question.key]: answer } });
    }
    expect(reply.failure?.code === 'internal' && `${name} ${JSON.stringify(input)}: ${reply.failure.message}`).toBe(
      false,
    );
    return reply.kind === 'done';
  }

  function takeAny(actor, offers) {
    const usual = offers.filter(({ blocked, group }) => !blocked && !group);
    const offer = oneIn(2) ? usual[0] : anyOf(oneIn(2) ? usual : offers);
    if (!offer) return false;
    const move = {
      action: offer.id,
      target: anyOf(offer.targets ?? []),
      inputs: oneIn(2) ? anyValues(offer.inputs) : {},
    };
    return attempt('character.act', { actor: actor.id, ...move });
  }

  function pressAny(displays) {
    const buttons = displays
      .flatMap((shown) => [shown, ...(shown.entries ?? shown.bands ?? [])])
      .flatMap((part) => part.buttons ?? []);
    const { actor, action, target, inputs } = anyOf(buttons) ?? {};
    return actor !== undefined && attempt('character.act', { actor, action, target, inputs });
  }

  async function meddle(present) {
    const { ruleset, creation } = await gm.run('campaign.view');
    const { id } = anyOf(present);
    const setAny = (command, field) => field && attempt(command, { id: field.id, value: anyValue(field) });
    const way = anyOf(creation);
    const [{ steps }] = (await gm.run('log.view', { lines: 1 })).entries;
    const keyed = anyOf(steps.filter(({ kind, key }) => key && kind !== 'chose'));
    return anyOf([
      () => setAny('campaign.setOption', anyOf(ruleset.options)),
      () => setAny('scene.set', anyOf(ruleset.sceneFields)),
      () => attempt('character.edit', { id, sheet: anyValues(ruleset.fields) }),
      () => attempt('character.edit', { id, tracks: { [anyOf(ruleset.tracks)?.id]: face(12) - 1 } }),
      () =>
        attempt('character.edit', {
          id,
          items: ruleset.gear.filter(() => oneIn(6)).map((item) => ({ ...item, equipped: true })),
        }),
      () =>
        attempt('character.edit', {
          id,
          conditions: ruleset.conditions.filter(() => oneIn(6)).map((kind) => ({ id: kind.id, rounds: null })),
        }),
      () =>
        attempt('character.create', {
          role: 'pc',
          from: !way || oneIn(2) ? 'random' : { way: way.id, values: anyValues(way.fields) },
        }),
      () => attempt('clock.advance', { parts: face(20) }),
      () => attempt(anyOf(['scene.start', 'session.start'])),
      () => attempt('fight.remove', { id }),
      () => attempt('fight.changeSide', { id, side: anyOf(['party', 'foes', 'Rivals']) }),
      () => keyed && attempt('history.overrule', { key: keyed.key, answer: { kind: 'value', value: face(9) - 3 } }),
    ])();
  }

  /** Returns whether a fighter took an action. */
  async function step() {
    const everyone = await gm.run('character.list');
    const individuals = everyone.filter(({ role }) => role !== 'template');
    const fight = await gm.run('fight.view');
    const present = fight?.fighters.length ? fight.fighters : individuals;
    expect(
      JSON.stringify([everyone, fight], (_key, value) =>
        Number.isFinite(value) || typeof value !== 'number' ? value : 'NaN',
      ),
    ).not.toMatch(/NaN|undefined|\[object/);
    expect(
      present.flatMap(({ tracks }) => tracks).filter(({ value }) => !Number.isInteger(value) || value < 0),
    ).toEqual([]);

    if (oneIn(7)) await meddle(present);
    else if (fight?.decided || (fight && oneIn(40))) await attempt('fight.end');
    else if (oneIn(fight ? 25 : 3)) {
      const { id, name } = anyOf(everyone.filter(({ role }) => role === 'template'));
      await attempt('fight.bringIn', { joining: [{ creatureId: id, name, count: face(3) }] });
    } else if (!fight) {
      const { character, offers } = await gm.run('character.view', { id: anyOf(individuals).id });
      await takeAny(character, offers);
    } else if (oneIn(10)) await pressAny([fight, ...fight.fighters].flatMap(({ displays }) => displays));
    else {
      const { fighters } = await gm.run('fight.status');
      expect(fighters.map(({ actions }) => actions)).toEqual(
        fight.fighters.map(({ offers }) => offers.map(({ id }) => id)),
      );
      const actor = oneIn(8) ? anyOf(fight.fighters) : fight.fighters.find(({ id }) => id === fight.acting[0]);
      return actor !== undefined && takeAny(actor, actor.offers);
    }
    return false;
  }

  return { gm, step };
}

describe.each(shippedRulesets().map(({ id }) => id))('%s, played at random', (id) => {
  it.each(SEEDS)('meets no fault and no NaN, and undoes to its first export (seed %i)', async (seed) => {
    const { gm, step } = await aCarelessGm(id, seed);
    const first = gm.exported();
    if ((await gm.run('character.list')).length === 0) await addCombatants(gm);
    let actions = 0;
    for (let taken = 0; taken < STEPS; taken++) actions += Number(await step());
    expect(actions).toBeGreaterThan(10);

    const { entries } = await gm.run('log.view', { lines: 10_000 });
    expect(entries.map(wordLine).filter((line) => /NaN|undefined|Infinity|\[object/.test(line))).toEqual([]);
    while ((await gm.run('history.view')).undo) await gm.run('history.undo');
    expect(gm.exported()).toBe(first);
  });
});
