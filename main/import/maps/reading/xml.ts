import { SaxesParser } from 'saxes';
import { checkNesting, checkParts, refuse } from '../format.ts';

export type Element = { name: string; attributes: Partial<Record<string, string>>; children: Element[]; text: string };

/** `damage` ends the sentence "This file…". */
export type XmlDocument = { root: Element; damage: string | null };

/** Past this, what follows is noise. */
const MOST_FAULTS = 50;
/** Programs that write maps by hand forget to escape `&`, and the parser would swallow all up to the next `;`. */
const BARE_AMPERSAND = /<!\[CDATA\[[^]*?(?:\]\]>|$)|&(?!#?\w{1,32};)/g;

class TooManyFaults extends Error {}

/** As much as can be read. Null where the text is not XML with one of these roots. */
export function readXml(text: string, roots: string[]): XmlDocument | null {
  if (!/^\s*</.test(text) || !roots.some((root) => text.includes(`<${root}`))) return null;
  const top: Element = { name: '', attributes: {}, children: [], text: '' };
  const open = [top];
  const parser = new SaxesParser();
  const faultLines: number[] = [];
  let elements = 0;
  const addText = (more: string): void => void ((open.at(-1) ?? top).text += more);

  parser.on('doctype', (doctype) => {
    if (doctype.includes('<!ENTITY')) refuse('This file declares XML entities, which no map needs, and is not read.');
  });
  parser.on('opentag', ({ name, attributes }) => {
    checkParts(++elements, 'XML element');
    checkNesting(open.length);
    const element = { name, attributes, children: [], text: '' };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => void open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', () => {
    if (faultLines.push(parser.line) > MOST_FAULTS) throw new TooManyFaults();
  });

  let damage: string | null = null;
  try {
    parser.write(text.trimStart().replace(BARE_AMPERSAND, (found) => (found === '&' ? '&amp;' : found)));
    if (faultLines.length === 0 && open.length > 1) damage = 'is cut short';
    parser.close();
  } catch (error) {
    if (!(error instanceof TooManyFaults)) throw error;
  }
  if (faultLines.length > 0) damage ??= `is damaged at line ${faultLines[0]}`;
  const [root] = top.children;
  return root && roots.includes(root.name) ? { root, damage } : null;
}

/** The elements at the end of a chain of names. */
export function all(parent: Element | undefined, ...names: string[]): Element[] {
  return names.reduce(
    (found, name) => found.flatMap(({ children }) => children.filter((child) => child.name === name)),
    parent ? [parent] : [],
  );
}

export function first(parent: Element | undefined, ...names: string[]): Element | undefined {
  return all(parent, ...names)[0];
}
