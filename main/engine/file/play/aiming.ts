import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { EntryOf } from '../../../../shared/rulefile/schema.ts';
import type { Fighter, Scene } from '../../scene.ts';
import { compileTest, orElse } from '../formula/formula.ts';
import { scopeOf, withLocal } from '../formula/scope.ts';
import { maximumKey } from '../formula/values.ts';
import type { Book } from '../steps/book.ts';
import { View } from '../steps/run.ts';
import { isGiven } from '../text/merge.ts';

export type Aiming = (scene: Scene, actor: Fighter) => Fighter[];

/** How much of the first track is gone, from 0 to 1. */
function harmTo(book: Book, fighter: Fighter, { options }: Scene): number {
  const [track] = book.declared.all.tracks;
  const max = track && Number(book.sheetOf(fighter, options).figure(maximumKey(track.id)).value);
  if (!track || !max) return 0;
  const share = (fighter.tracks[track.id] ?? 0) / max;
  return track.rising ? share : 1 - share;
}

/** The legal targets: foes before friends, and the worst hurt first where the action heals. */
export function compileAiming(
  book: Book,
  written: EntryOf<'actions'>,
  path: Path,
  heals: () => boolean,
): Aiming | null {
  const { target: whom, target_if: narrowed } = written;
  if (!isGiven(whom)) {
    for (const key of (['target_if', 'several'] as const).filter((one) => isGiven(written[one]))) {
      book.findings.report(
        { path: [...path, key], key: true },
        `“${key}” needs a target beside it, such as target: foe.`,
      );
    }
    return null;
  }
  const scope = withLocal(scopeOf(book, 'scene'), 'target', { kind: 'thing', shape: book.person });
  const test = isGiven(narrowed) ? compileTest(narrowed, [...path, 'target_if'], scope) : null;

  return (scene, actor) => {
    const view = new View(book, { scene }, actor.id);
    const isAlly = ({ side }: Fighter): boolean => side === actor.side;
    const isOut = (other: Fighter): boolean => book.standing.word(book.sheetOf(other, scene.options)) !== null;
    const isMeant = (other: Fighter): boolean =>
      whom === 'other' ? other.id !== actor.id : whom === 'anyone' || isAlly(other) === (whom === 'ally');
    const isLegal = (other: Fighter): boolean => {
      if (!test) return isAlly(other) || !isOut(other) || book.standing.isHelpless(book.sheetOf(other, scene.options));
      view.locals.set('target', view.person(other.id));
      return orElse(
        () => test(view),
        () => true,
      );
    };
    const place = (other: Fighter): number =>
      heals() ? (isAlly(other) ? -harmTo(book, other, scene) : 1) : 2 * Number(isAlly(other)) + Number(isOut(other));
    return scene.fighters.filter((other) => isMeant(other) && isLegal(other)).sort((a, b) => place(a) - place(b));
  };
}
