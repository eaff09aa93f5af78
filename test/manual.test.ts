import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { shippedRulesets } from '../main/rulesets/index.ts';

const ROOT = resolve(import.meta.dirname, '..');
const filesLike = (pattern: string) => globSync(pattern, { cwd: ROOT }).map((path) => join(ROOT, path));
const named = (paths: string[]) => paths.map((path) => relative(ROOT, path));

/** As GitHub makes them. */
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

function readPage(path: string) {
  const blocks = new MarkdownIt({ html: true }).parse(readFileSync(path, 'utf8'), {});
  const inline = blocks.flatMap(({ children }) => children ?? []);
  return {
    anchors: blocks.flatMap(({ type }, at) => (type === 'heading_open' ? anchorOf(blocks[at + 1].content) : [])),
    code: inline.filter(({ type }) => type === 'code_inline').map(({ content }) => content),
    links: inline
      .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
      .filter((written) => !/^https?:/.test(written))
      .map((written) => {
        const [file, anchor] = decodeURI(written).split('#');
        return { written, anchor, to: file ? resolve(dirname(path), file) : path };
      }),
  };
}

const INDEX = join(ROOT, 'docs', 'README.md');
const PAGES = new Map([...filesLike('README.md'), ...filesLike('docs/**/*.md')].map((path) => [path, readPage(path)]));
const inIndex = new Set(PAGES.get(INDEX).links.map(({ to }) => to));

it('every link leads to a file, and to a heading that is in it', () => {
  const broken = [...PAGES].flatMap(([path, { links }]) =>
    links
      .filter(({ to, anchor }) => !existsSync(to) || (anchor && !PAGES.get(to)?.anchors.includes(anchor)))
      .map(({ written }) => `${relative(ROOT, path)}: ${written}`),
  );
  expect(broken).toEqual([]);
});

it('the index lists every page, and a page for every game', () => {
  const games = shippedRulesets().map(({ id }) => join(ROOT, 'docs', 'games', `${id}.md`));
  const missing = [...filesLike('docs/**/*.md'), ...games].filter((path) => path !== INDEX && !inIndex.has(path));
  expect(named(missing)).toEqual([]);
});

it('every picture is shown on some page', () => {
  const shown = new Set([...PAGES.values()].flatMap(({ links }) => links.map(({ to }) => to)));
  const pictures = filesLike('docs/images/*');
  expect(pictures).not.toEqual([]);
  expect(named(pictures.filter((path) => !shown.has(path)))).toEqual([]);
});

it('the source files and npm scripts that it names exist', () => {
  const { scripts } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const code = [...PAGES.values()].flatMap((page) => page.code);
  const paths = code.filter((text) => /^(main|renderer|shared|build|test)\/[\w./-]*$/.test(text));
  const run = code.flatMap((text) => /^npm run (\S+)/.exec(text)?.[1] ?? []);
  expect(paths.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining([...new Set(run)]));
});
