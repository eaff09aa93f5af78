import type { caseCommands } from '../../../shared/commands/cases.ts';
import { Refusal } from '../../../shared/failure.ts';
import { isClosed, type CaseStatus } from '../../../shared/views/cases.ts';
import { noteForRecap, takeOutOfRecap } from '../awards/deeds.ts';
import { closeCase } from '../cases/closing.ts';
import { markClue } from '../cases/clues.ts';
import { removeCase, saveCase } from '../cases/count.ts';
import { editCase } from '../cases/editing.ts';
import { addCase } from '../cases/opening.ts';
import { partHandlers, refuseTwin } from '../cases/parts.ts';
import { requireCase, statusOf, viewCase, viewCases } from '../cases/view.ts';
import type { Changing, Handlers, Reading, Reads } from '../context.ts';
import { oneOf } from '../named.ts';

function status(context: Reading, wanted: number | string): CaseStatus {
  return statusOf(viewCase(context, requireCase(context.records, wanted)));
}

function announce({ records, ask }: Changing, id: number, text: string): void {
  ask.line('edit', text);
  noteForRecap(records, 'cases', text, { about: `case ${id}` });
}

export const caseHandlers: Handlers<typeof caseCommands> = {
  ...partHandlers,

  'case.list': (_input, context) => viewCases(context),

  'case.status': (input, context) =>
    input.case === undefined ? viewCases(context).map(statusOf) : [status(context, input.case)],

  'case.open'({ name }, context) {
    refuseTwin(context.records.cases.all(), null, name, 'case');
    const id = addCase(context, { name });
    announce(context, id, `Case opened: ${name}`);
    return { label: `Open the case ${name}`, result: { id } };
  },

  'case.edit'({ id, ...edit }, context) {
    const row = requireCase(context.records, id);
    editCase(context, row, edit);
    return { label: `Edit ${row.name}` };
  },

  'case.pause'({ id }, { records, ask }) {
    const row = requireCase(records, id);
    if (row.state !== 'open') throw new Refusal('forbidden', `${row.name} is not open, so it counts no time as it is.`);
    saveCase(records, { ...row, state: 'paused' });
    ask.line('edit', `Case paused: ${row.name}`);
    return { label: `Pause ${row.name}` };
  },

  'case.resume'({ id }, context) {
    const row = requireCase(context.records, id);
    if (row.state === 'open') throw new Refusal('forbidden', `${row.name} is already open.`);
    saveCase(context.records, { ...row, state: 'open', closedIn: null });
    if (isClosed(row)) announce(context, id, `Case reopened: ${row.name}`);
    else context.ask.line('edit', `Case resumed: ${row.name}`);
    return { label: `${isClosed(row) ? 'Reopen' : 'Resume'} ${row.name}` };
  },

  'case.close'(input, context) {
    const row = requireCase(context.records, input.case);
    closeCase(context, row, input);
    return { label: `Close ${row.name}`, result: status(context, row.id) };
  },

  'case.remove'({ id }, { records, ask }) {
    const row = requireCase(records, id);
    const { name } = row;
    // One that was played to its end is only being tidied away.
    if (!isClosed(row)) {
      takeOutOfRecap(records, `case ${id}`);
      for (const clue of records.clues.all({ caseId: id })) takeOutOfRecap(records, `clue ${clue.id}`);
    }
    removeCase(records, id);
    ask.line('edit', `Case deleted: ${name}`);
    return { label: `Delete ${name}` };
  },

  'case.setClue'(input, context) {
    const { records } = context;
    const { id: caseId } = requireCase(records, input.case);
    const clue = oneOf(records.clues.all({ caseId }), input.clue, 'clue');
    if (clue.state !== input.state) markClue(context, clue, input.state);
    return { label: `Mark ${clue.name} as ${input.state}`, result: status(context, caseId) };
  },
};

export const caseReads: Reads = {};
