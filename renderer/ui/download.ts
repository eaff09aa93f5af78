import type { ExportedFile } from '../../shared/commands/exports.ts';

const ADDRESS_LASTS_MS = 60_000;

/** A blob has the page's own origin, so Electron takes the link as a download, with its save dialog, and not as a navigation. */
export function download(name: string, blob: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LASTS_MS);
}

export function downloadExported({ name, type, base64 }: ExportedFile): void {
  download(name, new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], { type }));
}
