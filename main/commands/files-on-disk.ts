import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { Refusal } from '../../shared/failure.ts';
import { byName, counted } from '../../shared/words.ts';
import { onFile } from '../campaign/trouble.ts';

export type NamedBytes = { name: string; bytes: Buffer };

/** Far past any importer's own limit: so much is not even read. */
const MOST_BYTES = 256 * 2 ** 20;
const MOST_FILES = 10_000;
const TEXT_FILE = /\.(?:md|markdown|txt|text|csv|tsv|json|ya?ml|db)$/i;

/** In a folder from a stranger, a link could name any file of the GM's. */
function isFileWithin(root: string, name: string): boolean {
  try {
    const path = realpathSync(join(root, name));
    return path.startsWith(join(realpathSync(root), sep)) && statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Hidden folders hold a tool's own settings and rubbish, and a link to a folder may lead in a circle. */
function textFilesUnder(root: string, folder = ''): string[] {
  const path = join(root, folder);
  return onFile('read', path, () => readdirSync(path, { withFileTypes: true }))
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort(byName)
    .flatMap((entry) => {
      const name = folder ? `${folder}/${entry.name}` : entry.name;
      if (entry.isDirectory()) return textFilesUnder(root, name);
      return TEXT_FILE.test(name) && (entry.isFile() || isFileWithin(root, name)) ? [name] : [];
    });
}

/** A file, or the text files of a folder and of the folders in it, each named by its path from there. */
export function readFileOrFolder(source: string): NamedBytes[] {
  let size = 0;
  const read = (name: string, path: string): NamedBytes =>
    onFile('read', path, () => {
      size += statSync(path).size;
      if (size > MOST_BYTES)
        throw new Refusal('unreadable', `${source} is too large to import: it is over ${MOST_BYTES / 2 ** 20} MB.`);
      return { name, bytes: readFileSync(path) };
    });
  if (!onFile('read', source, () => statSync(source).isDirectory())) return [read(basename(source), source)];

  const names = textFilesUnder(source);
  if (names.length === 0) throw new Refusal('unreadable', `${source} holds no Markdown, text, CSV or JSON file.`);
  if (names.length > MOST_FILES)
    throw new Refusal('unreadable', `${source} holds more than ${counted(MOST_FILES, 'file')}. Import a part of it.`);
  return names.map((name) => read(name, join(source, name)));
}
