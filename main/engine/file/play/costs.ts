import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { EntryOf } from '../../../../shared/rulefile/schema.ts';
import { listed } from '../../../../shared/words.ts';
import { compileFormula, compileTest, compileText, orElse } from '../formula/formula.ts';
import { mention, scopeOf } from '../formula/scope.ts';
import { keyOf, maximumKey, wholeOf } from '../formula/values.ts';
import { withId } from '../sheet/overlay.ts';
import type { Book, Doing } from '../steps/book.ts';
import type { View } from '../steps/run.ts';
import { setTrack } from '../steps/writing.ts';
import { entriesOf } from '../text/merge.ts';
import { KEY } from '../text/source.ts';

export type Costs = { words: string; areNone: boolean; objection(view: View): string | null; pay: Doing };

/** What an action requires and spends. A rising track is spent by raising it. */
export function compileCosts(book: Book, { requires, spend }: EntryOf<'actions'>, path: Path): Costs {
  const scope = scopeOf(book, 'scene');
  const { tracks } = book.declared.all;
  const conditions = entriesOf(requires).map(([sentence, test]) => {
    const at = [...path, 'requires', sentence];
    const [holds, words] = [compileTest(test, at, scope), compileText(sentence, [...at, KEY], scope)];
    return (view: View): string | null => (holds(view) ? null : words(view));
  });
  const prices = entriesOf(spend).flatMap(([name, amount]) => {
    const spot = { path: [...path, 'spend', name], key: true };
    const [track, member] = [withId(tracks, name), book.members.get(keyOf(name))];
    if (!track)
      book.findings.unknown(
        spot,
        `There is no track “${name}” to spend.`,
        name,
        tracks.map(({ id }) => id),
      );
    if (member) mention(book, member, spot);
    const formula = compileFormula(amount, spot.path, scope, 'figure');
    const words = typeof amount === 'number' ? `${amount} ${track?.short}` : track?.short;
    return track
      ? [{ track, words: words ?? '', amount: (view: View) => Math.max(0, wholeOf(formula.value(view))) }]
      : [];
  });
  const shortfalls = prices.map(({ track, amount }) => (view: View): string | null => {
    const { actor } = view;
    const [held, max] = [actor.character.tracks[track.id] ?? 0, actor.read(maximumKey(track.id)) ?? null];
    const left = track.rising ? (max === null ? Infinity : wholeOf(max) - held) : held;
    return left >= amount(view)
      ? null
      : `${actor.name} has too little ${track.short}: ${Math.max(0, left)}, and this takes ${amount(view)}.`;
  });
  const checks = [...conditions, ...shortfalls];
  return {
    areNone: checks.length === 0,
    words: listed(prices.map(({ words }) => words)),
    objection: (view) =>
      checks.reduce<string | null>(
        (why, check) =>
          why ??
          orElse(
            () => check(view),
            (fault) => fault,
          ),
        null,
      ),
    pay(run) {
      for (const [track, amount] of prices.map((price) => [price.track, price.amount(run)] as const)) {
        setTrack(
          run,
          run.actor,
          track.id,
          (run.actor.character.tracks[track.id] ?? 0) + (track.rising ? amount : -amount),
        );
      }
    },
  };
}
