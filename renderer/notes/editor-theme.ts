import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { Prec, type Extension } from '@codemirror/state';
import { Decoration, EditorView, MatchDecorator } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { look, marking } from '../ui/editor-look.ts';

const highlighting = HighlightStyle.define([
  { tag: tags.heading, fontWeight: '700' },
  { tag: tags.strong, fontWeight: '700' },
  { tag: tags.emphasis, fontStyle: 'italic' },
  { tag: tags.strikethrough, textDecoration: 'line-through' },
  { tag: tags.quote, color: 'var(--ink-soft)' },
  { tag: [tags.processingInstruction, tags.url], color: 'var(--ink-faint)' },
]);

const ownMarkup = new MatchDecorator({
  regexp: /\[\[[^[\]\n]+\]\]|\[!secret\]/gi,
  decoration: Decoration.mark({ class: 'cm-markup' }),
});

const prose = EditorView.theme({
  '.cm-scroller': { fontFamily: 'var(--sans)', fontSize: '1rem', lineHeight: '1.5' },
  '.cm-content': { padding: 'var(--gap-l) 0 5rem' },
  '.cm-line': { padding: '0 var(--gap-xl)' },
  '.cm-markup, .cm-markup *': { color: 'var(--accent)' },
  '.cm-placeholder': { color: 'var(--ink-faint)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { font: 'var(--text-m) var(--sans)' },
  '.cm-completionDetail': { float: 'right' },
});

export const noteTheme: Extension = [Prec.high(prose), look, syntaxHighlighting(highlighting), marking(ownMarkup)];
