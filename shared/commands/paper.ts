import { z } from 'zod';
import { MOST_COPIES, PIECE_KINDS, type Packet } from '../packet.ts';
import type { PieceListing, PieceView } from '../views/paper.ts';
import { change, query } from './define.ts';
import { Nothing } from './parts.ts';

const MOST_PIECES = 20_000;

const Piece = z.strictObject({ kind: z.enum(PIECE_KINDS), id: z.int().min(0) });
const Item = Piece.extend({ card: z.boolean(), copies: z.int().min(1).max(MOST_COPIES) });

export const paperCommands = {
  /** All that can be printed, each kind by name. */
  'paper.list': query<PieceListing[]>()(() => Nothing),
  /** Leaves out any that are no longer in the campaign. */
  'paper.pieces': query<PieceView[]>()(() => z.strictObject({ pieces: z.array(Piece).max(MOST_PIECES) })),
  'packet.view': query<Packet>()(() => Nothing),
  'packet.set': change()(() =>
    z.strictObject({ items: z.array(Item).max(MOST_PIECES), flowing: z.boolean(), withNotes: z.boolean() }),
  ),
};
