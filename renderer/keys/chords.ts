type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const CAPS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  '-': '−',
};

/** A press, as a command's `key` spells it. */
export function chordOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: Press): string {
  const isMod = ctrlKey || metaKey;
  // Under another alphabet, or a Mac's Option key, a letter is known by its place.
  const byPlace = /^Key[A-Z]$/.test(code) && /^[^ -~]$/u.test(key);
  const name = byPlace ? code.slice(3) : key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key;
  // Which signs need Shift or AltGr differs between keyboards.
  const isSign = /^[^A-Z]$/.test(name);
  if (isSign && ctrlKey && altKey) return name;
  return [isMod && 'Mod', altKey && 'Alt', shiftKey && !isSign && 'Shift', name].filter(Boolean).join('+');
}

/** What is printed on each key of a chord. */
export function capsOf(chord: string, isMac: boolean): string[] {
  return chord.split(/\+(?!$)/).map((part) => (part === 'Mod' ? (isMac ? '⌘' : 'Ctrl') : (CAPS[part] ?? part)));
}
