import { counted } from '../../shared/words.ts';
import { listedBriefly } from './format.ts';
import { base64Of } from './upload.ts';

/** Files out of folders. Each takes its path within the folder as its name. */

const MOST_FILES = 5000;
const MOST_MEGABYTES = 48;
/** Obsidian's settings and bin, a repository's history. */
const HIDDEN = /(^|\/)\./;
const MEDIA = /\.(png|jpe?g|gif|webp|avif|bmp|svg|mp[34]|ogg|wav|m4a|webm|mov|ttf|otf|woff2?)$/i;

function named(file: File, path: string): File {
  return new File([file], path, { type: file.type });
}

/** Empties the input, so that the same file, once mended, can be chosen again. */
export function chosenFiles(input: HTMLInputElement): File[] {
  const files = [...(input.files ?? [])].flatMap((file) => {
    const path = file.webkitRelativePath.replace(/^[^/]*\//, '');
    if (!path) return [file];
    return HIDDEN.test(path) ? [] : [named(file, path)];
  });
  input.value = '';
  return input.webkitdirectory ? files.sort(byName) : files;
}

function byName(a: File, b: File): number {
  return a.name.localeCompare(b.name);
}

async function collect(folder: FileSystemDirectoryEntry, path: string, files: File[]): Promise<void> {
  const reader = folder.createReader();
  // Entries come a hundred at a time.
  const next = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
  for (let entries = await next(); entries.length > 0; entries = await next()) {
    for (const entry of entries) {
      if (files.length > MOST_FILES) return;
      if (HIDDEN.test(entry.name)) continue;
      if (entry.isDirectory) await collect(entry as FileSystemDirectoryEntry, `${path}${entry.name}/`, files);
      else {
        const file = await new Promise<File | null>((resolve) =>
          (entry as FileSystemFileEntry).file(resolve, () => resolve(null)),
        );
        if (file) files.push(named(file, path + entry.name));
      }
    }
  }
}

/** Call it during the drop, after which the browser no longer tells what was dropped. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const files: File[] = [];
  for (const { entry, file } of dropped) {
    if (entry?.isDirectory)
      await collect(entry as FileSystemDirectoryEntry, dropped.length > 1 ? `${entry.name}/` : '', files);
    else if (file) files.push(file);
  }
  return dropped.some(({ entry }) => entry?.isDirectory) ? files.sort(byName) : files;
}

/** The files that may hold text, ready to send. `skipped` says which were left out, and why. */
export async function uploadsOf(
  files: File[],
): Promise<{ uploads: { name: string; base64: string }[]; skipped: string[] }> {
  const uploads = [];
  const media = files.filter(({ name }) => MEDIA.test(name));
  const skipped =
    media.length > 0 ? [`Left out ${counted(media.length, 'picture or sound', 'pictures and sounds')}.`] : [];
  const tooLarge: string[] = [];
  let room = MOST_MEGABYTES * 2 ** 20;
  if (files.length > MOST_FILES) skipped.push(`Only the first ${MOST_FILES} files were read.`);
  for (const file of files.slice(0, MOST_FILES).filter(({ name }) => !MEDIA.test(name))) {
    if (file.size > room) {
      tooLarge.push(`“${file.name}”`);
      continue;
    }
    room -= file.size;
    const base64 = await base64Of(file);
    if (base64 === null) skipped.push(`“${file.name}” could not be read.`);
    else uploads.push({ name: file.name, base64 });
  }
  if (tooLarge.length > 0) {
    skipped.push(`Left out ${listedBriefly(tooLarge, 4)}: one import may have ${MOST_MEGABYTES} MB at most.`);
  }
  return { uploads, skipped };
}
