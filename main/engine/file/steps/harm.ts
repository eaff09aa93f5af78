import { numeral } from '../../../../shared/words.ts';
import { compileFormula } from '../formula/formula.ts';
import { isExact, wholeOf } from '../formula/values.ts';
import { asCoded } from '../play/coded.ts';
import type { Person } from '../sheet/things.ts';
import { isGiven } from '../text/merge.ts';
import { compileWho, type Verb } from './book.ts';
import { compileHanded, runRoutine } from './routines.ts';
import type { Run } from './run.ts';
import { amountOf } from './sums.ts';
import { setTrack } from './writing.ts';

export function byPlainRule(now: Run, verb: 'hurt' | 'heal', person: Person, amount: number): void {
  const { game, play } = now;
  const { coded } = game;
  if (coded) return asCoded(game, play, () => coded.house[verb](play, person.id, amount));
  const [track] = game.declared.all.tracks;
  const lowers = (verb === 'hurt') !== (track?.rising === true);
  if (track) setTrack(now, person, track.id, (person.character.tracks[track.id] ?? 0) + (lowers ? -amount : amount));
}

/** Where a verdict is the last thing told, the amount has had no working, and so nothing by which to overrule it. */
function followsVerdict({ logged, play }: Run): boolean {
  return logged && play.ask.lines.at(-1)?.steps.findLast((step) => 'key' in step)?.kind === 'compared';
}

function afflicting(verb: 'hurt' | 'heal'): Verb {
  return (step, path, scope) => {
    const { book, findings, facts } = scope;
    // Inside the routine of its own name, the verb is the plain rule.
    const routine = scope.routine === verb ? undefined : book.routines.get(verb);
    if (routine) facts.runs.set(verb, [...path, verb]);
    else if (book.declared.all.tracks.length === 0)
      findings.report(
        { path: [...path, verb], key: true },
        `There is nothing to ${verb}. Declare a track under tracks.`,
      );
    else if (isGiven(step.with))
      findings.report(
        { path: [...path, 'with'], key: true },
        `“with” hands values to a routine named ${verb}, and there is none.`,
      );
    const formula = compileFormula(step[verb] ?? 0, [...path, verb], scope, 'sum');
    const who = compileWho(step, path, scope);
    const handed = compileHanded(step, path, scope, routine);
    const label = verb === 'hurt' ? 'Damage' : 'Healing';

    return (now) => {
      const person = who ? who(now) : (now.target ?? now.actor);
      if (!person) return;
      const worked = amountOf(now, formula.terms(now), { label, caption: label.toLowerCase(), who: now.self });
      const isFlatBlow = verb === 'hurt' && scope.routine !== verb && worked > 0 && followsVerdict(now);
      const amount = isFlatBlow ? Math.max(0, now.play.ask.figure('damage', worked)) : worked;
      const dealt = routine ? runRoutine(now, routine, person, handed(now).set('amount', amount), false) : amount;
      if (!routine) byPlainRule(now, verb, person, amount);
      if (now.logged && isExact(dealt) && scope.routine !== verb) {
        now.outcome(
          `${numeral(wholeOf(dealt))} ${label.toLowerCase()}${now.mustName(person) ? ` to ${person.name}` : ''}`,
          false,
        );
      }
    };
  };
}

export const hurt = afflicting('hurt');
export const heal = afflicting('heal');
