import { SaxesParser } from 'saxes';
import { Refusal } from '../../shared/failure.ts';

/** `outside` lists the pictures that it links to and does not hold. The size is in CSS pixels. */
export type SvgOutline = { width: number; height: number; outside: string[]; scripted: boolean };

const UNIT_PX: Partial<Record<string, number>> = { '': 1, px: 1, pt: 4 / 3, pc: 16, in: 96, cm: 37.8, mm: 3.78 };
const MOST_ENTITY_LETTERS = 1000;

/** Reads an SVG as plain XML, which runs and fetches nothing. */
export function outlineOf(name: string, text: string): SvgOutline {
  const parser = new SaxesParser();
  const outside = new Set<string>();
  let root: Record<string, string> | undefined;
  let scripted = false;
  let ended = false;

  parser.on('doctype', (doctype) => {
    // Illustrator names its namespaces and styles by entities. Ones that nest or name a file serve no drawing.
    for (const [, entity = '', , value] of doctype.matchAll(/<!ENTITY\s+(\S+)\s+(?:(["'])(.*?)\2)?/gs)) {
      if (value === undefined || /&(?!#)/.test(value) || value.length > MOST_ENTITY_LETTERS) {
        const why = `names a file or another entity, or has over ${MOST_ENTITY_LETTERS} letters`;
        throw new Refusal('unreadable', `${name} is refused: its XML entity “${entity}” ${why}.`);
      }
      parser.ENTITIES[entity] = value;
    }
  });
  parser.on('opentag', ({ name: tag, attributes }) => {
    root ??= attributes;
    scripted ||= tag === 'script';
    const link = attributes.href ?? attributes['xlink:href'];
    if ((tag === 'image' || tag === 'use') && link && !/^\s*(#|data:)/.test(link))
      outside.add(link.split('#')[0] ?? '');
  });
  parser.on('error', ({ message }) => {
    const why = ended ? 'is cut short' : `is damaged at line ${parser.line}: ${message.replace(/^[\d:\s]+|\.$/g, '')}`;
    throw new Refusal('unreadable', `${name} ${why}.`);
  });
  parser.write(text);
  ended = true;
  parser.close();

  return { ...sizeOf(name, root ?? {}), outside: [...outside], scripted };
}

function sizeOf(name: string, root: Record<string, string>): { width: number; height: number } {
  const [width, height] = [pixelsOf(root.width), pixelsOf(root.height)];
  if (width > 0 && height > 0) return { width, height };
  const [, , across = 0, down = 0] = (root.viewBox ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  if (across > 0 && down > 0) return { width: across, height: down };
  throw new Refusal('unreadable', `${name} states no size: it needs a viewBox, or a width and a height.`);
}

function pixelsOf(length = ''): number {
  return parseFloat(length) * (UNIT_PX[/[a-z%]*$/.exec(length.trim())?.[0] ?? ''] ?? NaN);
}
