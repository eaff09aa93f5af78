import { existsSync } from 'node:fs';
import { join } from 'node:path';

const LONGEST = 60;

/** A GM's words as a file name that every system takes, and that names no other folder. */
export function fileNameFor(words: string): string {
  const plain = [...words.replace(/[<>:"/\\|?*\p{Cc}]/gu, ' ').replace(/\s+/g, ' ')].slice(0, LONGEST).join('');
  const trimmed = plain.replace(/^[. ]+|[. ]+$/g, '') || 'Untitled';
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(trimmed) ? `_${trimmed}` : trimmed;
}

export function freeCampaignPath(folder: string, name: string): string {
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${fileNameFor(name)}${copy === 1 ? '' : ` ${copy}`}.sixwatch`);
    if (!existsSync(path)) return path;
  }
}
