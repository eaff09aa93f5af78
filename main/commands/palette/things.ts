import { cellName } from '../../../shared/cell-names.ts';
import { termsOf } from '../../../shared/markup/terms.ts';
import type { Found } from '../../../shared/views/notes.ts';
import type { Deed, FoundThing, PaletteView } from '../../../shared/views/palette.ts';
import type { Reading } from '../context.ts';
import { find } from '../notes/finding.ts';
import { CHARACTER_KINDS, keyOf } from '../notes/names.ts';
import { mentionsIn } from '../play/creature-names.ts';
import { cellOfParty } from '../play/party.ts';
import type { Wish } from './typed.ts';

function deedOf(context: Reading, { thing, name }: Found, count: string): Deed | null {
  if (thing.kind === 'table') return { kind: 'roll', tableId: thing.id };
  if (thing.kind === 'encounter') return { kind: 'meet', preparedId: thing.id };
  if (thing.kind === 'creature') return { kind: 'bring', creatureId: thing.id, name, count };
  if (thing.kind === 'npc') return { kind: 'bring', creatureId: null, name, count: '1' };
  if (thing.kind !== 'cell') return null;
  const here = cellOfParty(context);
  const map = here?.mapId === thing.mapId && here.id !== thing.id && context.records.maps.get(thing.mapId);
  return map ? { kind: 'travel', to: cellName(map.naming, thing) } : null;
}

/** Whoever the bestiary knows by this name, in the singular or the plural. */
function creatureCalled({ records }: Reading, name: string): Found[] {
  const found = records.characters.get(mentionsIn(records).named(name)?.id ?? 0);
  return found
    ? [{ thing: { kind: CHARACTER_KINDS[found.role], id: found.id }, name: found.name, where: '', snippet: [] }]
    : [];
}

/** A deed is done to what is called so, never to what only mentions the name. */
function isCalled({ name }: Found, wanted: string): boolean {
  const words = termsOf(name);
  return termsOf(wanted).every((term) => words.some((word) => word.startsWith(term)));
}

export function findThings(
  context: Reading,
  typed: string,
  wish: Wish | null,
  each: number,
): Pick<PaletteView, 'things' | 'strangers' | 'more' | 'reading' | 'partial'> {
  const { found, more, reading, partial } = find(context, typed, each);
  const exact = wish?.kind === 'bring' ? creatureCalled(context, wish.name) : [];
  const called = wish ? find(context, wish.name, each).found.filter((one) => isCalled(one, wish.name)) : [];
  const withDeed = (one: Found, asked: boolean): FoundThing => ({
    ...one,
    deed: deedOf(context, one, asked ? (wish?.count ?? '1') : '1'),
    asked,
  });
  const wished = [...exact, ...called]
    .map((one) => withDeed(one, true))
    .filter(({ deed }) => deed?.kind === wish?.kind);
  // "Goblins" finds the Goblin, though no word of its name begins so.
  const plural = !wish && /\p{L}{3}$/u.test(typed.trim()) && !found.some(({ thing }) => thing.kind === 'creature');
  const others = [...found, ...(plural ? creatureCalled(context, typed) : [])].map((one) => withDeed(one, false));
  const things = [...Map.groupBy([...wished, ...others], ({ thing }) => keyOf(thing)).values()].flatMap(
    ([first]) => first ?? [],
  );
  const isStrange = wish?.kind === 'bring' && exact.length === 0;
  const strangers = isStrange
    ? ({ kind: 'bring', creatureId: null, name: wish.name, count: wish.count } as const)
    : null;
  return { things, strangers, more, reading, partial };
}
