import { findDice } from '../../dice/index.ts';
import { quoted } from '../wording.ts';
import type { ImportedRow, ImportedTable } from './imported.ts';

/**
 * A roll on another table: the first that answers to one of `keys`, or failing that to `guess`. `name` is what the
 * source calls it. An `open` link may as well mean a creature or a note, so it is never missing.
 */
export type Link = {
  kind: 'link';
  keys: string[];
  guess?: string;
  name: string;
  column?: string;
  shown?: string;
  open?: true;
  /** It may not be to a table at all, and keeps only its words unless one answers. */
  unsure?: true;
};

/** Part of a cell, whatever its format. Dice in a string are rolled, and those in `plain` are not. */
export type Piece =
  | string
  | Link
  | { kind: 'plain'; text: string; warning?: string }
  | { kind: 'dice'; dice: string; written: string }
  | { kind: 'pick'; options: Piece[][] }
  /** A link to the table whose name these pieces make when they are rolled. */
  | { kind: 'made-link'; name: Piece[] };

type ReadRow = Omit<ImportedRow, 'cells' | 'text'> & { cells: Piece[][] };

/** A table as its own file gives it. `keys` are what links may call it by. */
export type Reading = Omit<ImportedTable, 'rows'> & { keys: string[]; rows: ReadRow[] };

/** `warnings` are those that belong to no one table. */
export type FileReading = { readings: Reading[]; warnings: string[] };

export const DEEPEST_NESTING = 20;

/** What a format asks to have rolled inside a result. */
export function inlineRoll(written: string, dice = written): Piece {
  const formula = dice.trim().replace(/ *([-+*/×]) */g, '$1');
  if (/^\d+$/.test(formula)) return formula;
  if (findDice(formula)[0]?.length === formula.length) return { kind: 'dice', dice: formula, written: written.trim() };
  return {
    kind: 'plain',
    text: written,
    warning: `The formula ${quoted(written)} cannot be rolled, and stays as text`,
  };
}

export function everyPiece(pieces: Piece[]): Piece[] {
  return pieces.flatMap((piece) => {
    if (typeof piece === 'string') return [piece];
    if (piece.kind === 'pick') return [piece, ...everyPiece(piece.options.flat())];
    return piece.kind === 'made-link' ? [piece, ...everyPiece(piece.name)] : [piece];
  });
}
