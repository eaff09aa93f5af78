import { indentService } from '@codemirror/language';
import { EditorState, RangeSetBuilder, type Extension } from '@codemirror/state';
import { Decoration, ViewPlugin, type DecorationSet, type EditorView, type ViewUpdate } from '@codemirror/view';
import { shapesAt } from './shapes.ts';

/** Indentation is most of YAML's grammar, and what a newcomer gets wrong first. */

/** Where a line's words begin, after its spaces and dashes. */
const columnOf = (line: string): number => /^ *(- +)*/.exec(line)?.[0].length ?? 0;

/** The indentation for the line after this one: deeper under a key that awaits its value. */
export function indentAfter(line: string): number {
  const code = line.replace(/(^|\s+)#.*/, '');
  if (/:( +([>|][-+]?|&\w+))? *$/.test(code)) return columnOf(line) + 2;
  // After a list's item, a dash is as likely as another of its keys, and is the easier to indent from.
  return line.search(/\S|$/);
}

const onEnter = indentService.of((context, pos) =>
  context.simulatedBreak === null ? undefined : indentAfter(context.lineAt(pos, -1).text),
);

/** Whether pasted lines belong at the margin: they bring their own indentation, or begin a section that the file lacks. */
export function startsAtMargin(pasted: string, text: string): boolean {
  if (/^ +\S.*\n/.test(pasted)) return true;
  const key = /^(\w+): *\n {2}\S/.exec(pasted)?.[1];
  const isSection = key !== undefined && shapesAt([key]).length > 0;
  return isSection && !`\n${text}`.includes(`\n${key}:`);
}

/** Enter leaves spaces that would push the first pasted line out of step with the rest. */
const onPaste = EditorState.transactionFilter.of((transaction) => {
  const { doc, selection } = transaction.startState;
  const { from, to } = selection.main;
  const line = doc.lineAt(from);
  if (!transaction.isUserEvent('input.paste') || !/^ +$/.test(doc.sliceString(line.from, from))) return transaction;
  const pasted = transaction.newDoc.sliceString(from, transaction.changes.mapPos(to, 1));
  return startsAtMargin(pasted, doc.toString())
    ? [transaction, { changes: { from: line.from, to: from }, sequential: true }]
    : transaction;
});

const DEEPEST_HANG = 40;

function hangsOf({ state, visibleRanges }: EditorView): DecorationSet {
  const hangs = new RangeSetBuilder<Decoration>();
  let next = 0;
  for (const { from, to } of visibleRanges) {
    for (next = Math.max(next, from); next <= to;) {
      const line = state.doc.lineAt(next);
      const hang = Math.min(columnOf(line.text) + 2, DEEPEST_HANG);
      hangs.add(line.from, line.from, Decoration.line({ attributes: { style: `--hang: ${hang}ch` } }));
      next = line.to + 1;
    }
  }
  return hangs.finish();
}

/** A line that wraps goes on under its own words. At the margin it would pass for a new section. */
const hanging = ViewPlugin.define(
  (view) => ({
    hangs: hangsOf(view),
    update(update: ViewUpdate): void {
      if (update.docChanged || update.viewportChanged) this.hangs = hangsOf(update.view);
    },
  }),
  { decorations: ({ hangs }) => hangs },
);

export const indenting: Extension = [onEnter, onPaste, hanging];
