import { relinked } from '../../shared/markup/links.ts';
import { LONGEST_NOTE } from '../../shared/views/notes.ts';
import { counted, folded, listed } from '../../shared/words.ts';
import { decodeText } from './decode.ts';

export type ImportedNote = { name: string; text: string };

const ENDING = /\.(md|markdown|txt)$/i;
const LONGEST_NAME = 190;
const NAMED_IN_A_WARNING = 3;
/** An ordinary Markdown link to another file of notes. */
const FILE_LINK = /(?<!!)\[([^[\]|\n]+)\]\(<?([^():<>\n]+\.(?:md|markdown))(?:#[^()\n]*)?>?\)/gi;

const stepsOf = (path: string): string[] => path.replace(ENDING, '').split(/[\\/]/);

function decodedPath(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** A file's name, and its folder's too where another file has the same. */
function nameOf(path: string, shared: boolean): string {
  const [name, folder] = stepsOf(path).reverse();
  const whole = shared && folder ? `${name} (${folder})` : (name ?? '');
  return (
    whole
      .normalize('NFC')
      .replace(/[|\s]+/g, ' ')
      .slice(0, LONGEST_NAME)
      .trim() || 'Untitled'
  );
}

/** One note for each file of text. A link that names a file, by its path or with its ending, then names the note. */
export function readNotes(files: { name: string; bytes: Uint8Array }[]): { notes: ImportedNote[]; warnings: string[] } {
  const warnings: string[] = [];
  // A vault keeps its settings and its bin in hidden folders.
  const shown = files.filter(({ name }) => !/(^|[\\/])\.[^.\\/]/.test(name));
  const others = shown.filter(({ name }) => !ENDING.test(name)).map(({ name }) => name);
  if (others.length > 0) {
    const unnamed = others.length - NAMED_IN_A_WARNING;
    const names = [...others.slice(0, NAMED_IN_A_WARNING), ...(unnamed > 0 ? [counted(unnamed, 'more file')] : [])];
    warnings.push(`Left out, as only .md, .markdown and .txt files become notes: ${listed(names)}.`);
  }

  const texts = shown.flatMap(({ name: path, bytes }) => {
    if (!ENDING.test(path)) return [];
    const text = decodeText(bytes);
    if (text !== null && text.length <= LONGEST_NOTE) return { path, text };
    const why = text === null ? 'is not text' : `is over ${LONGEST_NOTE.toLocaleString('en')} characters long`;
    warnings.push(`${path} was left out: it ${why}.`);
    return [];
  });

  const namesakes = Map.groupBy(texts, ({ path }) => folded(nameOf(path, false)));
  const fullName = (path: string): string =>
    nameOf(path, (namesakes.get(folded(nameOf(path, false)))?.length ?? 0) > 1);

  /** Of several files that fit, the one beside the linking file. */
  function noteAt(address: string, from: string): string | null {
    const ending = folded(
      `/${stepsOf(address)
        .filter((step) => !/^\.*$/.test(step))
        .join('/')}`,
    );
    const fitting = namesakes
      .get(folded(nameOf(address, false)))
      ?.filter(({ path }) => folded(`/${stepsOf(path).join('/')}`).endsWith(ending));
    const folder = (path: string): string => stepsOf(path).slice(0, -1).join('/');
    const file = fitting?.find(({ path }) => folder(path) === folder(from)) ?? fitting?.[0];
    return file ? fullName(file.path) : null;
  }

  const notes = texts.map(({ path, text }) => {
    const linked = text.replace(FILE_LINK, (whole, words: string, address: string) => {
      const name = noteAt(decodedPath(address), path);
      return name === null ? whole : `[[${name}${words === name ? '' : `|${words}`}]]`;
    });
    return {
      name: fullName(path),
      text: relinked(linked, (target) => {
        const [address = '', ...part] = target.split('#');
        const name = noteAt(address, path);
        return name === null || folded(name) === folded(address) ? null : [name, ...part].join('#');
      }),
    };
  });
  return { notes, warnings };
}
