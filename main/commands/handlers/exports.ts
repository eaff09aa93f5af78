import type { exportCommands } from '../../../shared/commands/exports.ts';
import type { Handlers, Reads } from '../context.ts';
import { exportFile } from '../exporting/files.ts';
import { linesOfSession, listSession, requireSession, viewSession } from '../play/sessions.ts';

export const exportHandlers: Handlers<typeof exportCommands> = {
  'export.file': (input, context) => exportFile(context, input),

  'session.list': (_input, context) => context.records.sessions.all().map((session) => listSession(context, session)),

  'session.view': ({ id }, context) => viewSession(context, requireSession(context, id)),

  'session.log': ({ id, lines }, context) => linesOfSession(context, requireSession(context, id).id, lines),

  'session.edit'({ id, name, recap }, context) {
    const { records } = context;
    requireSession(context, id);
    const through = records.log.lastId();
    records.sessions.update(id, { name, recap: typeof recap === 'string' ? { text: recap, through } : recap });
    if (recap === undefined) return { label: `Name session ${id}` };
    return { label: `${recap === null ? 'Redraw' : 'Edit'} the recap of session ${id}` };
  },
};

export const exportReads: Reads = {
  'session.view': ['sessions', 'scenes', 'log', 'campaign', 'cells', 'deeds'],
  'session.log': ['scenes', 'log', 'campaign'],
};
