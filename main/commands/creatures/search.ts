import type { Character } from '../../../shared/character.ts';
import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import type { RulesetInfo, Values } from '../../../shared/ruleset.ts';
import type { BestiaryView, CharacterListing } from '../../../shared/views/creatures.ts';
import { folded, numeral } from '../../../shared/words.ts';
import { viewCharacter } from '../../engine/characters.ts';
import { infoUnder, type Ruleset } from '../../engine/ruleset.ts';
import { wordValue } from '../../engine/values.ts';
import type { Reading } from '../context.ts';
import { optionsOf } from '../play/scenes.ts';

type Figure = { label: string; value: number; text: string };
type Card = { listing: CharacterListing; name: string; words: string; figures: Map<string, Figure> };

export const byName = new Intl.Collator('en', { numeric: true });

/** The last search's cards, by what they were made from, so that a keystroke works out no sheet again. */
const lastCards = new WeakMap<Ruleset, Map<string, Card>>();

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
    words: folded(
      [name, title, look, notes, ...texts.map(({ text }) => text), ...items.map((item) => item.name)].join('\n'),
    ),
    figures,
  };
}

function cardsOf(context: Reading, characters: Character[]): Card[] {
  const { ruleset } = context;
  const options = optionsOf(context);
  const info = infoUnder(ruleset, options);
  const known = lastCards.get(ruleset);
  const under = JSON.stringify(options);
  const cards = new Map(
    characters.map((character) => {
      const key = JSON.stringify(character) + under;
      return [key, known?.get(key) ?? cardOf(ruleset, options, info, character)];
    }),
  );
  lastCards.set(ruleset, cards);
  return [...cards.values()];
}

function rangesIn(cards: Card[]): BestiaryView['figures'] {
  const ranges = new Map<string, BestiaryView['figures'][number]>();
  for (const [id, { label, value }] of cards.flatMap(({ figures }) => [...figures])) {
    const { min = value, max = value } = ranges.get(id) ?? {};
    ranges.set(id, { id, label, min: Math.min(min, value), max: Math.max(max, value) });
  }
  return [...ranges.values()].filter(({ min, max }) => min < max);
}

export function searchCharacters(
  context: Reading,
  { roles, text, source, figures }: ParsedInputOf<'creature.search'>,
): BestiaryView {
  const { characters, statBlocks } = context.records;
  const cards = cardsOf(
    context,
    roles.flatMap((role) => characters.all({ role })),
  );
  const imports = statBlocks.select<{ id: number; source: string }>('SELECT id, source FROM statBlocks');
  const sources = new Map(imports.map((row) => [row.id, row.source]));
  const sourceOf = ({ listing }: Card): string => sources.get(listing.id) ?? '';

  const sought = folded(text).split(/\s+/).filter(Boolean);
  const isWithin = (card: Card): boolean =>
    figures.every(({ id, min, max }) => {
      const value = card.figures.get(id)?.value;
      return value !== undefined && value >= (min ?? -Infinity) && value <= (max ?? Infinity);
    });
  const leading = (card: Card): Figure | undefined => card.figures.get(figures[0]?.id ?? '');
  const matching = cards
    .filter((card) => (source === null || sourceOf(card) === source) && isWithin(card))
    .filter((card) => sought.every((word) => card.words.includes(word) || folded(sourceOf(card)).includes(word)))
    .map((card) => ({ card, isNamed: sought.every((word) => card.name.includes(word)) }))
    .sort(
      (a, b) =>
        Number(b.isNamed) - Number(a.isNamed) ||
        (leading(a.card)?.value ?? 0) - (leading(b.card)?.value ?? 0) ||
        byName.compare(a.card.listing.name, b.card.listing.name),
    )
    .map(({ card }) => ({ ...card.listing, figure: leading(card)?.text ?? card.listing.figure }));

  const found = [...new Set(cards.map(sourceOf))].filter(Boolean).sort(byName.compare);
  return { total: cards.length, matching, sources: found, figures: rangesIn(cards) };
}
