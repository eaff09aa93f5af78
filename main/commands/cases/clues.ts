import { wordsFor } from '../../../shared/markup/words.ts';
import type { ClueState } from '../../../shared/views/cases.ts';
import { folded } from '../../../shared/words.ts';
import type { ClueRow } from '../../campaign/between/cases.ts';
import { sceneIn } from '../../campaign/records.ts';
import { noteForRecap, takeOutOfRecap } from '../awards/deeds.ts';
import type { Changing } from '../context.ts';

const TOLD: Record<ClueState, string> = { found: 'Clue found', lost: 'Clue lost', unfound: 'Clue still to find' };

/** The players hear only of a clue that they have, or had. */
export function markClue({ records, ask }: Changing, clue: ClueRow, state: ClueState): void {
  const changedIn = state === 'unfound' ? null : sceneIn(records).sessionId;
  records.clues.update(clue.id, { state, changedIn });
  const line = ask.line('edit', `${TOLD[state]} in ${records.cases.get(clue.caseId)?.name ?? ''}: ${clue.name}`);
  const text = wordsFor('players', clue.text);
  if (state === 'found' && text) ask.step({ kind: 'note', text });
  const whole = wordsFor('gm', clue.text);
  if (state === 'found' && whole !== text) ask.line('edit', `${clue.name}, in full: ${whole}`).secret = true;
  if (state !== 'found' && clue.state !== 'found') line.secret = true;
  const about = `clue ${clue.id}`;
  if (state === 'unfound') takeOutOfRecap(records, about);
  else noteForRecap(records, 'cases', line.text, { secret: line.secret, about });
}

/** For a rule that turns up a clue of an open case: the one of that name, or else one that the GM picks. */
export function findClue(context: Changing, name: string | null): void {
  const { records, ask } = context;
  const open = records.cases.all({ state: 'open' });
  const left = open
    .flatMap((row) => records.clues.all({ caseId: row.id, state: 'unfound' }).map((clue) => ({ clue, row })))
    .filter(({ clue }) => name === null || folded(clue.name) === folded(name));
  const [first] = left;
  if (!first) {
    ask.line('edit', `No open case has ${name === null ? 'a clue' : `the clue “${name}”`} left to find`).secret = true;
    return;
  }
  const options = left.map(({ clue, row }) => ({
    id: String(clue.id),
    label: open.length > 1 ? `${clue.name} (${row.name})` : clue.name,
  }));
  let picked = String(first.clue.id);
  if (left.length > 1) {
    // The choice keeps its options, which name the clues that are not found.
    ask.line('edit', 'A clue turns up').secret = true;
    picked = ask.choose('clue', { label: 'Which clue?', options, default: picked });
  }
  markClue(context, (left.find(({ clue }) => String(clue.id) === picked) ?? first).clue, 'found');
}
