import { shippedRulesets } from '../../main/rulesets/index.ts';
import { aTable } from '../support/table.ts';

export const GAMES = shippedRulesets().map(({ id }) => id);

/** The kit's party against three thugs, who have only a name. */
export async function aFight(game = 'fifth') {
  const gm = await aTable(game);
  const view = () => gm.run('fight.view');
  const meet = (name, count) =>
    gm.byDefaults('fight.bringIn', { joining: [{ creatureId: null, name, count, side: 'foes' }] });
  const conditionsOf = async (id) => (await gm.run('character.view', { id })).character.conditions;
  if ((await gm.run('character.list')).length === 0) {
    for (const name of ['Ann', 'Bo']) await gm.byDefaults('character.create', { role: 'pc', name, from: 'plain' });
  }
  await meet('Thug', 3);
  const { fighters } = await view();
  return {
    ...gm,
    view,
    meet,
    conditionsOf,
    hero: fighters.find(({ side }) => side === 'party'),
    thug: fighters.find(({ side }) => side === 'foes'),
    next: () => gm.byDefaults('roster.nextTurn', {}),
    give: (id, condition, lasts) => gm.byDefaults('condition.give', { ids: [id], condition, lasts }),
    has: async (id, condition) => (await conditionsOf(id)).some((held) => held.id === condition),
    reminders: async () => (await gm.run('condition.ended')).map(({ text }) => text),
    /** Passes turns until the condition is gone, and gives the fight just before and just after. */
    async outlast(id, condition) {
      for (let turns = 0; turns < 60; turns++) {
        const before = await view();
        await this.next();
        if (!(await this.has(id, condition))) return { before, after: await view() };
      }
      throw new Error(`${condition} never ended.`);
    },
  };
}
