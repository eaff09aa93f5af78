import { escapedTarget } from '../../../shared/markup/links.ts';
import { plainWords } from '../../../shared/markup/plain.ts';
import { snippetFor, snippetOf, termsOf } from '../../../shared/markup/terms.ts';
import type { Found, LinkOffer, SearchView, Snippet, Thing } from '../../../shared/views/notes.ts';
import { folded } from '../../../shared/words.ts';
import { campaignIn, type Records } from '../../campaign/records.ts';
import { documentOf, SEARCHED, type Searched } from '../../campaign/search/documents.ts';
import { wordTime } from '../../world/clock.ts';
import type { Reading } from '../context.ts';
import { mentionsOf } from './mentioning.ts';
import { cellsNumbered, CHARACTER_KINDS, keyOf, namedCell, namesIn } from './names.ts';

const MOST_TERMS = 40;
const MOST_OFFERS = 50;

export function whenOf(records: Records, time: number): string {
  const { day, timekeeping } = campaignIn(records);
  return wordTime(day, time, timekeeping.calendar);
}

function foundOf(records: Records, kind: Searched | 'log', id: number, snip: (texts: string[]) => Snippet): Found[] {
  const document = documentOf(records, kind, id);
  if (!document) return [];
  const common = { name: document.name, where: '', snippet: snip(document.texts.filter(Boolean)) };
  switch (kind) {
    case 'cell': {
      const cell = records.cells.get(id);
      const map = cell && records.maps.get(cell.mapId);
      return cell && map ? [{ ...common, ...namedCell(map, cell), where: map.name }] : [];
    }
    case 'character':
      return [{ ...common, thing: { kind: CHARACTER_KINDS[records.characters.get(id)?.role ?? 'template'], id } }];
    case 'hearsay':
      return [{ ...common, thing: { kind: records.hearsay.get(id)?.kind ?? 'rumour', id } }];
    case 'log':
      return [{ ...common, thing: { kind, id }, where: whenOf(records, records.log.get(id)?.time ?? 0) }];
    default:
      return [{ ...common, thing: { kind, id } }];
  }
}

/** Those that are called so come first, then those that mention it, then the log. `each` is the most of one kind. */
export function find({ records, search }: Reading, typed: string, each: number): SearchView {
  const unread = search.catchUp();
  const terms = [...new Set(termsOf(typed))].slice(0, MOST_TERMS);
  const snip = (texts: string[]): Snippet => snippetFor(texts.map(plainWords).join(' · '), terms);
  const ids = ([...SEARCHED, 'log'] as const).map((kind) => ({ kind, all: search.find(kind, terms, each + 1) }));
  const matches = ids.flatMap(({ kind, all }) => all.slice(0, each).flatMap((id) => foundOf(records, kind, id, snip)));

  const numbered = /\d/.test(typed) ? cellsNumbered(records, typed).map(({ thing }) => thing) : [];
  const others = matches.filter(({ thing }) => !numbered.some((cell) => keyOf(cell) === keyOf(thing)));
  const closeness = ({ name }: Found): number => {
    const words = termsOf(name);
    const named = terms.every((term) => words.some((word) => word.startsWith(term)));
    return Number(named) + Number(words.join() === terms.join());
  };
  return {
    found: [
      ...numbered.flatMap(({ id }) => foundOf(records, 'cell', id, snip)),
      ...others.toSorted((a, b) => closeness(b) - closeness(a)),
    ],
    more: ids.some(({ all }) => all.length > each),
    reading: unread !== null,
    partial: unread === 'things',
  };
}

/** Each thing that links here, once, with the line on which it first does. */
export function backlinksTo(records: Records, to: Pick<Thing, 'kind' | 'id'>): Found[] {
  return mentionsOf(records, keyOf(to)).flatMap(({ kind, id, line, shown }) => {
    const words = plainWords(line);
    const from = words.indexOf(shown);
    return foundOf(records, kind, id, () => snippetOf(words, from < 0 ? [] : [{ from, to: from + shown.length }]));
  });
}

/** What a link that begins so may mean: names that begin so, then those that hold it. */
export function offersFor(records: Records, typed: string): LinkOffer[] {
  const names = namesIn(records);
  const wanted = folded(typed);
  const placed = names.all.map((named) => ({ named, at: folded(named.name).indexOf(wanted) }));
  const matching = placed.filter(({ at }) => at >= 0).sort((a, b) => Math.sign(a.at) - Math.sign(b.at));
  return [...cellsNumbered(records, typed), ...matching.slice(0, MOST_OFFERS).map(({ named }) => named)].flatMap(
    (named) => {
      const target = names.targetOf(named);
      return target === null ? [] : { ...named, target: escapedTarget(target) };
    },
  );
}
