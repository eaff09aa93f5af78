import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { patchBetween, patched } from '../../shared/patch.ts';
import { aTable } from '../support/table.ts';

const sent = (value) => JSON.parse(JSON.stringify(value));

it('keeps the parts of an answer that did not change, also where a list has moved', () => {
  const last = { round: 1, rows: [1, 2, 3].map((id) => ({ id, tags: ['up'] })) };
  const wanted = { round: 2, rows: [2, 3, 4].map((id) => ({ id, tags: [id === 3 ? 'down' : 'up'] })) };
  const next = patched(last, patchBetween(last, wanted));
  expect(next).toEqual(wanted);
  expect(next.rows[0]).toBe(last.rows[1]);
  expect(patchBetween(last, sent(last))).toBe('same');
});

it('gives just what the new answer says, and leaves the last one alone', async () => {
  const more = fc.oneof(fc.constantFrom(undefined, null, 1, [undefined], [1, 2]), fc.jsonValue({ maxDepth: 1 }));
  const answer = fc.oneof(fc.jsonValue(), fc.array(fc.record({ id: fc.nat(3), more })));
  await fc.assert(
    fc.property(answer, answer, (last, next) => {
      const held = sent(last);
      expect(JSON.stringify(patched(held, sent(patchBetween(last, next))))).toBe(JSON.stringify(next));
      expect(held).toEqual(sent(last));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it('answers several queries at once, fails each by itself, and changes nothing', async () => {
  const gm = await aTable();
  const queries = ['history.view', 'log.view', 'history.undo'].map((name) => ({ name, input: {} }));
  const [history, log, undo] = await gm.run('app.readAll', { queries });
  expect(history.result.patch.whole).toEqual(await gm.run('history.view'));
  expect([log.kind, undo.failure.message]).toEqual(['failed', '“history.undo” is not a query.']);
});

it('sends a difference only from an answer that it still knows', async () => {
  const gm = await aTable();
  const read = async (since) =>
    (await gm.run('app.readAll', { queries: [{ name: 'campaign.view', input: {}, since }] }))[0].result;
  const first = await read();
  const second = await read(first.mark);
  expect(second.patch).toBe('same');
  expect(second.mark).toBeGreaterThan(first.mark);
  await gm.run('campaign.rename', { name: 'Renamed' });
  expect((await read(second.mark)).patch).toEqual({ keys: [['name', { whole: 'Renamed' }]] });
  expect((await read(second.mark)).patch.whole.name).toBe('Renamed');
});
