import type { labCommands } from '../../../shared/commands/lab.ts';
import { Refusal } from '../../../shared/failure.ts';
import { withCount } from '../../../shared/setup.ts';
import type { Handlers, Reads } from '../context.ts';
import { compare, playtest, simulate, sweep } from '../jobs/playtests.ts';
import { dangerOf } from '../jobs/verdicts.ts';
import { scenarioOf } from '../scenarios/scenario.ts';
import { setupOfPrepared } from '../scenarios/setups.ts';
import { notesOn } from '../scenarios/view.ts';

const MOST_POINTS = 30;

/** Every count of a short range, and even steps of a long one, with both its ends. */
function countsBetween(from: number, to: number): number[] {
  if (to < from) throw new Refusal('invalid', `A sweep counts upwards, and ${to} is below ${from}.`, { field: 'to' });
  const step = Math.max(1, Math.ceil((to - from) / (MOST_POINTS - 1)));
  return [...Array.from({ length: Math.ceil((to - from) / step) }, (_, at) => from + at * step), to];
}

export const labHandlers: Handlers<typeof labCommands> = {
  'lab.run'({ setup, fights, seed }, context) {
    const scenario = scenarioOf(context, setup);
    return (watch) => playtest(scenario, fights, seed, watch);
  },

  'lab.compare'({ setups: [one, other], fights, seed }, context) {
    const [first, second] = [scenarioOf(context, one), scenarioOf(context, other)];
    return (watch) => compare([first, second], fights, seed, watch);
  },

  'lab.sweep'({ setup, side, group, from, to, fights, seed }, context) {
    if (!setup.sides[side]?.groups[group]) {
      throw new Refusal('not-found', 'Pick someone in the fight whose number is to vary.', { field: 'group' });
    }
    const steps = countsBetween(from, to).map((count) => ({
      count,
      // A running fight could go on at one count only, and that point would not belong on the curve.
      scenario: scenarioOf(context, withCount({ ...setup, underWay: null }, { side, group }, count)),
    }));
    return (watch) => sweep({ steps, side }, fights, seed, watch);
  },

  'lab.danger'({ id, fights, seed }, context) {
    const setup = setupOfPrepared(context, id);
    const scenario = scenarioOf(context, setup);
    const notes = notesOn(context, setup);
    return async (watch) => {
      const report = await simulate(scenario, fights, seed, watch);
      return { ...dangerOf(report), notes: report.warning ? [...notes, report.warning] : notes, report };
    };
  },
};

export const labReads: Reads = {};
