import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { Decoration, MatchDecorator } from '@codemirror/view';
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

export const theme: Extension = [look, syntaxHighlighting(highlighting), marking(formulaParts)];
