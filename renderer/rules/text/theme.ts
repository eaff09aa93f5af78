import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { Decoration, EditorView, MatchDecorator } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { look, marking } from '../../ui/editor-look.ts';

const highlighting = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: 'var(--accent)' },
  { tag: tags.comment, color: 'var(--ink-faint)', fontStyle: 'italic' },
  { tag: [tags.separator, tags.punctuation, tags.squareBracket, tags.brace, tags.meta], color: 'var(--ink-faint)' },
  { tag: [tags.labelName, tags.typeName], color: 'var(--sky-twilight)' },
]);

/** To YAML a formula is plain text, so its names and dice are picked out here. */
const formulaParts = new MatchDecorator({
  regexp: /@\w+(?:\.\w+)*|\b\d*d(?:\d+|F\b|%)/g,
  decoration: ([found]) => Decoration.mark({ class: found.startsWith('@') ? 'cm-name' : 'cm-dice' }),
});

const warningLook = EditorView.theme({
  '.cm-lintRange-warning': {
    background: 'var(--accent-wash)',
    textDecoration: 'underline dashed var(--accent)',
    textDecorationSkipInk: 'none',
  },
  '.cm-lint-marker-warning': { width: '0.7em', height: '0.7em', marginTop: '0.25em' },
  '.cm-diagnostic-warning': { borderLeft: '3px solid var(--accent)' },
});

export const theme: Extension = [look, warningLook, syntaxHighlighting(highlighting), marking(formulaParts)];
