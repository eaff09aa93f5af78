import type { InputOf } from '../../shared/commands/index.ts';
import type { MapPreview } from '../../shared/views/world.ts';
import type { Backend } from '../backend/backend.svelte.ts';

type Upload = InputOf<'map.preview'>['file'];

export type FoundMap = { files: { file: Upload; beside: Upload[] }; preview: MapPreview };

/** Far more than any map needs; a video dropped by mistake is not read into memory. */
const MOST_MEGABYTES = 20;

/**
 * Tries each file as the map, with the others as what it may include. The likeliest comes first: a map has
 * at least the cells of its includes.
 */
export async function findMaps(backend: Backend, files: File[]): Promise<{ maps: FoundMap[]; refusals: string[] }> {
  if (files.reduce((bytes, file) => bytes + file.size, 0) > MOST_MEGABYTES * 2 ** 20) {
    return { maps: [], refusals: [`That is over ${MOST_MEGABYTES} MB, which is too much to be a Text Mapper map.`] };
  }
  const maps: FoundMap[] = [];
  const refusals: string[] = [];
  const uploads: Upload[] = [];
  for (const file of files) {
    const base64 = await base64Of(file);
    if (base64 === null) refusals.push(`“${file.name}” could not be read. If it is a folder, choose the files in it.`);
    else uploads.push({ name: file.name, base64 });
  }
  for (const file of uploads) {
    const trial = { file, beside: uploads.filter((other) => other !== file) };
    const outcome = await backend.read('map.preview', trial);
    if (outcome.kind === 'done') maps.push({ files: trial, preview: outcome.result });
    if (outcome.kind === 'failed') refusals.push(outcome.failure.message);
  }
  maps.sort(
    ({ preview: a }, { preview: b }) => b.cells.length - a.cells.length || a.warnings.length - b.warnings.length,
  );
  return { maps, refusals: [...new Set(refusals)] };
}

function base64Of(file: File): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === 'string' ? (reader.result.split(',')[1] ?? '') : null);
    reader.readAsDataURL(file);
  });
}
