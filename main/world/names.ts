import { total, type Ask } from '../engine/ask.ts';

const GIVEN = (
  'Ada Anselm Bettina Bram Cass Corvin Dario Delia Edda Emeric Farah Fenn Greta Gil Hana Hugo Idris Ilse Joss Juno ' +
  'Kit Kasimir Lena Lorcan Mara Milo Nadia Niall Odile Osric Petra Piet Rhea Rufus Sanna Silas Tamsin Teo Una Yusuf'
).split(' ');

const FAMILY = (
  'Ash Barrow Brandt Calloway Crane Dunn Esteves Finch Garrick Hale Ibarra Kerr Lark Marsh Novak Okoro Pike Quill ' +
  'Rook Sato Sloane Thorne Vance Voss Wick Yarrow'
).split(' ');

/** A name that suits most settings, for someone made in one click. */
export function rollName(ask: Ask): string {
  const line = ask.line('roll', 'A name');
  const pick = (label: string, names: string[]): string | undefined =>
    names[ask.roll(label, { label, owner: { name: 'GM', kind: 'app' }, dice: `d${names.length}`, read: total }) - 1];
  const name = `${pick('Given name', GIVEN)} ${pick('Family name', FAMILY)}`;
  line.text = `A name: ${name}`;
  return name;
}
