import type { PacketItem } from '../../shared/packet.ts';
import type { PieceListing } from '../../shared/views/paper.ts';
import { GROUP_WORDS } from '../characters/sheet.ts';
import { holdingWords } from '../ui/matching.ts';

const TITLES = {
  npc: GROUP_WORDS.npc,
  pc: GROUP_WORDS.pc,
  ledger: 'The party’s books',
  fight: 'Encounters',
  encounter: 'Encounters',
  blank: 'Game’s pages',
  reference: 'Game’s pages',
  template: GROUP_WORDS.template,
  table: 'Tables',
  note: 'Notes',
  map: 'Maps',
};

const titleOf = ({ kind, role }: PieceListing): string =>
  TITLES[kind === 'character' ? (role === 'npc' || role === 'pc' ? role : 'template') : kind];

/** What is on offer under its headings, narrowed to the names that hold every word of `search`. */
export function groupsOf(listings: PieceListing[], search = ''): { title: string; members: PieceListing[] }[] {
  const fits = holdingWords(search);
  const found = listings.filter(({ name }) => fits(name));
  const byTitle = Map.groupBy(found, titleOf);
  return [...new Set(Object.values(TITLES))].flatMap((title) => {
    const members = byTitle.get(title);
    return members ? [{ title, members }] : [];
  });
}

export function itemFor({ kind, id }: PieceListing, card: boolean, copies = 1): PacketItem {
  return { kind, id, card, copies };
}
