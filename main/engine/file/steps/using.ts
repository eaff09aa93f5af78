import { folded } from '../../../../shared/words.ts';
import { compileText } from '../formula/formula.ts';
import { wholeOf } from '../formula/values.ts';
import { compileWho, type Verb } from './book.ts';
import { compileAmount } from './changes.ts';
import { setCount } from './writing.ts';

/** Any name will do, since a GM makes up items in play that the file has never heard of. */
export const use: Verb = (step, path, scope) => {
  const named = compileText(step.use ?? '', [...path, 'use'], scope);
  const who = compileWho(step, path, scope);
  const amount = compileAmount(step, path, scope);
  return (run) => {
    const person = who ? who(run) : run.actor;
    if (!person) return;
    const name = named(run);
    const stacks = person.carried().filter((item) => folded(item.name) === folded(name));
    const held = stacks.reduce((sum, stack) => sum + stack.held.count, 0);
    let wanted = wholeOf(amount(run));
    if (held < wanted)
      run.play.ask.forbid(
        `${person.name} has ${held === 0 ? `no ${name}` : `${name} × ${held}, and needs ${wanted}`}.`,
      );
    for (const stack of stacks) {
      const taken = Math.max(0, Math.min(wanted, stack.held.count));
      setCount(run, stack, stack.held.count - taken);
      wanted -= taken;
    }
  };
};
