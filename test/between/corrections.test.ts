import { describe, expect, it } from 'vitest';
import { aTable } from '../support/table.ts';

async function anEvening() {
  const gm = await aTable();
  return { ...gm, recap: async () => (await gm.run('session.view', { id: 1 })).recap };
}

describe('a correction takes its line out of the recap', () => {
  it('of a clue, and of a case that was never closed', async () => {
    const gm = await anEvening();
    const ids = [];
    for (const name of ['Tito’s treason', 'The mill']) {
      const { id } = await gm.run('case.open', { name });
      ids.push(id);
      for (const clue of ['Flour', 'Ladder']) {
        await gm.run('clue.add', { caseId: id, name: clue });
        await gm.run('case.setClue', { case: id, clue, state: 'found' });
      }
    }
    await gm.run('case.setClue', { case: 'The mill', clue: 'Ladder', state: 'unfound' });
    await gm.run('case.close', { case: 'The mill', outcome: 'solved' });
    for (const id of ids) await gm.run('case.remove', { id });
    expect(await gm.recap()).toMatch(/opened: The mill.*The mill: Flour.*solved: The mill/s);
    expect(await gm.recap()).not.toMatch(/treason|Ladder/);
  });

  it('of a rumour, for whoever did not hear it', async () => {
    const gm = await anEvening();
    const { id } = await gm.run('rumour.create', { text: 'The mayor bites', secret: 'He feeds in the mill' });
    await gm.run('rumour.tell', { rumour: id, to: ['Amaya', 'Bruno'] });
    const [amaya, bruno] = (await gm.run('party.status'))[0].present;
    await gm.run('hearsay.untell', { id, characterId: amaya.id });
    expect(await gm.recap()).toMatch(/Heard by Bruno: “The mayor bites”.*\[!secret].*He feeds in the mill/s);
    await gm.run('hearsay.untell', { id, characterId: bruno.id });
    expect(await gm.recap()).not.toContain('mayor');
  });

  it('of a mark that is renamed', async () => {
    const gm = await anEvening();
    const { mapId, col, row } = await gm.run('party.where');
    const { id } = await gm.run('mark.create', { cell: { mapId, col, row }, label: 'Gold here', shown: true });
    await gm.run('mark.edit', { id, label: 'Hidden bog' });
    expect(await gm.recap()).toContain('Hidden bog');
    expect(await gm.recap()).not.toContain('Gold here');
  });

  it('of a mark that is held back, or deleted', async () => {
    const gm = await anEvening();
    const { mapId, col, row } = await gm.run('party.where');
    const { id } = await gm.run('mark.create', { cell: { mapId, col, row }, label: 'Gold here', shown: true });
    expect(await gm.recap()).toContain('Gold here');
    await gm.run('mark.edit', { id, shown: false });
    expect(await gm.recap()).not.toContain('Gold here');
    await gm.run('mark.edit', { id, shown: true });
    await gm.run('mark.delete', { id });
    expect(await gm.recap()).not.toContain('Gold here');
  });
});

it('a recap tells once of what repeats, and so has room for what does not', async () => {
  const gm = await anEvening();
  await gm.run('timer.save', { label: 'Patrol', when: { kind: 'every', seconds: 3600 } });
  await gm.run('timer.add', { label: 'The king dies', seconds: 72 * 3600 + 60 });
  await gm.run('clock.spend', { seconds: 72 * 3600 + 60 });
  expect(await gm.recap()).toMatch(/Patrol \(72 times, until Day 4\).*The king dies/s);
});
