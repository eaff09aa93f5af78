import { cellName } from '../../../shared/cell-names.ts';
import type { tableCommands } from '../../../shared/commands/tables.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { ResultRow } from '../../campaign/prep/tables.ts';
import { campaignIn } from '../../campaign/records.ts';
import { wordTime } from '../../world/clock.ts';
import type { Handlers, Reading } from '../context.ts';
import { Bestiary } from '../play/bestiary.ts';
import { appendToNote } from '../play/notes.ts';
import { requireCell, requireMap } from '../play/places.ts';

type ResultCommands = Pick<typeof tableCommands, Extract<keyof typeof tableCommands, `result.${string}`>>;

function requireResult({ records }: Reading, id: number): ResultRow {
  const result = records.tableResults.get(id);
  if (!result) throw new Refusal('not-found', 'That result is no longer in the campaign.', { field: 'id' });
  return result;
}

/** So that a note shows the words as they fell, and takes none of them for Markdown or a link. */
const asWritten = (text: string): string =>
  text.replace(/[\\`*_[\]<>#~|&]/g, '\\$&').replace(/^(\s*\d*)([-+.)=])(?=\s|$|[-=])/gm, '$1\\$2');

export const resultHandlers: Handlers<ResultCommands> = {
  'result.list'({ tableId, cell: at, limit }, context) {
    const { records } = context;
    const cellId = at && (records.cells.first(at)?.id ?? 0);
    const { day, timekeeping } = campaignIn(records);
    let bestiary: Bestiary | undefined;
    return records.tableResults
      .all({ tableId, cellId }, { falling: true, limit })
      .map(({ time, cellId, ...result }) => {
        const cell = records.cells.get(cellId ?? 0);
        return {
          ...result,
          tableName: records.rollTables.get(result.tableId ?? 0)?.name ?? result.tableName,
          foes: result.foes.map((foes) => (bestiary ??= new Bestiary(records)).current(foes)),
          when: wordTime(day, time, timekeeping.calendar),
          cell: cell ? { id: cell.id, name: cellName(requireMap(context, cell.mapId).naming, cell) } : null,
        };
      });
  },

  'result.pinToCell'({ id, cell: at }, context) {
    const { tableName } = requireResult(context, id);
    const cell = at && requireCell(context, at);
    context.records.tableResults.update(id, { cellId: cell?.id ?? null });
    if (!cell) return { label: `Unpin a result of ${tableName}` };
    return { label: `Pin a result of ${tableName} to ${cellName(requireMap(context, cell.mapId).naming, cell)}` };
  },

  'result.pinToNote'({ id, noteId }, context) {
    const { tableId, tableName, text } = requireResult(context, id);
    const name = context.records.rollTables.get(tableId ?? 0)?.name;
    const source = name === undefined || /[\\[\]|#]/.test(name) ? asWritten(name ?? tableName) : `[[${name}]]`;
    appendToNote(context, noteId, `${source}: ${asWritten(text).replaceAll('\n', '  \n')}`);
    return { label: `Pin a result of ${tableName} to a note` };
  },

  'result.delete'({ id }, context) {
    const { tableName } = requireResult(context, id);
    context.records.tableResults.delete({ id });
    return { label: `Forget a result of ${tableName}` };
  },
};
