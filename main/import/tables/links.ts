import { rangeWords } from '../../../shared/tables.ts';
import { folded } from '../../../shared/words.ts';
import { quoted } from '../wording.ts';
import { everyPiece, type Link, type Reading } from './reading.ts';
import type { Aim } from './writing.ts';

const LONGEST_CIRCLE_SHOWN = 8;

/** Finds the table of an import that a link means. */
export class Linker {
  readonly #byKey = new Map<string, Reading[]>();
  readonly #names: Set<string>;

  constructor(readings: Reading[]) {
    this.#names = new Set(readings.map(({ name }) => folded(name)));
    for (const reading of readings) {
      for (const key of reading.keys) {
        if (!this.#byKey.get(key)?.push(reading)) this.#byKey.set(key, [reading]);
      }
    }
  }

  targetOf(link: Link, from: Reading): Reading | undefined {
    return this.#certain(link, from) ?? this.#byKey.get(link.guess ?? '')?.find((other) => other !== from);
  }

  /** A missing table keeps its link, as the campaign may have it, unless the link would find some other one here. */
  aimFrom(from: Reading): Aim {
    return (link) => {
      const target = this.targetOf(link, from);
      if (!target && link.unsure) return null;
      if (!target) return link.name !== '' && (link.open || !this.#names.has(folded(link.name))) ? link : null;
      const column = columnOf(target, link);
      return { name: target.name, ...(column ? { column } : {}) };
    };
  }

  faultOf(link: Link, from: Reading): string | null {
    const target = this.targetOf(link, from);
    if (!target) return link.open || link.unsure ? null : `The linked table ${quoted(link.name)} is not in this import`;
    if (link.column && target.columns.length > 1 && !columnOf(target, link)) {
      return `${quoted(target.name)} has no column ${quoted(link.column)}, so all of them are rolled`;
    }
    const isGuess = from.file !== undefined && !this.#certain(link, from);
    return isGuess ? `A link to a note that is not here was taken to mean ${quoted(target.name)}` : null;
  }

  /** Of several, the nearest: in the same file, or else in the same folder. */
  #certain({ keys }: Link, from: Reading): Reading | undefined {
    const found = keys.map((key) => this.#byKey.get(key)).find(Boolean) ?? [];
    const folderOf = ({ file = '' }: Reading): string => file.replace(/[^\\/]*$/, '');
    return (
      found.find(({ file }) => file === from.file) ??
      found.find((other) => folderOf(other) === folderOf(from)) ??
      found[0]
    );
  }
}

function columnOf({ columns }: Reading, { column }: Link): string | undefined {
  return column ? columns.find((heading) => folded(heading) === folded(column)) : undefined;
}

/** A warning for each table that closes a circle of links. It keeps its own stack, as a chain may be long. */
export function circlesOf(readings: Reading[], linker: Linker): Map<Reading, string> {
  const stepsFrom = (from: Reading): { to: Reading; row: string }[] =>
    from.rows.flatMap((row) =>
      everyPiece(row.cells.flat()).flatMap((piece) => {
        const to = typeof piece !== 'string' && piece.kind === 'link' && linker.targetOf(piece, from);
        return to ? { to, row: rangeWords(row) } : [];
      }),
    );
  const circles = new Map<Reading, string>();
  const seen = new Set<Reading>();
  for (const start of readings) {
    const path = seen.has(start) ? [] : [{ table: start, steps: stepsFrom(start) }];
    seen.add(start);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const step = top.steps.pop();
      if (!step) {
        path.pop();
      } else if (!seen.has(step.to)) {
        seen.add(step.to);
        path.push({ table: step.to, steps: stepsFrom(step.to) });
      } else {
        const back = circles.has(top.table) ? -1 : path.findIndex(({ table }) => table === step.to);
        if (back < 0) continue;
        const names = [top, ...path.slice(back)].map(({ table }) => table.name);
        if (names.length > LONGEST_CIRCLE_SHOWN) names.splice(LONGEST_CIRCLE_SHOWN - 1, Infinity, '…', top.table.name);
        circles.set(
          top.table,
          `Row ${step.row} links in a circle: ${names.join(' → ')}. A roll stops if it goes too deep.`,
        );
      }
    }
  }
  return circles;
}
