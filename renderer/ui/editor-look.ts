import type { Extension } from '@codemirror/state';
import { EditorView, ViewPlugin, type MatchDecorator, type ViewUpdate } from '@codemirror/view';

const MONOSPACE = 'ui-monospace, "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace';

const RAISED = {
  border: '1px solid var(--rule-strong)',
  borderRadius: 'var(--radius)',
  background: 'var(--raised)',
  color: 'var(--ink)',
};

/** The tokens reach into the shadow root, and each is a pair of light and dark, so one theme serves both. */
export const look = EditorView.theme({
  '&': { height: '100%', background: 'var(--raised)', color: 'var(--ink)', fontSize: 'var(--text-s)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: MONOSPACE, lineHeight: '1.55', scrollbarWidth: 'thin' },
  '.cm-content': { padding: 'var(--gap-s) 0 7rem', caretColor: 'var(--ink)' },
  '.cm-line': { paddingLeft: 'calc(6px + var(--hang, 0px))', textIndent: 'calc(-1 * var(--hang, 0px))' },
  '.cm-line *': { textIndent: '0' },
  '.cm-name': { color: 'var(--sky-night)' },
  '.cm-dice': { fontWeight: '700' },
  '.cm-gutters': { borderColor: 'var(--rule)', background: 'var(--page)', color: 'var(--ink-faint)' },
  '.cm-activeLine, .cm-activeLineGutter': { background: 'none' },
  '&.cm-focused .cm-activeLine, &.cm-focused .cm-activeLineGutter': { background: 'var(--hover)' },
  '.cm-foldPlaceholder': { ...RAISED, padding: '0 var(--gap-xs)' },
  '.cm-searchMatch': { background: 'var(--accent-wash)', outline: '1px solid var(--rule-strong)' },
  '.cm-searchMatch-selected': { background: 'var(--accent-wash)', outline: '2px solid var(--accent)' },
  '&.cm-focused .cm-matchingBracket': { background: 'var(--accent-wash)' },
  '.cm-lintRange-error': {
    background: 'var(--harm-wash)',
    textDecoration: 'underline wavy var(--harm)',
    textDecorationSkipInk: 'none',
  },
  '.cm-gutter-lint': { width: '1.1em' },
  '.cm-lint-marker-error': { width: '0.6em', height: '0.6em', marginTop: '0.3em' },
  '.cm-tooltip': { ...RAISED, boxShadow: 'var(--shadow)', font: 'var(--text-s) / 1.35 var(--sans)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { maxHeight: '14em', fontFamily: MONOSPACE, scrollbarWidth: 'thin' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '2px var(--gap-s)' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent)', color: 'var(--on-accent)' },
  '.cm-completionDetail': { marginLeft: 'var(--gap-m)', fontFamily: 'var(--sans)', opacity: '0.8' },
  '.cm-tooltip.cm-completionInfo': { maxWidth: '18rem', padding: 'var(--gap-xs) var(--gap-s)' },
  '.cm-diagnostic': { maxWidth: '30rem', padding: 'var(--gap-xs) var(--gap-s)' },
  '.cm-diagnostic-error': { borderLeft: '3px solid var(--harm)' },
  '.cm-panels': { zIndex: '1', background: 'var(--page)', color: 'var(--ink)' },
  '.cm-panels-top': { borderColor: 'var(--rule)' },
  '.cm-button, .cm-textfield, .cm-diagnosticAction': { ...RAISED, font: 'inherit' },
  '.cm-button:active': { background: 'var(--hover)' },
  '.cm-panel.cm-search label': { fontSize: 'inherit' },
  '.cm-panel.cm-search [name=close]': { color: 'inherit', fontSize: 'var(--text-l)' },
  input: { accentColor: 'var(--accent)' },
});

/** Keeps the decorator's marks on the text that is in view. */
export function marking(decorator: MatchDecorator): Extension {
  return ViewPlugin.define(
    (view) => ({
      marks: decorator.createDeco(view),
      update(update: ViewUpdate): void {
        this.marks = decorator.updateDeco(update, this.marks);
      },
    }),
    { decorations: ({ marks }) => marks },
  );
}
