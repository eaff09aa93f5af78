import type { LedgerPage } from '../../../shared/views/ledger.ts';
import { capitalised } from '../../../shared/words.ts';
import type { Reading } from '../context.ts';
import { wordPresence } from './finding.ts';
import { viewCompany, viewFollowers } from './views.ts';

function rollPage(context: Reading): LedgerPage[] {
  const rows = viewCompany(context).members.map(({ id, name, detail, partyName }) => [
    name,
    detail || 'Player character',
    capitalised(wordPresence(context.records, id)),
    partyName,
  ]);
  const table = { head: ['Name', 'Who', 'Presence', 'Party'], rows };
  return rows.length > 0 ? [{ key: 'company', title: 'Who is here', sections: [{ title: 'The company', table }] }] : [];
}

function followersPage(context: Reading): LedgerPage[] {
  const { followers, riding } = viewFollowers(context);
  const rows = followers.map(({ name, job, presence, carries, employer, pay, due, arrears, share, morale }) => [
    name,
    [job, carries > 0 && `carries ${carries}`, presence !== 'present' && (presence ?? 'no longer serving')]
      .filter(Boolean)
      .join(', '),
    employer,
    pay,
    due,
    arrears,
    String(share),
    String(morale),
  ]);
  const head = ['Name', 'Work', 'Employer', 'Wage', 'Due', 'Owed', 'Share', 'Morale'];
  const section = { title: 'Terms', text: riding?.text, table: { head, rows, secretColumns: [head.length - 1] } };
  return rows.length > 0 ? [{ key: 'followers', title: 'Followers and mounts', sections: [section] }] : [];
}

export function companyPages(context: Reading): LedgerPage[] {
  return [...rollPage(context), ...followersPage(context)];
}
