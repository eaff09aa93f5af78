import { aTable } from '../support/table.ts';

/** A fight against the first of the kit's foes. A game with no kit gets a plain cast. */
export async function aFight(ruleset, { foes = 1, count = 1 } = {}) {
  const gm = await aTable(ruleset);
  if ((await gm.run('character.list')).length === 0) {
    await gm.run('character.create', { role: 'pc', name: 'Ada', from: 'plain' });
    await gm.run('character.create', { role: 'template', name: 'Thug', from: 'plain' });
  }
  const templates = (await gm.run('character.list')).filter(({ role }) => role === 'template').slice(0, foes);
  const join = () =>
    gm.byDefaults('fight.bringIn', { joining: templates.map(({ id, name }) => ({ creatureId: id, name, count })) });
  await join();
  const entries = async (filter?) => (await gm.run('log.view', { lines: 2000, filter })).entries;
  const nextMove = async () => {
    const { fighters, acting } = await gm.run('fight.view');
    const actor = fighters.find(({ id }) => id === acting[0]);
    return actor && { actor: actor.id, action: actor.offers.find(({ blocked, group }) => !blocked && !group).id };
  };
  return {
    ...gm,
    join,
    entries,
    nextMove,
    latest: async () => (await entries()).filter(({ latest }) => latest),
    takeTurn: async () => gm.byDefaults('character.act', await nextMove()),
    fighters: async () => (await gm.run('fight.view')).fighters,
  };
}
