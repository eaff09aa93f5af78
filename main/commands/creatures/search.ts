import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import type { BestiaryView } from '../../../shared/views/creatures.ts';
import { byName, compareNames, folded } from '../../../shared/words.ts';
import type { Reading } from '../context.ts';
import { cardsOf, type Card, type Figure } from './cards.ts';

function rangesIn(cards: Card[]): BestiaryView['figures'] {
  const ranges = new Map<string, BestiaryView['figures'][number]>();
  for (const { figures } of cards) {
    for (const { label, value } of figures.values()) {
      const range = ranges.get(label);
      if (!range) ranges.set(label, { id: label, label, min: value, max: value });
      else if (value < range.min) range.min = value;
      else if (value > range.max) range.max = value;
    }
  }
  return [...ranges.values()].filter(({ min, max }) => min < max);
}

export function searchCharacters(
  context: Reading,
  { roles, text, source, figures }: ParsedInputOf<'creature.search'>,
): BestiaryView {
  const { statBlocks } = context.records;
  const cards = roles.flatMap((role) => cardsOf(context, role));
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
        byName(a.card.listing, b.card.listing),
    )
    .map(({ card }) => {
      const figure = leading(card)?.text;
      return figure === undefined ? card.listing : { ...card.listing, figure };
    });

  const found = [...new Set(cards.map(sourceOf))].filter(Boolean).sort(compareNames);
  return { total: cards.length, matching, sources: found, figures: rangesIn(cards) };
}
