/** A whole number as people type it, with any kind of minus; null for anything else. */
export function wholeNumber(text: string): number | null {
  const plain = text
    .trim()
    .replace(/^[−–]/, '-')
    .replace(/^([+-])\s+/, '$1');
  return /^[+-]?\d{1,15}$/.test(plain) ? Number(plain) : null;
}
