import { hasCondition } from '../../scene.ts';
import { compileTest, type Test } from '../formula/formula.ts';
import type { Scope } from '../formula/scope.ts';
import { keyOf } from '../formula/values.ts';
import type { Game } from '../game.ts';
import { entriesOf, isGiven } from '../text/merge.ts';
import { conditionsIn } from './declarations.ts';
import { withId } from './overlay.ts';
import type { Sheet } from './sheet.ts';

export type Standing = {
  /** Why they cannot act, or null. */
  word(sheet: Sheet): string | null;
  /** The same, leaving out the file's conditions. */
  fallen(sheet: Sheet): string | null;
  /** Out only by a condition that will pass, and so still there to be struck. */
  isHelpless(sheet: Sheet): boolean;
};

function runsOut({ file, declared }: Game, scope: Scope): Test | null {
  const track = declared.all.tracks.find(({ id }) => isGiven(file.tracks?.[id]?.max));
  if (!track) return null;
  const key = keyOf(track.id);
  const maxKey = `${key}.max`;
  scope.needs?.add(maxKey);
  return ({ self }) => {
    const [value, max] = [Number(self?.read(key)), Number(self?.read(maxKey))];
    return max > 0 && (track.rising ? value >= max : value <= 0);
  };
}

export function compileStanding(game: Game, scope: Scope): Standing {
  const { file, coded, declared } = game;
  const tests = entriesOf(file.out).map(([word, test]): [string, Test] => [
    word,
    compileTest(test, ['out', word], scope),
  ]);
  const usual = !coded && !isGiven(file.out) && runsOut(game, scope);
  if (usual) tests.push(['Down', usual]);

  const conditions = conditionsIn(file).flatMap(([name, { out, lasts }]) => {
    const kind = out && withId(declared.all.conditions, name);
    return kind ? [{ ...kind, passes: isGiven(lasts), isTimed: isGiven(lasts) && !/fight/i.test(String(lasts)) }] : [];
  });
  const held = (sheet: Sheet): typeof conditions => conditions.filter(({ id }) => hasCondition(sheet.character(), id));
  const whyFallen = (sheet: Sheet): string | null =>
    coded?.out(sheet.seen, sheet.options) ??
    tests.find(([, test]) =>
      sheet.attempt(
        () => test(sheet.env),
        () => false,
      ),
    )?.[0] ??
    null;
  const fallen = (sheet: Sheet): string | null =>
    sheet.fallen === undefined ? (sheet.fallen = whyFallen(sheet)) : sheet.fallen;
  const whyOut = (sheet: Sheet): string | null => {
    const barring = held(sheet);
    return barring.find(({ passes }) => !passes)?.label ?? fallen(sheet) ?? barring[0]?.label ?? null;
  };
  return {
    fallen,
    word: (sheet) => (sheet.out === undefined ? (sheet.out = whyOut(sheet)) : sheet.out),
    isHelpless: (sheet) =>
      held(sheet).length > 0 && held(sheet).every(({ isTimed }) => isTimed) && fallen(sheet) === null,
  };
}
