import { folded } from '../../../shared/words.ts';
import { campaignIn, freshId } from '../../campaign/records.ts';
import type { WrittenCase } from '../../engine/kit.ts';
import type { Ruled } from '../context.ts';
import { tablesByName } from '../play/link-targets.ts';
import { currenciesIn, keepCurrencies } from '../things/money.ts';
import { saveCase } from './count.ts';
import { requireCase } from './view.ts';

/** Opens a case with nothing spent. What it leaves unsaid is blank, or the game's own lost time. */
export function addCase(context: Ruled, given: Partial<WrittenCase> & { name: string }): number {
  const { records, ruleset } = context;
  const { day, time } = campaignIn(records);
  const written = { every: day.parts.length, rolled: false, events: [], ...ruleset.kit.lostTime, ...given };
  const { name, text = '', secret = '', reward = '', pays = 0, clues = [], every, rolled, events } = written;
  const usual = currenciesIn(context)[0];
  if (pays > 0) keepCurrencies(context);
  const caseId = records.cases.insert({
    ...{ id: freshId(records), name, text, secret, reward, every },
    ...{ paid: false, parts: 0, days: 0, since: time, afresh: 0, turn: 0, hidden: false, closedIn: null },
    state: 'open',
    unit: 'parts',
    order: rolled ? 'rolled' : 'listed',
    goods: { coins: usual && pays > 0 ? { [usual.id]: pays } : {}, items: [] },
  });
  for (const clue of clues)
    records.clues.insert({ ...clue, id: freshId(records), caseId, state: 'unfound', changedIn: null });
  events.forEach(({ loses, table, ...event }, position) => {
    const named = typeof loses === 'string' ? records.clues.first({ caseId, name: loses }) : undefined;
    records.caseEvents.insert({
      ...{ ...event, id: freshId(records), caseId, position, times: 0 },
      loses: loses === true ? 'any' : (named?.id ?? null),
      tableId: table === null ? null : (tablesByName(records).get(folded(table))?.id ?? null),
    });
  });
  saveCase(records, requireCase(records, caseId));
  return caseId;
}
