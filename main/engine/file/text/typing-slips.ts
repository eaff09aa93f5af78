import { quoted, type Slip } from './yaml-slips.ts';

/** Slips of a word processor or of the fingers, which YAML would read as something else without a word. */

/** `written` is a key or a whole line, and begins at `from`. */
export function slipOpening(written: string, from: number): Slip | null {
  const slip = ([found]: RegExpExecArray, message: string, label: string, text: string): Slip => ({
    message,
    from,
    to: from + found.length,
    mend: { label, text },
  });
  const spaces = /^ *(?! )\p{Zs}+/u.exec(written);
  if (spaces) {
    const message = 'This is indented with no-break spaces, as text from a web page can be. YAML needs plain ones.';
    return slip(spaces, message, 'Use plain spaces', ' '.repeat(spaces[0].length));
  }
  const dash = /^ *[–—−•](?= \p{L})/u.exec(written);
  if (dash) return slip(dash, 'An item of a list begins with a plain hyphen.', 'Write -', `${dash[0].slice(0, -1)}-`);
  const colon = /^ *(?:- )?[\p{L}_]+:(?=[^ \r/])/u.exec(written);
  return colon && slip(colon, 'A colon needs a space after it.', 'Add the space', `${colon[0]} `);
}

/** Curly quotes round a formula. Round speech, they are meant. */
export function slipInValue(written: string, from: number): Slip | null {
  const inside = /^[‘“](.*)[’”]$/.exec(written)?.[1];
  if (inside === undefined || /[“”]/.test(inside) || !/^\(?@|[-+*/] ?@/.test(inside)) return null;
  const mend = { label: 'Use straight quotes', text: quoted(inside) };
  return { message: `YAML knows only straight quotes: ${mend.text}.`, from, to: from + written.length, mend };
}
