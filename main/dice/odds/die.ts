import { approximate } from '../exact.ts';
import { bottomFace, clamped, meetsAny, topFace, worth } from '../rules.ts';
import { type Clamp, type Count, isClamp, type Shape, type Trigger } from '../tree.ts';
import { type Distribution, filtered, fromRun, mapped, mass, mix, part } from './distribution.ts';
import { chain, sum } from './sums.ts';
import type { Work } from './work.ts';

/** A modifier that treats each die by itself. */
export type Step = Clamp | Trigger;

export function addsDice(step: Step): step is Trigger & { kind: 'explode' | 'explode-once' } {
  return step.kind === 'explode' || step.kind === 'explode-once';
}

function fairDie(shape: Shape, work: Work): Distribution {
  const run = new Float64Array(topFace(shape) - bottomFace(shape) + 1);
  if (shape === 'd66') for (let tens = 0; tens < 60; tens += 10) run.fill(1 / 36, tens, tens + 6);
  else run.fill(1 / run.length);
  return fromRun(bottomFace(shape), run, work);
}

/** What modifiers do to one die of a given shape. */
export class DieOdds {
  readonly fair: Distribution;
  private readonly top: number;
  private readonly work: Work;

  constructor(shape: Shape, work: Work) {
    this.fair = fairDie(shape, work);
    this.top = topFace(shape);
    this.work = work;
  }

  split(die: Distribution, { on }: Trigger): { hit: Distribution; miss: Distribution } {
    this.work.spend(20 * on.length * die.values.length);
    return {
      hit: filtered(die, (value) => meetsAny(value, on, this.top), this.work),
      miss: filtered(die, (value) => !meetsAny(value, on, this.top), this.work),
    };
  }

  /** The die's value after a step that adds no dice. */
  altered(die: Distribution, step: Step): Distribution {
    const { work } = this;
    if (isClamp(step)) return mapped(die, (value) => clamped(approximate(value), step), work);
    const { hit, miss } = this.split(die, step);
    if (hit.values.length === 0) return die;
    if (step.kind === 'reroll') return mix([part(miss), part(this.fair, mass(hit))], work);
    const fresh = this.split(this.fair, step);
    if (step.kind === 'reroll-until') return mix([part(miss), part(fresh.miss, mass(hit) / mass(fresh.miss))], work);
    return mix([part(miss), part(sum(hit, chain(fresh.hit, fresh.miss, work), work))], work);
  }

  /** Gives what a die is worth after the steps, together with all the dice that it adds. */
  scorer(steps: Step[], count: Count | null): (die: Distribution) => Distribution {
    const { work } = this;
    const [step, ...later] = steps;
    if (!step) return (die) => (count ? mapped(die, (value) => worth(value, count, this.top), work) : die);
    const score = this.scorer(later, count);
    if (!addsDice(step)) return (die) => score(this.altered(die, step));

    let added: Distribution | undefined;
    const addedDice = (): Distribution => {
      if (step.kind === 'explode-once') return score(this.fair);
      const fresh = this.split(this.fair, step);
      return chain(score(fresh.hit), score(fresh.miss), work);
    };
    return (die) => {
      const { hit, miss } = this.split(die, step);
      if (hit.values.length === 0) return score(die);
      added ??= addedDice();
      return mix([part(score(miss)), part(sum(score(hit), added, work))], work);
    };
  }
}
