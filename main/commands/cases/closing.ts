import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import { Refusal } from '../../../shared/failure.ts';
import { wordsFor } from '../../../shared/markup/words.ts';
import { isEmpty, type Holder } from '../../../shared/things.ts';
import { isClosed, wordSpent } from '../../../shared/views/cases.ts';
import type { CaseRow } from '../../campaign/between/cases.ts';
import { partyIn, sceneIn } from '../../campaign/records.ts';
import { noteForRecap } from '../awards/deeds.ts';
import type { Changing } from '../context.ts';
import { oneOf } from '../named.ts';
import { transfer } from '../things/holdings.ts';
import { saveCase } from './count.ts';
import { viewCase } from './view.ts';

function payeeOf({ records }: Changing, to: number | string | undefined): Holder {
  if (to === undefined) return { kind: 'party', id: partyIn(records).id };
  const individuals = records.characters.where(`role IN ('pc', 'npc')`);
  return { kind: 'character', id: oneOf(individuals, to, 'character', 'to').id };
}

export function closeCase(context: Changing, row: CaseRow, { outcome, pay, to }: ParsedInputOf<'case.close'>): void {
  const { records, ask } = context;
  if (isClosed(row)) throw new Refusal('forbidden', `${row.name} is already closed.`, { field: 'case' });
  const payee = payeeOf(context, to);
  const pays = !isEmpty(row.goods) && (pay ?? (outcome === 'solved' && !row.paid));
  if (pays && row.paid) ask.forbid(`The reward for ${row.name} has been paid once already.`);
  saveCase(records, { ...row, state: outcome, paid: row.paid || pays, closedIn: sceneIn(records).sessionId });
  const line = ask.line('edit', `Case ${outcome}: ${row.name}`);
  ask.step({ kind: 'note', text: wordSpent(viewCase(context, records.cases.get(row.id) ?? row)) });
  const reward = wordsFor('players', row.reward);
  if (outcome === 'solved' && reward) ask.step({ kind: 'note', text: reward });
  noteForRecap(records, 'cases', line.text, { about: `case ${row.id}` });
  if (pays) transfer(context, null, payee, row.goods);
}
