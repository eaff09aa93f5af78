import type { ExportedFile } from '../../shared/commands/exports.ts';
import type { Backend, Outcome } from '../backend/backend.svelte.ts';
import { resultOf } from './refusal.ts';
import { blobOf } from './upload.ts';

const ADDRESS_LASTS_MS = 60_000;

/** A blob has the page's own origin, so Electron takes the link as a download, with its save dialog, and not as a navigation. */
export function download(name: string, blob: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LASTS_MS);
}

/** Saves the file that a query gives, or else tells why there is none. */
export async function saveFile(backend: Backend, asked: Promise<Outcome<ExportedFile>>): Promise<void> {
  const file = resultOf(backend, await asked);
  if (file) download(file.name, blobOf(file));
}
