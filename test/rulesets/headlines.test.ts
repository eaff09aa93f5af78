import { expect, it } from 'vitest';
import { aTable } from '../support/table.ts';

/** The headlines that stand above the question while the action waits for its first real dice. */
async function headlines(gm, actor, action) {
  let answers = {};
  for (;;) {
    const reply = await gm.call('fight.act', { actor, action }, { realDice: 'all', answers });
    if (reply.question.kind === 'roll') return reply.soFar.map(({ text }) => text).join('\n');
    answers = { ...reply.answers, [reply.question.key]: { kind: 'allow' } };
  }
}

it('Zombie Run tells no outcome before the dice fall', async () => {
  const gm = await aTable('zombie-run');
  await gm.byDefaults('roster.join', { text: '8 walkers' });
  const [horde, dolores, tomasz] = await Promise.all(['The horde', 'Dolores', 'Tomasz'].map(gm.named));
  await gm.byDefaults('fight.act', { actor: horde.id, action: 'move', inputs: { to: `around ${dolores.id}` } });
  expect(await headlines(gm, dolores.id, 'shoot')).toMatch(/^Dolores shoots$/m);
  expect(await headlines(gm, tomasz.id, 'strike')).toMatch(/^Tomasz attacks$/m);
  expect(await headlines(gm, horde.id, 'swarm')).toMatch(/^The zombies bite at Dolores$/m);
});

it('Three Lines tells no outcome before the dice fall', async () => {
  const gm = await aTable('three-lines');
  await gm.byDefaults('roster.join', { text: 'Warden' });
  const { id, name } = (await gm.run('fight.view')).fighters.find(({ side }) => side === 'party');
  expect(await headlines(gm, id, 'attack')).toContain(`${name} attacks Warden`);
});
