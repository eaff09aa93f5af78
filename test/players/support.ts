import { aTable } from '../support/table.ts';

export const ALL_ON = { clock: true, map: true, order: true, rolls: true, diceBar: true };

export async function watched(ruleset?: string) {
  const table = await aTable(ruleset);
  const sent = [];
  table.watchPlayers((update) => sent.push(update));
  async function view() {
    await table.run('players.preview');
    return Object.assign({}, ...sent);
  }
  return { ...table, sent, view, bytes: async () => (await view(), JSON.stringify(sent)) };
}

export async function aFight(ruleset: string) {
  const table = await watched(ruleset);
  await table.byDefaults('character.create', { role: 'pc', name: 'Ana', from: 'random' });
  await table.run('players.switch', ALL_ON);
  const joining = ['Truename', 'Lurker'].map((name) => ({ creatureId: null, name, count: 1 }));
  await table.byDefaults('fight.bringIn', { joining });
  const [ana, foe, lurker] = await Promise.all(['Ana', 'Truename', 'Lurker'].map((name) => table.named(name)));
  return { ...table, ana, foe, lurker, names: async () => (await table.view()).order.fighters.map(({ name }) => name) };
}
