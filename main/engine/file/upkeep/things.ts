import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { Formula as Written } from '../../../../shared/rulefile/parts.ts';
import { defaultsOf, type Item, type Values } from '../../../../shared/ruleset.ts';
import { folded } from '../../../../shared/words.ts';
import type { Action } from '../../ruleset.ts';
import type { Upkeep, Use } from '../../upkeep.ts';
import { compileFormula, compileTest, orElse } from '../formula/formula.ts';
import { scopeOf, withLocal, type Scope } from '../formula/scope.ts';
import { keyOf, wholeOf } from '../formula/values.ts';
import { withId } from '../sheet/overlay.ts';
import { itemShape } from '../sheet/shapes.ts';
import type { Book } from '../steps/book.ts';
import { compileLength, spanOf } from '../steps/spans.ts';
import { entriesOf, isGiven } from '../text/merge.ts';
import { actionNamed, viewOfItem } from './looking.ts';

/** What a file says of money and of single items. The coded game beneath answers for whatever it leaves out. */

type Currencies = Upkeep<unknown>['currencies'];
type OfItem<Answer> = (item: Item, options: Values) => Answer | null;

const COINS = /^(\d+(?:\.\d+)?)\s+(\p{L}[\p{L} ]*)$/u;

function itemScope(book: Book): Scope {
  const shape = itemShape('An item', book.declared.all.itemKinds);
  return withLocal(scopeOf(book, 'options'), 'it', { kind: 'thing', shape });
}

export function currenciesOf({ file, coded, findings }: Book): Currencies {
  const written = file.upkeep?.currencies;
  if (written === undefined) return coded?.upkeep?.currencies;
  const taken = new Set<string>();
  const all = entriesOf(written).map(([name, coin]) => {
    const path = ['upkeep', 'currencies', name];
    const [short, worth] = [coin.short?.trim() || name, coin.worth ?? 1];
    if (name.trim() === '') findings.report({ path, key: true }, 'A coin needs a name.');
    if (worth < 1) findings.report([...path, 'worth'], 'A coin is worth at least 1. Count in the least of them.');
    for (const word of new Set([name, short].map(folded))) {
      if (taken.has(word)) findings.report({ path, key: true }, `Another coin is called “${word}” already.`);
      taken.add(word);
    }
    return { name, short, worth };
  });
  return all.length > 0 ? all : undefined;
}

/** An entry for the item's name comes before one for its kind, and a `null` one silences the coded game. */
function byItem<Entry, Answer>(
  book: Book,
  section: 'prices' | 'uses',
  written: Record<string, Entry | null> | null | undefined,
  compile: (entry: Entry, path: Path) => OfItem<Answer>,
  inherited: OfItem<Answer>,
): OfItem<Answer> {
  const { gear, itemKinds } = book.declared.all;
  const known = [...gear.map(({ name }) => name), ...itemKinds.map(({ id }) => id)];
  const answers = new Map<string, OfItem<Answer>>();
  for (const [name, entry] of Object.entries(written ?? {})) {
    const path = ['upkeep', section, name];
    const isKnown = known.some((other) => keyOf(other) === keyOf(name));
    // What is inherited goes quietly with the gear that the file has removed.
    if (!isKnown && book.findings.source.locate({ path }).exact)
      book.findings.unknown({ path, key: true }, `No gear or kind of item is “${name}”.`, name, known, 'Declare it.');
    if (isKnown) answers.set(keyOf(name), entry === null ? (): null => null : compile(entry, path));
  }
  return (item, options) => {
    // A table's result may say "torches", or "ration".
    const name = keyOf(item.name.trim());
    const keys = [name, name.replace(/s$/, ''), name.replace(/es$/, ''), `${name}s`, keyOf(item.kind)];
    const answer = keys.map((key) => answers.get(key)).find(isGiven);
    if (!answer) return written === null ? null : inherited(item, options);
    return orElse(
      () => answer(item, options),
      () => null,
    );
  };
}

export function compilePrices(book: Book, currencies: Currencies = []): OfItem<number> {
  const { file, coded, findings } = book;
  const compile = (written: Written, path: Path): OfItem<number> => {
    const text = String(written).trim();
    const [, count, word] = COINS.exec(text) ?? [];
    if (word !== undefined) {
      const coin = currencies.find(({ name, short }) => [name, short].map(folded).includes(folded(word)));
      const shorts = currencies.map(({ short }) => short);
      if (!coin && findings.source.locate({ path }).exact)
        findings.unknown(path, `No coin is called “${word}”.`, word, shorts, 'Declare it under currencies.');
      return () => (coin ? (Number(count) * coin.worth) / (currencies[0]?.worth ?? 1) : null);
    }
    if (/^-?\d+(\.\d+)?$/.test(text)) {
      if (Number(text) < 0) findings.report(path, 'A price is 0 or more.');
      return () => Number(text);
    }
    const formula = compileFormula(written, path, itemScope(book), 'figure');
    return (item, options) => {
      const price = formula.value(viewOfItem(book, item, options));
      return price === null ? null : Math.max(0, wholeOf(price));
    };
  };
  return byItem(book, 'prices', file.upkeep?.prices, compile, (...of) => coded?.upkeep?.priceOf?.(...of) ?? null);
}

export function compileUses(book: Book, actions: Action[]): OfItem<Use> {
  const { file, coded, findings } = book;
  const inherited: OfItem<Use> = (item, options) => {
    const use = coded?.upkeep?.useOf?.(item, options) ?? null;
    return use && 'action' in use && !withId(actions, use.action) ? null : use;
  };
  return byItem(
    book,
    'uses',
    file.upkeep?.uses,
    ({ action: name, burns }, path): OfItem<Use> => {
      if (isGiven(name) === isGiven(burns))
        findings.report({ path, key: true }, 'A use has either “action” or “burns”.');
      if (isGiven(burns)) {
        const length = compileLength(burns, [...path, 'burns'], itemScope(book));
        return (item, options) => {
          const view = viewOfItem(book, item, options);
          const span = spanOf(length(view), book.roundSeconds(view.scene));
          return Object.values(span).includes(0) ? null : { burns: span };
        };
      }
      const action = isGiven(name) ? actionNamed(book, actions, name, [...path, 'action']) : undefined;
      const written = entriesOf(file.actions).find(([id]) => keyOf(id) === keyOf(name ?? ''))?.[1];
      const picker = entriesOf(written?.inputs).find(([, { from }]) => /carried|items/i.test(String(from)))?.[0];
      return (item) => (action ? { action: action.id, ...(picker && { inputs: { [picker]: item.name } }) } : null);
    },
    inherited,
  );
}

export function compileInnate(book: Book): (item: Item) => boolean {
  const written = book.file.upkeep?.natural;
  const holds = compileTest(written, ['upkeep', 'natural'], itemScope(book), false);
  const options = defaultsOf(book.declared.all.options);
  return (item) =>
    (written !== null && book.coded?.upkeep?.innate?.(item) === true) ||
    orElse(
      () => holds(viewOfItem(book, item, options)),
      () => false,
    );
}
