import type { Outcome } from '../backend/backend.svelte.ts';

/** Null where the file cannot be read, as a folder cannot. */
export function base64Of(file: Blob): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === 'string' ? (reader.result.split(',')[1] ?? '') : null);
    reader.readAsDataURL(file);
  });
}

export function blobOf({ base64, type }: { base64: string; type: string }): Blob {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Blob([bytes], { type });
}

/** One file, ready to send, or else why not. A video that was dropped by mistake is not read into memory. */
export async function uploadOf(
  file: File,
  mostMegabytes: number,
  noun: string,
): Promise<Outcome<{ name: string; base64: string }>> {
  const tooLarge = file.size > mostMegabytes * 2 ** 20;
  const base64 = tooLarge ? null : await base64Of(file);
  if (base64 !== null) return { kind: 'done', result: { name: file.name, base64 } };
  const why = tooLarge ? `is over ${mostMegabytes} MB, which is too much for ${noun}` : 'could not be read';
  return { kind: 'failed', failure: { code: 'unreadable', message: `“${file.name}” ${why}.` } };
}
