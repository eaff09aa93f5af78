import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { folded } from '../../shared/words.ts';

const LONGEST = 60;

/** A GM's words as a file name that every system takes, and that names no other folder. */
export function fileNameFor(words: string): string {
  const plain = [
    ...words
      .toWellFormed()
      .normalize('NFC')
      .replace(/[<>:"/\\|?*\p{Cc}\p{Bidi_Control}]/gu, ' ')
      .replace(/\s+/g, ' '),
  ]
    .slice(0, LONGEST)
    .join('');
  const trimmed = plain.replace(/^[. ]+|[. ]+$/g, '') || 'Untitled';
  return /^(con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³]) *(\.|$)/i.test(trimmed) ? `_${trimmed}` : trimmed;
}

/** A path with no file, and none that `wasUsed`. */
export function freeCampaignPath(folder: string, name: string, wasUsed: (path: string) => boolean): string {
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${fileNameFor(name)}${copy === 1 ? '' : ` ${copy}`}.sixwatch`);
    if (!existsSync(path) && !wasUsed(path)) return path;
  }
}

/** Hands out file names that no system takes for the same, and that a link in Obsidian can hold. */
export class FileNames {
  readonly #taken = new Set<string>();

  /** `kind` tells it from an earlier one of the same name. */
  take(words: string, kind: string): string {
    const wanted = fileNameFor(words.replace(/[#^[\]{}`]|%%/g, ' '));
    // A file name holds 255 bytes, and a character may take four.
    const short = [...wanted].slice(0, LONGEST - 5).join('');
    for (let copy = 0; ; copy++) {
      const name = copy === 0 ? wanted : `${short} (${kind}${copy === 1 ? '' : ` ${copy}`})`;
      const key = folded(name.toUpperCase());
      if (this.#taken.has(key)) continue;
      this.#taken.add(key);
      return name;
    }
  }
}
