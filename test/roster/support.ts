import { shippedRulesets } from '../../main/rulesets/index.ts';
import { aTable } from '../support/table.ts';

export const GAMES = shippedRulesets().map(({ id }) => id);

/** Ada and Bo against three guards, with plain sheets, at the first turn that is somebody's own. */
export async function aFight(game: string) {
  const gm = await aTable(game, { kit: false });
  for (const name of ['Ada', 'Bo']) await gm.byDefaults('character.create', { role: 'pc', name, from: 'plain' });
  await gm.byDefaults('roster.join', { text: '3 guards' });

  const view = () => gm.run('fight.view');
  const next = () => gm.byDefaults('roster.nextTurn', {});
  async function pastStances() {
    if ((await view()).phase === 'Stances') await next();
  }
  await pastStances();

  return {
    ...gm,
    view,
    next,
    order: async () => (await view()).fighters.map(({ id }) => id),
    guards: async () => (await view()).fighters.filter(({ side }) => side === 'foes').map(({ id }) => id),
    /** Passes to the end of the round, and gives those who were to act. */
    async playRound() {
      const { round } = await view();
      const actors = [];
      for (let now = await view(); now.round === round; now = await view()) {
        actors.push(now.acting[0]);
        await next();
      }
      await pastStances();
      return actors;
    },
  };
}
