import type { Character } from '../../../shared/character.ts';
import type { RulesetInfo, Values } from '../../../shared/ruleset.ts';
import type { CharacterListing } from '../../../shared/views/creatures.ts';
import { byName, folded, numeral } from '../../../shared/words.ts';
import type { Records } from '../../campaign/records.ts';
import { remembered } from '../../campaign/remembered.ts';
import { viewCharacter } from '../../engine/characters.ts';
import { infoUnder, type Ruleset } from '../../engine/ruleset.ts';
import { wordValue } from '../../engine/values.ts';
import type { Ruled } from '../context.ts';
import { optionsOf } from '../play/scenes.ts';

export type Figure = { label: string; value: number; text: string };

/** All that a search needs to know of a sheet. */
export type Card = {
  listing: CharacterListing;
  name: string;
  title: string;
  words: string;
  figures: Map<string, Figure>;
};

/** `stored` is the whole row as text, which is quicker to compare than to read. */
type Entry = { id: number; name: string; stored: string };

type Deck = { ruleset: Ruleset; under: string; entries: Entry[]; cards: Card[] };

/** The last cards of each role, so that a keystroke works out no sheet again, and an edit only its own. */
const decks = new WeakMap<Records, Map<Character['role'], Deck>>();

/** From `14`, `+3` or `1/4 (50 XP)`. */
function figureIn(text: string): number | null {
  const [, top, bottom = 1] = /^([+-]?\d+(?:\.\d+)?)(?:\/([1-9]\d*))?(?: \(.*)?$/.exec(text.replace('−', '-')) ?? [];
  return top === undefined ? null : Number(top) / Number(bottom);
}

function cardOf(ruleset: Ruleset, options: Values, info: RulesetInfo, character: Character): Card {
  const { id, role, name, look, notes, sheet, items, title, out, tracks, stats, omits } = viewCharacter(
    ruleset,
    options,
    character,
  );
  const concerning = tracks.filter(({ max }) => max !== 0);
  const fields = info.fields
    .filter(({ shown, group }) => shown !== 'never' && !omits.includes(group ?? ''))
    .map((field) => ({ field, text: String(wordValue(field, sheet[field.id] ?? field.default)) }));

  const figures = new Map<string, Figure>();
  const add = (label: string, text: string): void => {
    const value = figureIn(text);
    if (value !== null && !figures.has(label)) figures.set(label, { label, value, text });
  };
  for (const track of concerning) add(track.label, String(track.max ?? track.value));
  for (const stat of stats) add(stat.label, stat.value);
  for (const { field, text } of fields) if (field.kind === 'number' || field.kind === 'text') add(field.label, text);

  const [health] = concerning;
  const outOf = role === 'template' || health?.max === null ? '' : `/${health?.max}`;
  const texts = fields.filter(({ field, text }) => field.kind !== 'number' && field.kind !== 'flag' && text !== 'none');
  return {
    listing: {
      id,
      role,
      name,
      detail: [title, role !== 'template' && out].filter(Boolean).join(' · '),
      figure: health ? `${numeral(health.value)}${outOf} ${health.short}` : '',
    },
    name: folded(name),
    title,
    words: folded(
      [name, title, look, notes, ...texts.map(({ text }) => text), ...items.map((item) => item.name)].join('\n'),
    ),
    figures,
  };
}

function entriesOf({ characters }: Records, role: Character['role']): Entry[] {
  return characters
    .select<Omit<Entry, 'stored'>>('SELECT * FROM characters WHERE role = ? ORDER BY id', role)
    .map((row) => ({ id: row.id, name: row.name, stored: Object.values(row).join('\0') }))
    .sort(byName);
}

const templatesOf = remembered('templates', (records) => entriesOf(records, 'template'));

/** Everyone of a role, in order of name. */
export function cardsOf(context: Ruled, role: Character['role']): Card[] {
  const { records, ruleset } = context;
  const options = optionsOf(context);
  const under = JSON.stringify(options);
  const entries = role === 'template' ? templatesOf(records) : entriesOf(records, role);
  const own = decks.get(records) ?? new Map<Character['role'], Deck>();
  const last = own.get(role);
  const deck = last?.ruleset === ruleset && last.under === under ? last : undefined;
  if (deck?.entries === entries) return deck.cards;

  const info = infoUnder(ruleset, options);
  const known = new Map(deck?.entries.map(({ id, stored }, at) => [id, { stored, card: deck.cards[at] }]));
  const cards = entries.flatMap(({ id, stored }) => {
    const kept = known.get(id);
    if (kept?.card && kept.stored === stored) return kept.card;
    const character = records.characters.get(id);
    return character ? cardOf(ruleset, options, info, character) : [];
  });
  decks.set(records, own.set(role, { ruleset, under, entries, cards }));
  return cards;
}
