import type { Character } from '../../../shared/character.ts';
import { plainDie } from '../../../shared/dice.ts';
import { Refusal } from '../../../shared/failure.ts';
import { wordsFor } from '../../../shared/markup/words.ts';
import { TRUTH_WORDS, type Told } from '../../../shared/views/hearsay.ts';
import { folded, listed } from '../../../shared/words.ts';
import type { HearsayRow } from '../../campaign/between/hearsay.ts';
import { sceneIn, type Records } from '../../campaign/records.ts';
import { GM, total } from '../../engine/ask.ts';
import { noteForRecap, takeOutOfRecap } from '../awards/deeds.ts';
import { membersNamed } from '../company/finding.ts';
import { playersIn } from '../company/members.ts';
import type { Changing } from '../context.ts';
import { nameHearsay } from './reading.ts';

export function audienceOf(records: Records, to: (number | string)[] | undefined): Character[] {
  const audience = to ? membersNamed(records, to, 'to') : playersIn(records);
  if (audience.length === 0) throw new Refusal('forbidden', 'No player character is here to be told.', { field: 'to' });
  return audience;
}

function hasHad(records: Records, { id: hearsayId }: HearsayRow, { id: characterId }: Character): boolean {
  return records.hearings.count({ hearsayId, characterId }) > 0;
}

/** By its id, its whole text, or words that only it has. */
export function rumourNamed(records: Records, wanted: number | string): HearsayRow {
  const rumours = records.hearsay.all({ kind: 'rumour' });
  const words = folded(String(wanted));
  // A rename puts the new name before a link's words.
  const ways = ({ text }: HearsayRow): string[] => [text, text.replace(/\[\[[^[\]|]*\|/g, '[[')].map(folded);
  const exact = rumours.find((row) => (typeof wanted === 'number' ? row.id === wanted : ways(row).includes(words)));
  if (exact) return exact;
  const [one, other] =
    typeof wanted === 'number' ? [] : rumours.filter((row) => ways(row).some((way) => way.includes(words)));
  if (!one) throw new Refusal('not-found', `There is no rumour “${wanted}”.`, { field: 'rumour' });
  if (other) throw new Refusal('invalid', `More than one rumour has “${wanted}” in it.`, { field: 'rumour' });
  return one;
}

/** Rolls among those that none of them has heard, or failing that, those that are new to some. */
export function rollRumour({ records, ask }: Changing, audience: Character[]): HearsayRow {
  const rumours = records.hearsay.all({ kind: 'rumour' });
  const toAll = rumours.filter((row) => audience.every((who) => !hasHad(records, row, who)));
  const fresh = toAll.length > 0 ? toAll : rumours.filter((row) => audience.some((who) => !hasHad(records, row, who)));
  const [first] = fresh;
  if (!first) {
    const why = rumours.length > 0 ? 'They have heard every rumour.' : 'The campaign has no rumours.';
    throw new Refusal('not-found', why, { field: 'rumour' });
  }
  if (fresh.length === 1) return first;
  ask.line('edit', 'One of the unheard rumours').secret = true;
  const face = ask.roll('rumour', { label: 'Which rumour', owner: GM, dice: plainDie(fresh.length), read: total });
  return fresh[face - 1] ?? first;
}

function wordTelling({ kind, title, text }: HearsayRow, to: string[]): string {
  return kind === 'rumour'
    ? `Heard by ${listed(to)}: “${wordsFor('players', text)}”`
    : `Handed to ${listed(to)}: “${title}”`;
}

function wordVerdict(row: HearsayRow): string {
  return `${TRUTH_WORDS[row.truth]}: ${nameHearsay(row)}${row.secret && `. ${row.secret}`}`;
}

function noteTelling(records: Records, row: HearsayRow, to: string[]): void {
  const about = `hearsay ${row.id}`;
  noteForRecap(records, 'hearsay', wordTelling(row, to), { about });
  if (row.truth !== 'true' || row.secret) noteForRecap(records, 'hearsay', wordVerdict(row), { secret: true, about });
}

export function untell(records: Records, row: HearsayRow, characterId: number): void {
  const tonight = { hearsayId: row.id, sessionId: sceneIn(records).sessionId };
  const isInRecap = records.hearings.count({ ...tonight, characterId }) > 0;
  records.hearings.delete({ hearsayId: row.id, characterId });
  if (!isInRecap) return;
  takeOutOfRecap(records, `hearsay ${row.id}`);
  const others = records.hearings.all(tonight).map(({ name }) => name);
  if (others.length > 0) noteTelling(records, row, others);
}

/** Every telling has a secret line, true or not, so that the log's shape gives nothing away. */
export function tell({ records, ask }: Changing, row: HearsayRow, audience: Character[]): Told {
  const { id, text, truth } = row;
  const fresh = audience.filter((who) => !hasHad(records, row, who));
  const { sessionId } = sceneIn(records);
  for (const who of fresh) records.hearings.insert({ hearsayId: id, characterId: who.id, name: who.name, sessionId });

  const to = audience.map(({ name }) => name);
  ask.line('action', wordTelling(row, to));
  ask.line('edit', wordVerdict(row)).secret = true;
  if (fresh.length > 0) noteTelling(records, row, to);
  return { id, text, truth, to };
}
