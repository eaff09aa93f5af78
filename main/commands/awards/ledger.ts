import type { LedgerPage, LedgerSection } from '../../../shared/views/ledger.ts';
import type { Reading } from '../context.ts';
import { readyToAdvance } from './earning.ts';

function section(title: string, head: string[], rows: string[][]): LedgerSection[] {
  return rows.length > 0 ? [{ title, table: { head, rows } }] : [];
}

export function awardPages(context: Reading): LedgerPage[] {
  const { records } = context;
  const tallies = records.tallies
    .all()
    .map(({ id, experience }) => [records.characters.get(id)?.name ?? '', String(experience)]);
  const ready = readyToAdvance(context).map(({ name, text }) => [name, text]);
  const given = records.deeds
    .all({ topic: 'awards', secret: false })
    .map(({ sessionId, text }) => [String(sessionId), text]);
  const sections = [
    ...section('Experience', ['Who', 'So far'], tallies),
    ...section('Can advance', ['Who', 'How'], ready),
    ...section('Given so far', ['Session', 'Award'], given),
  ];
  return sections.length > 0 ? [{ key: 'awards', title: 'Awards', sections }] : [];
}
