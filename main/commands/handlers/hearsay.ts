import type { hearsayCommands } from '../../../shared/commands/hearsay.ts';
import { Refusal } from '../../../shared/failure.ts';
import { HANDOUT_SIDE, TRUTH_WORDS } from '../../../shared/views/hearsay.ts';
import { sceneIn, type CellRow } from '../../campaign/records.ts';
import { noteForRecap, takeOutOfRecap } from '../awards/deeds.ts';
import type { Changing, Handlers, Reads } from '../context.ts';
import { nameHearsay, requireHearsay, requireMark, viewHearsay } from '../hearsay/reading.ts';
import { audienceOf, rollRumour, rumourNamed, tell, untell } from '../hearsay/telling.ts';
import { addHearsay, addMark } from '../hearsay/writing.ts';
import { requireCell } from '../play/places.ts';
import { viewPlace } from '../play/prepared.ts';
import { requireCharacter } from '../play/scenes.ts';
import { keepPicture } from '../uploads.ts';

function confide({ ask }: Changing, text: string): void {
  ask.line('edit', text).secret = true;
}

function created(context: Changing, id: number): { label: string; result: { id: number } } {
  const name = nameHearsay(requireHearsay(context.records, id));
  confide(context, `Written: ${name}`);
  return { label: `Write ${name}`, result: { id } };
}

function wordMarking(context: Changing, cell: CellRow, label: string): string {
  return `Marked on the players’ map at ${viewPlace(context, cell).name}: “${label}”`;
}

/** Only in this session's recap: an earlier one tells what the map said then. */
function rewordMark(context: Changing, id: number): void {
  const { records } = context;
  const { label, cellId } = requireMark(records, id);
  const cell = records.cells.get(cellId ?? 0);
  if (!cell) return;
  for (const deed of records.deeds.all({ sessionId: sceneIn(records).sessionId, about: `mark ${id}` }))
    records.deeds.update(deed.id, { text: wordMarking(context, cell, label) });
}

function announceMark(context: Changing, id: number): void {
  const { records, ask } = context;
  const { label, cellId, shown, isTrue } = requireMark(records, id);
  const cell = records.cells.get(cellId ?? 0);
  const about = `mark ${id}`;
  takeOutOfRecap(records, about);
  if (!shown || !cell) return confide(context, `Held back from the players’ map: the mark “${label}”`);
  const text = wordMarking(context, cell, label);
  ask.line('edit', text);
  confide(context, `${isTrue ? 'True' : 'False'}: the mark “${label}”`);
  noteForRecap(records, 'hearsay', text, { about });
}

export const hearsayHandlers: Handlers<typeof hearsayCommands> = {
  'hearsay.view': (_input, context) => viewHearsay(context),

  'rumour.create': (input, context) => created(context, addHearsay(context.records, { kind: 'rumour', ...input })),

  'handout.create': (input, context) => created(context, addHearsay(context.records, { kind: 'handout', ...input })),

  'hearsay.edit'({ id, title, text, truth, secret }, context) {
    const row = requireHearsay(context.records, id);
    const isRumour = row.kind === 'rumour';
    if (isRumour && text?.trim() === '') throw new Refusal('invalid', 'A rumour needs some words.', { field: 'text' });
    if (isRumour && title) throw new Refusal('invalid', 'A rumour has no title.', { field: 'title' });
    context.records.hearsay.update(id, { title, text, truth, secret });
    if (truth && truth !== row.truth) confide(context, `${TRUTH_WORDS[truth]}: ${nameHearsay(row)}`);
    return { label: `Edit ${nameHearsay(row)}` };
  },

  'hearsay.delete'({ id }, context) {
    const name = nameHearsay(requireHearsay(context.records, id));
    context.records.hearsay.delete({ id });
    takeOutOfRecap(context.records, `hearsay ${id}`);
    confide(context, `Deleted: ${name}`);
    return { label: `Delete ${name}` };
  },

  'handout.setPicture'({ id, image }, context) {
    const row = requireHearsay(context.records, id);
    if (row.kind !== 'handout') throw new Refusal('invalid', 'Only a handout can have a picture.', { field: 'id' });
    const imageId = image && keepPicture(context, image, { noun: 'handout', side: HANDOUT_SIDE });
    context.records.hearsay.update(id, { imageId });
    return { label: `${image ? 'Set' : 'Remove'} the picture of ${nameHearsay(row)}` };
  },

  'rumour.tell'({ rumour, to }, context) {
    const audience = audienceOf(context.records, to);
    const row = rumour === undefined ? rollRumour(context, audience) : rumourNamed(context.records, rumour);
    return { label: `Tell ${nameHearsay(row)}`, result: tell(context, row, audience) };
  },

  'handout.give'({ id, to }, context) {
    const row = requireHearsay(context.records, id);
    tell(context, row, audienceOf(context.records, to));
    return { label: `Hand over ${nameHearsay(row)}` };
  },

  'hearsay.untell'({ id, characterId }, context) {
    const row = requireHearsay(context.records, id);
    const what = nameHearsay(row);
    const { name } = requireCharacter(context, characterId);
    untell(context.records, row, characterId);
    confide(context, `${name} has not had ${what}`);
    return { label: `Take back ${what} from ${name}` };
  },

  'mark.create'({ cell, ...mark }, context) {
    const id = addMark(context.records, { ...mark, cellId: requireCell(context, cell).id });
    announceMark(context, id);
    return { label: `Add the mark “${mark.label}”`, result: { id } };
  },

  'mark.edit'({ id, cell, ...change }, context) {
    const { records } = context;
    const before = requireMark(records, id);
    records.mapMarks.update(id, { ...change, cellId: cell && requireCell(context, cell).id });
    const { label, cellId, shown, isTrue } = requireMark(records, id);
    if (shown !== before.shown || (shown && cellId !== before.cellId)) announceMark(context, id);
    else if (isTrue !== before.isTrue) confide(context, `${isTrue ? 'True' : 'False'}: the mark “${label}”`);
    if (label !== before.label) rewordMark(context, id);
    return { label: `Edit the mark “${label}”` };
  },

  'mark.delete'({ id }, context) {
    const { label } = requireMark(context.records, id);
    context.records.mapMarks.delete({ id });
    takeOutOfRecap(context.records, `mark ${id}`);
    confide(context, `Deleted: the mark “${label}”`);
    return { label: `Delete the mark “${label}”` };
  },
};

export const hearsayReads: Reads = {};
