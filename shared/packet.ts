export const PIECE_KINDS = [
  'character',
  'fight',
  'encounter',
  'table',
  'note',
  'map',
  'ledger',
  'blank',
  'reference',
] as const;

export type PieceKind = (typeof PIECE_KINDS)[number];

/** Something that can be printed. The running fight, the blank sheet and the rules reference have the id 0. */
export type Piece = { kind: PieceKind; id: number };

/** `card` concerns characters, and `copies` blank sheets. */
export type PacketItem = Piece & { card: boolean; copies: number };

/** What is to be printed, in order. */
export type Packet = { items: PacketItem[]; flowing: boolean; withNotes: boolean };

export const EMPTY_PACKET: Packet = { items: [], flowing: false, withNotes: true };

export const MOST_COPIES = 20;

export function pieceKey({ kind, id }: Piece): string {
  return `${kind} ${id}`;
}
