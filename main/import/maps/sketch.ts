import { cellName } from '../../../shared/cell-names.ts';
import { cellKey } from '../../../shared/grid.ts';
import type { Cell, Grid, MapPath, Naming, Point } from '../../../shared/map.ts';
import { counted } from '../../../shared/words.ts';
import { listed, quoted } from '../wording.ts';
import { checkCellCount, checkPathCells, MAP_LIMITS, refuse, type ImportedCell, type ImportedMap } from './format.ts';
import { cellsAlong, lengthOf } from './geometry.ts';

/** Something put on a cell. A `hidden` one is for the GM alone. */
export type Mark = { label?: string; feature?: string; note?: string; hidden?: boolean };

/** A map as it is being read: its cells first, then what stands on them and runs through them. */
export class Sketch {
  readonly grid: Grid;
  readonly naming: Naming;
  readonly warnings: string[] = [];
  readonly #cells = new Map<string, ImportedCell>();
  readonly #marks = new Map<ImportedCell, Mark[]>();
  readonly #paths: MapPath[] = [];
  readonly #strays = new Set<string>();
  #pathCells = 0;
  #hiddenPaths = 0;
  #overlongPaths = 0;

  constructor(grid: Grid, naming: Naming = { style: 'digits' }) {
    this.grid = grid;
    this.naming = naming;
  }

  /** In place of any cell that is there. */
  put(cell: ImportedCell): void {
    checkCellCount(this.#cells.set(cellKey(cell), cell).size);
  }

  at(cell: Cell): ImportedCell | undefined {
    return this.#cells.get(cellKey(cell));
  }

  mark(place: Cell, mark: Mark): void {
    const label = mark.label?.replace(/\s+/g, ' ').trim() ?? '';
    const what = label || mark.note || mark.feature;
    if (!what) return;
    const cell = this.at(place);
    if (!cell) return void this.#strays.add(`${quoted(what)} at ${cellName(this.naming, place)}`);
    const marks = this.#marks.get(cell) ?? [];
    marks.push({ ...mark, label });
    this.#marks.set(cell, marks);
  }

  /** The players' map shows every path, so a hidden one becomes a secret of the cells that it crosses. */
  addPath(path: MapPath, hidden = false): void {
    checkPathCells((this.#pathCells += path.cells.length));
    if (!hidden) return void this.#paths.push(path);
    this.#hiddenPaths++;
    const note = `A hidden ${path.kind} runs through here${path.label && `: ${path.label}`}.`;
    for (const cell of path.cells) if (this.at(cell)) this.mark(cell, { note, hidden });
  }

  addLine(kind: string, label: string, points: Point[], hidden = false): void {
    if (points.length < 2) return;
    const reach = MAP_LIMITS.coordinate * 1.5;
    const isNear = points.every(({ x, y }) => Math.abs(x) < reach && Math.abs(y) < reach);
    if (!isNear || lengthOf(points) > MAP_LIMITS.cellsInPath * 1.5) return void this.#overlongPaths++;
    // Adding 0 turns −0 into 0.
    const round = (value: number): number => Math.round(value * 1000) / 1000 + 0;
    const line = points.map(({ x, y }) => ({ x: round(x), y: round(y) }));
    this.addPath({ kind, label, cells: cellsAlong(this.grid, line), line }, hidden);
  }

  finish(format: string): ImportedMap {
    if (this.#cells.size === 0) refuse([`This ${format} map has no painted cells.`, ...this.warnings].join(' '));
    for (const [cell, marks] of this.#marks) settle(cell, marks);
    const { grid, naming, warnings } = this;
    if (this.#strays.size > 0) warnings.push(`Left out, as no painted cell is there: ${listed([...this.#strays])}.`);
    if (this.#hiddenPaths > 0) {
      const paths = counted(this.#hiddenPaths, 'hidden path');
      warnings.push(`Players would see any path that is drawn, so cells’ secrets tell of ${paths} instead.`);
    }
    if (this.#overlongPaths > 0) {
      const most = counted(MAP_LIMITS.cellsInPath, 'cell');
      warnings.push(`Left out ${counted(this.#overlongPaths, 'line')} longer than ${most}, or far off the map.`);
    }
    return { format, grid, naming, cells: [...this.#cells.values()], paths: this.#paths, warnings };
  }
}

/** A cell is concealed where all that shows on it is hidden. Beside something open, what is hidden is its secret. */
function settle(cell: ImportedCell, marks: Mark[]): void {
  const showing = marks.filter(({ label, feature }) => label || feature);
  const isOpen = cell.label !== '' || cell.features.length > 0 || showing.some(({ hidden }) => !hidden);
  const drawn = isOpen ? showing.filter(({ hidden }) => !hidden) : showing;
  if (!isOpen && drawn.length > 0) cell.concealed = true;
  cell.label ||= drawn.find(({ label }) => label)?.label ?? '';
  cell.features = [...new Set([...drawn.flatMap(({ feature }) => feature || []), ...cell.features])];

  const textOf = (secret: boolean): string => {
    const lines = marks
      .filter(({ hidden = false }) => hidden === secret)
      .flatMap(({ label, feature, note }) => {
        const unseen = [label !== cell.label && label, secret && isOpen && feature].filter(Boolean);
        return [unseen.length > 0 ? `Also here: ${unseen.join(', ')}` : '', note ?? ''];
      });
    return [...new Set(lines)].filter(Boolean).join('\n\n');
  };
  const [notes, secret] = [textOf(false), textOf(true)];
  if (notes) cell.notes = notes;
  if (secret) cell.secret = secret;
}
