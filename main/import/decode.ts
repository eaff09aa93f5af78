/** The one place where bytes become text, with `\n` for every line end. Null where the bytes are not text. */
export function decodeText(bytes: Uint8Array): string | null {
  const text = decode(bytes);
  return isBinary(text) ? null : tidyText(text);
}

/** Evens out line ends, and what editors, web pages and PDFs leave in text unseen. */
export function tidyText(text: string): string {
  return text
    .replace(/\p{Cc}(?<![\t\n\r])\[[\d;]*m/gu, '')
    .replace(/\r{1,3}\n|[\r\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]|(?![\t\n])\p{Cc}/gu, '')
    .replace(/[^\P{Zs} ]/gu, ' ')
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .normalize('NFC');
}

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // One stray byte must not garble a file that is otherwise UTF-8.
    const lossy = new TextDecoder('utf-8').decode(bytes);
    const mostlyUtf8 = countOf(/[\u0080-\ufffc]/g, lossy) > countOf(/\ufffd/g, lossy) || bytes[0] === 0xef;
    return mostlyUtf8 ? lossy : new TextDecoder('windows-1252').decode(bytes);
  }
}

/** By the byte-order mark, or else by the zero half of each Latin letter. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 400);
  const mostlyZero = (half: number): boolean =>
    start.filter((byte, at) => byte === 0 && at % 2 === half).length > start.length / 3;
  if (mostlyZero(0) === mostlyZero(1)) return null;
  return mostlyZero(1) ? 'utf-16le' : 'utf-16be';
}

function isBinary(text: string): boolean {
  const start = text.slice(0, 4000);
  // One is let through, as old editors end a file with Ctrl-Z.
  return countOf(/(?!\s)\p{Cc}/gu, start) > Math.max(1, start.length / 50);
}

function countOf(pattern: RegExp, text: string): number {
  return text.match(pattern)?.length ?? 0;
}
