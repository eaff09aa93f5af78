const SENTENCE_END = /[.!?…:]["”’')]*$/;

function paragraphsOf(text: string): string[] {
  return text.split(/\n\s*\n/).filter((paragraph) => paragraph.trim() !== '');
}

function plain(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** As whole lines or sentences: “Wolves” is not in “No wolves here”, nor “Room 1” in “Room 12”. */
function holds(text: string, passage: string): boolean {
  const lines = text.split('\n').map(plain).filter(Boolean).join('\n');
  const [whole, part] = [lines.replaceAll('\n', ' '), plain(passage)];
  for (let at = whole.indexOf(part); at >= 0; at = whole.indexOf(part, at + 1)) {
    const [before, after] = [lines.slice(Math.max(0, at - 6), at), lines.charAt(at + part.length)];
    const opens = at === 0 || before.endsWith('\n') || (before.endsWith(' ') && SENTENCE_END.test(before.trimEnd()));
    const ends = /^[.!?\n]?$/.test(after) && !/^\.\d/.test(lines.slice(at + part.length, at + part.length + 2));
    if (opens && (ends || (after === ' ' && SENTENCE_END.test(part)))) return true;
  }
  return false;
}

/**
 * Adds each paragraph of `incoming` that is in neither `present` nor `elsewhere`. One that holds all of an older
 * paragraph, and more, takes its place.
 */
export function mergedNotes(present: string, incoming: string, elsewhere = ''): string {
  if (incoming === '') return present;
  const fresh = paragraphsOf(incoming).filter((each) => !holds(present, each) && !holds(elsewhere, each));
  if (fresh.length === 0) return present;
  const merged = paragraphsOf(present);
  const older = merged.length;
  for (const paragraph of fresh) {
    const grown = merged.findIndex((other, at) => at < older && holds(paragraph, other));
    merged[grown < 0 ? merged.length : grown] = paragraph;
  }
  return merged.join('\n\n');
}
