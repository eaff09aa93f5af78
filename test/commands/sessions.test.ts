import { expect, it } from 'vitest';
import { aTable } from '../support/table.ts';

it('draws each session’s recap from its own lines, with the secrets apart', async () => {
  const gm = await aTable();
  await gm.run('timer.add', { label: 'The *bell* rings', seconds: 60 });
  await gm.run('timer.save', { label: 'The cult meets', when: { kind: 'after', seconds: 90 }, hidden: true });
  await gm.run('travel.move', { to: 'H8', faces: [2] });
  await gm.run('travel.move', { to: '7H', faces: [1, 3] });
  await gm.run('fight.start');
  for (let turn = 0; turn < 200 && !(await gm.log()).some((line) => / falls/.test(line)); turn++) {
    await gm.byDefaults('fight.act', { action: 'attack' });
  }
  await gm.run('fight.end');
  await gm.run('session.start');

  const [open, secret] = (await gm.run('session.view', { id: 1 })).recap.split('> [!secret]');
  expect(open).toMatch(/Where the party went\s+- \*\*Day 1\.\*\* .*8H.* → .*7H/);
  expect(open).toMatch(/What it met\s+- .*foreign thieves/);
  expect(open).toMatch(/Fights\s+- .*Against .*, over after \d+ rounds?\n {2}- .* falls/);
  expect(open).toMatch(/What came due\s+- .*The \\\*bell\\\* rings/);
  expect(open).not.toContain('cult');
  expect(secret).toContain('The cult meets');
  expect(await gm.run('session.view', { id: 2 })).toMatchObject({ recap: '', lineCount: 1 });
});

it.each([
  ['travel.move', { to: 'H8', faces: [2] }],
  ['travel.journey', { to: '7H' }],
])('tells each ending under its own encounter, and lets one pass at %s', async (command, input) => {
  const gm = await aTable();
  const toll = await gm.run('prepared.add', { name: 'Toll: the bridge' });
  await gm.run('prepared.edit', { ...toll, text: 'A monk\nwaves.' });
  await gm.run('encounter.meet', { name: 'Toll: the bridge' });
  await gm.byDefaults(command, input);
  expect(await gm.log()).toContainEqual(expect.stringContaining('The encounter passes'));
  await gm.run('encounter.meet', { name: 'The bandits’ lair' });
  await gm.run('encounter.end', { outcome: 'evaded' });
  const { recap } = await gm.run('session.view', { id: 1 });
  expect(recap).toMatch(/What it met\s+- .*A monk waves\.\n(- .*\n)+ {2}- The encounter ends in evasion/);
  expect(recap).not.toContain('Toll');
});

it('keeps the GM’s name and words, adds what happens later, and can be redrawn or undone', async () => {
  const gm = await aTable();
  await gm.run('travel.move', { to: 'H8', faces: [2] });
  await gm.run('session.edit', { id: 1, name: 'Up the road', recap: 'A dull walk.' });
  await gm.run('travel.move', { to: '7H', faces: [2] });
  await gm.restart();
  const { name, recap } = await gm.run('session.view', { id: 1 });
  expect(name).toBe('Up the road');
  expect(recap).toMatch(/^A dull walk\.\n\n## Later[^]*7H/);
  expect(recap).not.toContain('8H');

  await gm.run('session.edit', { id: 1, recap: null });
  expect((await gm.run('session.view', { id: 1 })).recap).toMatch(/^### Where[^]*8H/);
  await gm.run('history.undo');
  expect((await gm.run('session.view', { id: 1 })).recap).toBe(recap);
});
