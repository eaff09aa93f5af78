import { Refusal } from '../../../../shared/failure.ts';
import type { Harm } from '../../ruleset.ts';
import { traced } from '../formula/formula.ts';
import type { Book } from '../steps/book.ts';
import { byPlainRule } from '../steps/harm.ts';
import { runRoutine } from '../steps/routines.ts';
import { Run } from '../steps/run.ts';
import { asCoded } from './coded.ts';
import type { Hooks } from './hooks.ts';

/** A number that the GM types goes the way of the verbs `hurt` and `heal`. */
export function harmByHand(book: Book, hooks: Hooks): Harm {
  const { coded } = book;
  const by =
    (verb: keyof Harm): Harm['hurt'] =>
    (play, id, amount) =>
      hooks.watching(play, () => {
        const routine = book.routines.get(verb);
        if (coded && !routine) return asCoded(book, play, () => (coded.byHand ?? coded.house)[verb](play, id, amount));
        if (!routine && book.declared.all.tracks.length === 0)
          throw new Refusal('forbidden', `These rules have no track, and no routine named ${verb}.`);
        // A run opens a line of its own, which takes the place of the open one.
        const { kind = 'action', text = '', steps = [] } = play.ask.lines.pop() ?? {};
        const run = new Run(book, play, id, { kind, text });
        run.say(text);
        run.line.steps.push(...steps);
        traced(book, routine ? ['routines', routine.name] : [], () => {
          if (routine) runRoutine(run, routine, run.self, new Map([['amount', amount]]), false);
          else byPlainRule(run, verb, run.person(id), amount);
        });
      });
  return { hurt: by('hurt'), heal: by('heal') };
}
