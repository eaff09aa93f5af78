import { orElse, type Formula } from '../formula/formula.ts';
import {
  isExact,
  sumOf,
  termsOf,
  Unrolled,
  wholeOf,
  wordsOf,
  wordTerm,
  type Term,
  type Value,
} from '../formula/values.ts';
import type { Figure, Sheet } from './sheet.ts';

type Told = Pick<Figure, 'sources' | 'base'>;

/** Most figures are only reckoned with, so what one is made of is put into words when that is first read. */
class Explained implements Figure {
  readonly value: Value;
  readonly changed: boolean;
  readonly #tell: () => Told;
  #told: Told | undefined;

  constructor(value: Value, changed: boolean, tell: () => Told) {
    this.value = value;
    this.changed = changed;
    this.#tell = tell;
  }

  get sources(): string[] {
    return (this.#told ??= this.#tell()).sources;
  }

  get base(): string | undefined {
    return (this.#told ??= this.#tell()).base;
  }
}

function wordTerms(terms: Term[]): Told {
  const told = terms.filter(({ of }) => of !== 0);
  const words = told.map(wordTerm).map((word, at) => (at === 0 ? word.replace(/\+(?=\d)/, '') : word));
  const [only] = told;
  if (told.length !== 1 || !only) return { sources: words };
  return { sources: only.sources, base: only.label ? words[0] : undefined };
}

export function figureOf({ type, value: valueIn, terms }: Formula, { env }: Sheet): Figure {
  const value = valueIn(env);
  if (!isExact(value) && !(value instanceof Unrolled && type.kind !== 'text')) return { value, sources: [] };
  return new Explained(value, false, () =>
    wordTerms(
      orElse(
        () => terms(env),
        () => [],
      ),
    ),
  );
}

/** With what conditions and items add to it. */
export function changed(figure: Figure, terms: Term[]): Figure {
  if (terms.length === 0 || figure.value === null) return figure;
  const sum = sumOf([...termsOf(figure.value, ''), ...terms]);
  return new Explained(isExact(sum) ? wholeOf(sum) : sum, true, () => ({
    sources: [
      ...(figure.sources.length > 0 ? figure.sources : [figure.base ?? `base ${wordsOf(figure.value)}`]),
      ...terms.map(wordTerm),
    ],
  }));
}

export function withValue(figure: Figure, value: Value): Figure {
  return value === figure.value ? figure : new Explained(value, figure.changed === true, () => figure);
}
