import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { sharingWith } from '../../renderer/backend/sharing.ts';
import { aTable } from '../support/table.ts';

it('keeps the parts of an answer that did not change, also where a list has moved', () => {
  const last = { round: 1, rows: [1, 2, 3].map((id) => ({ id, tags: ['up'] })) };
  const next = sharingWith(last, { round: 2, rows: [2, 3, 4].map((id) => ({ id, tags: [id === 3 ? 'down' : 'up'] })) });
  expect(next.rows[0]).toBe(last.rows[1]);
  expect(next.rows[1]).toEqual({ id: 3, tags: ['down'] });
  expect(sharingWith(last, structuredClone(last))).toBe(last);
});

it('gives just what the new answer says, and leaves the last one alone', () => {
  const json = fc.oneof(
    fc.json(),
    fc.array(fc.record({ id: fc.nat(3), more: fc.jsonValue({ maxDepth: 1 }) })).map((list) => JSON.stringify(list)),
  );
  fc.assert(
    fc.property(json, json, (before, after) => {
      const last = JSON.parse(before);
      expect(JSON.stringify(sharingWith(last, JSON.parse(after)))).toBe(after);
      expect(JSON.stringify(last)).toBe(before);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('answers several queries at once, fails each by itself, and changes nothing', async () => {
  const gm = await aTable();
  const queries = ['history.view', 'log.view', 'history.undo'].map((name) => ({ name, input: {} }));
  const [history, log, undo] = await gm.run('app.readAll', { queries });
  expect(history.result).toEqual(await gm.run('history.view'));
  expect([log.kind, undo.failure.message]).toEqual(['failed', '“history.undo” is not a query.']);
});
