import { stringify } from 'yaml';
import { linksIn } from '../../../shared/markup/links.ts';
import { plainMarkdown } from '../../../shared/words.ts';
import type { Reading } from '../context.ts';
import { FileNames } from '../file-names.ts';
import { keyOf, Names } from '../notes/names.ts';

/** `key` is the thing's kind and id. `stem` is its file's name, which no other in the vault has. */
export type Page = { key: string; name: string; folder: string; stem: string };

const IMAGE_ENDINGS: Partial<Record<string, string>> = { 'image/jpeg': 'jpg', 'image/webp': 'webp' };

/** A folder of Markdown that is being written. Every page is placed before any is written, so that links find it. */
export class Vault {
  readonly files = new Map<string, string | Uint8Array>();
  readonly #names: Names;
  readonly #context: Reading;
  readonly #pages = new Map<string, Page>();
  readonly #stems = new FileNames();

  constructor(context: Reading) {
    this.#context = context;
    this.#names = new Names(context.records);
  }

  get pages(): Page[] {
    return [...this.#pages.values()];
  }

  eachPage(): Iterable<Page> {
    return this.#pages.values();
  }

  place(key: string, name: string, folder: string, kind: string): Page {
    const page = this.#pages.get(key) ?? { key, name, folder, stem: this.#stems.take(name, kind) };
    this.#pages.set(key, page);
    return page;
  }

  page(key: string): Page | undefined {
    return this.#pages.get(key);
  }

  write({ folder, stem }: Page, text: string): void {
    this.files.set(`${folder}${folder && '/'}${stem}.md`, text.endsWith('\n') ? text : `${text}\n`);
  }

  /** With front matter and a title. Empty properties and paragraphs are left out. */
  compose(page: Page, properties: Record<string, unknown>, paragraphs: string[]): void {
    const all = { ...properties, aliases: page.name === page.stem ? '' : [page.name] };
    const given = Object.entries(all).filter(([, value]) => value !== '' && value !== undefined);
    const front = given.length > 0 ? `---\n${stringify(Object.fromEntries(given), { lineWidth: 0 })}---` : '';
    this.write(
      page,
      [front, `# ${plainMarkdown(page.name)}`, ...paragraphs].filter((part) => part.trim()).join('\n\n'),
    );
  }

  /** Only the words, where the thing has no page. */
  link(key: string, shown?: string): string {
    const page = this.#pages.get(key);
    if (!page) return plainMarkdown(shown ?? '');
    return linkTo(page.stem, shown ?? page.name);
  }

  /** The page that a link's target means, and the heading within it. */
  find(target: string): { page: Page; part: string } | null {
    const found = this.#names.resolve(target);
    if (!found) return null;
    const key = keyOf(found.thing);
    const map = found.thing.kind === 'cell' ? this.#pages.get(`map ${found.thing.mapId}`) : undefined;
    if (map) this.place(key, found.name, `${map.folder}/${map.stem}`, 'cell');
    const page = this.#pages.get(key);
    return page ? { page, part: found.thing.kind === 'note' ? found.rest : '' } : null;
  }

  /** The GM's text, with each link pointed at a file. Obsidian ignores case, but not accents, and knows no cells. */
  prose(text: string): string {
    return linksIn(text).reduceRight((written, { from, to, target, shown }) => {
      const found = this.find(target);
      const address = found && found.page.stem + found.part;
      if (!address || address.toLowerCase() === target.toLowerCase()) return written;
      const isInTable = /^[> ]*\|/.test(text.slice(text.lastIndexOf('\n', from) + 1, from));
      const link = linkTo(address, shown ?? target);
      return written.slice(0, from) + (isInTable ? link.replace('|', '\\|') : link) + written.slice(to);
    }, text);
  }

  /** A text in which only the links are markup. */
  linked(text: string): string {
    let [written, read] = ['', 0];
    for (const { from, to } of linksIn(text)) {
      written += plainMarkdown(text.slice(read, from)) + this.prose(text.slice(from, to));
      read = to;
    }
    return written + plainMarkdown(text.slice(read));
  }

  /** Adds the picture's file, and gives the Markdown that shows it. */
  picture(imageId: number | null | undefined, of: Page): string {
    const image = imageId ? this.#context.images.get(imageId) : undefined;
    if (!image) return '';
    const name = `${of.stem}.${IMAGE_ENDINGS[image.type] ?? 'png'}`;
    this.files.set(`Pictures/${name}`, image.bytes);
    return `![[${name}]]`;
  }
}

function linkTo(address: string, shown: string): string {
  const words = shown.replace(/[[\]|\s]+/g, ' ').trim();
  return words === address || words === '' ? `[[${address}]]` : `[[${address}|${words}]]`;
}

export function secretPassage(text: string): string {
  return text.trim() && `> [!secret]\n${text.trim().replace(/^/gm, '> ')}`;
}

export function section(title: string, text: string): string {
  return text.trim() && `## ${plainMarkdown(title)}\n\n${text}`;
}

export function bullets(items: string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

/** Plain text, with its links and line breaks, as a quotation. */
export function readAloud(vault: Vault, text: string): string {
  return (
    text.trim() &&
    text
      .trim()
      .split('\n')
      .map((line) => `> ${vault.linked(line)}`)
      .join('\n')
  );
}
