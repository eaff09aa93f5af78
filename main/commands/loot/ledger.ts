import { kindName } from '../../../shared/character.ts';
import type { LedgerPage } from '../../../shared/views/ledger.ts';
import type { Reading } from '../context.ts';

export function lootPages({ records }: Reading): LedgerPage[] {
  const sessions = Map.groupBy(records.defeats.all(), ({ sessionId }) => sessionId);
  const rows = [...sessions].flatMap(([session, defeats]) =>
    [...Map.groupBy(defeats, ({ foe }) => kindName(foe))].map(([name, foes]) => [
      String(session),
      name,
      String(foes.length),
    ]),
  );
  if (rows.length === 0) return [];
  const table = { head: ['Session', 'Foe', 'How many'], rows };
  return [{ key: 'defeats', title: 'Foes defeated', sections: [{ title: 'By session', table }] }];
}
