import {
  pickedCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { spotAt, type Spot } from './outline.ts';
import { callsAt, keysAt, namesAfter, valuesAt, type Suggestion, type Vocabulary } from './suggestions.ts';

/** Writes a name, and puts quotes round a value that begins with `@`, which YAML would otherwise refuse. */
function quoting(spot: Spot, cursor: number): Completion['apply'] {
  return (view, completion, from, to) => {
    const end = spot.to + (to - cursor);
    const rest = view.state.sliceDoc(to, end).replace(/^\w*/, '');
    const head = `'${(view.state.sliceDoc(spot.from, from) + completion.label).replaceAll("'", "''")}`;
    view.dispatch({
      changes: { from: spot.from, to: end, insert: `${head}${rest.replaceAll("'", "''")}'` },
      selection: { anchor: spot.from + head.length },
      annotations: pickedCompletion.of(completion),
      userEvent: 'input.complete',
    });
  };
}

function resultOf(
  from: number,
  typed: string,
  suggestions: Suggestion[],
  apply?: Completion['apply'],
): CompletionResult | null {
  const lower = typed.toLowerCase();
  // Matching loosely would offer something for nearly any word, and Enter would then take it.
  const options = suggestions
    .filter(({ label }) => [label, ...label.split(/[._-]/)].some((part) => part.toLowerCase().startsWith(lower)))
    .filter(({ label }, at, all) => all.findIndex((other) => other.label === label) === at)
    .map(({ insert, ...shown }) => ({ ...shown, apply: apply ?? insert }));
  // A word that is whole needs nothing more, and Enter should begin a line.
  const whole = options.find(({ label }) => label === typed);
  if (options.length === 0 || (whole && whole.apply === undefined)) return null;
  return { from, options: whole ? [whole, ...options.filter((other) => other !== whole)] : options, filter: false };
}

export function complete({ state, pos, explicit }: CompletionContext, vocabulary: Vocabulary): CompletionResult | null {
  const spot = spotAt(state.doc.toString(), pos);
  if (!spot) return null;
  const typed = state.sliceDoc(spot.from, pos);

  const name = /(?<!@)@(?:\w+\.)*?(?:(\w+)\.)?(\w*)$/.exec(typed);
  if (name) {
    const [, owner, word = ''] = name;
    const apply = typed.startsWith('@') ? quoting(spot, pos) : undefined;
    return resultOf(pos - word.length, word, namesAfter(owner, spot, vocabulary), apply);
  }

  if (spot.expects !== 'value') {
    const isNew = /^\w*$/.test(typed) && !/^\w*:/.test(state.sliceDoc(pos, spot.to));
    const keys = isNew && (explicit || typed !== '' || spot.expects === 'either') ? keysAt(spot, vocabulary) : [];
    if (keys.length > 0 || spot.expects === 'key') return resultOf(spot.from, typed, keys);
  }

  // Straight after a colon, a value would lack its space.
  if (state.sliceDoc(pos - 1, pos) === ':') return null;
  const values = resultOf(spot.from, typed, valuesAt(spot, vocabulary));
  const word = /\w*$/.exec(typed)?.[0] ?? '';
  return values ?? (explicit || word.length > 1 ? resultOf(pos - word.length, word, callsAt(spot, vocabulary)) : null);
}
