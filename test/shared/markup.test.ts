import { expect, test } from 'vitest';
import { linksIn } from '../../shared/markup/links.ts';
import { leavesOf, parseMarkup } from '../../shared/markup/tree.ts';

const said = (text, audience?) =>
  leavesOf(parseMarkup(text, audience))
    .map((part) => part.text ?? '')
    .join('');

test.for([
  '> [!secret]\n> poison',
  '> [!SECRET]- poison',
  '>[!secret] A title\npoison',
  '> [!secret]\n>\n> - poison\n>\n> poison',
  '> Said aloud\n> [!secret] poison',
  '> [!note]\n> > [!secret] poison',
  '> [!secret]\n> poison\n> ---',
  '> [!secret]\n> | a | b |\n> |---|---|\n> | poison | c |',
  '> [!secret] a | poison\n> ---|---',
  '> [!secret](poison)',
  '> [!secret] *poison*',
  '> [!secret]\nThe trap:\n- poison\n- more poison',
  '> [!secret]\r\n> ## Head\r\npoison',
  '- [!secret] x\n  - poison',
  '> **[!secret]**\n> poison',
  '- item\n  > [!secret] poison',
  '      > [!secret] poison',
  '%%poison%%',
  '%%\nThe trap:\n\npoison\n%%',
  '<!-- poison -->',
  '> [!secret]\n%%aside%%\npoison',
  '> [!secret] %%aside\n\npoison%%',
  '%%[!secret]%% poison',
])('players are not shown %j', (passage) => {
  const text = `Before\n\n${passage}\n\nAfter`;
  expect(said(text)).toContain('poison');
  expect(said(text, 'players')).toMatch(/^Before(item)?After$/);
});

test('a marker in the middle of a line hides the rest of its paragraph', () => {
  expect(said('The door is oak. [!secret] It is\na mimic.\n\nIt is shut.', 'players')).toBe(
    'The door is oak.It is shut.',
  );
});

test('a comment is cut out of its line, and one that is never closed hides the rest', () => {
  expect(said('The door%% a mimic%% is oak.\n\n<!-- It bites.\n\nHard.', 'players')).toBe('The door is oak.');
});

test('HTML stays text, a picture is only named, and only web addresses are links', () => {
  const html = '<img src=x onerror=alert(1)><b>Rex</b>';
  expect(leavesOf(parseMarkup(html))).toEqual([{ kind: 'text', text: html }]);
  expect(leavesOf(parseMarkup('![Map](https://example.com/a.png)'))).toEqual([{ kind: 'picture', text: 'Map' }]);
  expect(leavesOf(parseMarkup('![[plan.png|300]]'))).toEqual([{ kind: 'picture', text: 'plan.png' }]);
  expect(JSON.stringify(parseMarkup('[a](javascript:alert(1)) [b](/api) [c](file:///x)'))).not.toContain('href');
});

test.for(['2d6*10 gold and 1d4*10 silver', '[Trap]: pit'])('%s is shown as it was typed', (text) => {
  expect(said(text)).toBe(text);
});

test('the page and the backlinks agree on what is a link', () => {
  const text =
    '[[A]] `[[no]]` \\[[no]] [[B#c|d]] [[E [old]]] [[]]\n\n```\n[[no]]\n```\n\n| x |\n|---|\n| [[F\\|g]] |\n\n**[[H]]**';
  const targets = ['A', 'B#c', 'E [old]', 'F', 'H'];
  expect(linksIn(text).map(({ target }) => target)).toEqual(targets);
  expect(leavesOf(parseMarkup(text)).flatMap((part) => part.target ?? [])).toEqual(targets);
});
