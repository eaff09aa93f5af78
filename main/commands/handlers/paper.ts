import type { paperCommands } from '../../../shared/commands/paper.ts';
import { EMPTY_PACKET, pieceKey, type Piece, type PieceKind } from '../../../shared/packet.ts';
import type { PieceListing, PieceView } from '../../../shared/views/paper.ts';
import { byName } from '../../../shared/words.ts';
import { remembered } from '../../campaign/remembered.ts';
import { listMaps } from '../atlas/nesting.ts';
import type { Handlers, Reading, Reads } from '../context.ts';
import { fightSheet, preparedSheet } from '../paper/encounters.ts';
import { ledgerPages } from '../paper/ledger.ts';
import { blankModel, viewPerson } from '../paper/people.ts';
import { viewTable } from '../play/tables.ts';

function viewPiece(context: Reading, { kind, id }: Piece): PieceView | undefined {
  const { records } = context;
  switch (kind) {
    case 'character': {
      const character = records.characters.get(id);
      return character && { kind, id, person: viewPerson(context, character) };
    }
    case 'fight': {
      const fight = records.fights.first();
      return fight && { kind, id, encounter: fightSheet(context, fight) };
    }
    case 'encounter': {
      const prepared = records.preparedEncounters.get(id);
      return prepared && { kind, id, encounter: preparedSheet(context, prepared) };
    }
    case 'table': {
      const table = records.rollTables.get(id);
      return table && { kind, id, table: viewTable(context, table) };
    }
    case 'note': {
      const note = records.notes.get(id);
      return note && { kind, id, name: note.name, text: note.text };
    }
    case 'map': {
      const map = listMaps(context).find((listing) => listing.id === id);
      return map && { kind, id, isRooms: map.isRooms };
    }
    case 'ledger': {
      const page = ledgerPages(context).find((other) => other.id === id);
      return page && { kind, id, page };
    }
    case 'blank':
      return { kind, id, model: blankModel(context) };
    case 'reference':
      return { kind, id, reference: context.ruleset.reference };
  }
}

const listedByName = remembered('names', (records, kind: PieceKind, sql: string): PieceListing[] =>
  records.packets
    .select<Omit<PieceListing, 'kind'>>(sql)
    .map((row) => ({ ...row, kind }))
    .sort(byName),
);

export const paperHandlers: Handlers<typeof paperCommands> = {
  'paper.list'(_input, context) {
    const { records, ruleset } = context;
    const named = (kind: PieceKind, sql: string): PieceListing[] => listedByName(records, kind, sql);
    const sole = (kind: PieceKind, name: string, exists = true): PieceListing[] =>
      exists ? [{ kind, id: 0, name }] : [];
    return [
      ...named('character', `SELECT id, name, role FROM characters WHERE role <> 'extra'`),
      ...sole('fight', 'The running fight', records.fights.count() > 0),
      ...named('encounter', 'SELECT id, name FROM preparedEncounters'),
      ...named('table', 'SELECT id, name FROM rollTables'),
      ...named('note', 'SELECT id, name FROM notes'),
      ...named('map', 'SELECT id, name FROM maps'),
      ...ledgerPages(context).map(({ id, title }): PieceListing => ({ kind: 'ledger', id, name: title })),
      ...sole('blank', 'Blank sheet'),
      ...sole('reference', 'Rules reference', ruleset.reference.sections.length > 0),
    ];
  },

  'paper.pieces': ({ pieces }, context) => pieces.flatMap((piece) => viewPiece(context, piece) ?? []),

  'packet.view'(_input, { records }) {
    const { items, flowing, withNotes } = records.packets.first() ?? EMPTY_PACKET;
    return { items, flowing, withNotes };
  },

  'packet.set'(given, { records: { packets } }) {
    const packet = { ...given, items: [...new Map(given.items.map((item) => [pieceKey(item), item])).values()] };
    const kept = packets.first();
    if (kept) packets.update(kept.id, packet);
    else packets.insert(packet);
    return { label: packet.items.length > 0 ? 'Change tonight’s packet' : 'Empty tonight’s packet' };
  },
};

export const paperReads: Reads = { 'packet.view': ['packets'] };
