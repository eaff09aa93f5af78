import { isGoneForGood } from '../../../shared/company.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { Hearer, HearsayBook, MarkView } from '../../../shared/views/hearsay.ts';
import type { HearsayRow, MapMarkRow } from '../../campaign/between/hearsay.ts';
import type { Records } from '../../campaign/records.ts';
import { everyMember, membershipOf, playersIn } from '../company/members.ts';
import type { Reading } from '../context.ts';
import { viewPlace } from '../play/prepared.ts';

const LONGEST_NAME = 40;

export function requireHearsay(records: Records, id: number): HearsayRow {
  const row = records.hearsay.get(id);
  if (!row) throw new Refusal('not-found', 'That rumour or handout is no longer in the campaign.', { field: 'id' });
  return row;
}

export function requireMark(records: Records, id: number): MapMarkRow {
  const row = records.mapMarks.get(id);
  if (!row) throw new Refusal('not-found', 'That mark is no longer in the campaign.', { field: 'id' });
  return row;
}

/** As in `the rumour “The well is dry”`, cut short for the history. */
export function nameHearsay({ kind, title, text }: HearsayRow): string {
  const words = (title || text).replace(/\s+/g, ' ');
  return `the ${kind} “${words.length > LONGEST_NAME ? `${words.slice(0, LONGEST_NAME).toWellFormed()}…` : words}”`;
}

function hearersOf(records: Records, hearsayId: number): Hearer[] {
  return records.hearings.all({ hearsayId }).map(({ characterId, name, sessionId }) => ({
    id: characterId,
    name: records.characters.get(characterId ?? 0)?.name ?? name,
    session: sessionId,
  }));
}

function viewMark(context: Reading, { cellId, ...mark }: MapMarkRow): MarkView {
  const cell = context.records.cells.get(cellId ?? 0);
  return { ...mark, cell: cell ? viewPlace(context, cell) : null };
}

export function viewHearsay(context: Reading): HearsayBook {
  const { records } = context;
  const here = new Set(playersIn(records).map(({ id }) => id));
  return {
    items: records.hearsay.all().map((row) => ({ ...row, hearers: hearersOf(records, row.id) })),
    marks: records.mapMarks.all().map((mark) => viewMark(context, mark)),
    listeners: everyMember(records)
      .filter(({ id, role }) => role === 'pc' && !isGoneForGood(membershipOf(records, id).presence))
      .map(({ id, name }) => ({ id, name, isHere: here.has(id) })),
  };
}
