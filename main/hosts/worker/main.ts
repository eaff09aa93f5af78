// A thread that plays fights. It is sent plain data, and never opens a campaign.
import { parentPort } from 'node:worker_threads';
import { failureOf } from '../../../shared/failure.ts';
import type { Scenario } from '../../../shared/playtest.ts';
import type { FightLog } from '../../../shared/views/lab.ts';
import type { Finished, FromWorker, ToWorker } from '../../commands/jobs/messages.ts';
import { rulesetOf } from '../../commands/scenarios/rules.ts';
import { playFight, playFights } from '../../engine/playtest/index.ts';
import type { Ruleset } from '../../engine/ruleset.ts';

const MOST_LINES = 2000;

let scenario: Scenario | undefined;
let ruleset: Ruleset | undefined;

function logOf(rules: Ruleset, fight: Scenario, seed: number, index: number): FightLog {
  const { winner, rounds, lines } = playFight(rules, fight, seed, index, { logged: true });
  return {
    number: index + 1,
    winner: fight.sides[winner ?? -1]?.name ?? null,
    rounds,
    entries: lines.slice(0, MOST_LINES).map((line, at) => ({ ...line, id: at + 1, when: '', latest: false })),
    cut: Math.max(0, lines.length - MOST_LINES),
  };
}

function finish({ task, scenario: sent }: ToWorker): Finished {
  if (sent) [scenario, ruleset] = [sent, undefined];
  if (!scenario) throw new Error('A task came before its scenario.');
  ruleset ??= rulesetOf(scenario.rules);
  const start = performance.now();
  const fruit =
    task.kind === 'tally'
      ? playFights(ruleset, scenario, task.seed, task.from, task.to)
      : logOf(ruleset, scenario, task.seed, task.index);
  return { fruit, ms: performance.now() - start };
}

function answer(message: ToWorker): FromWorker {
  try {
    return finish(message);
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

parentPort?.on('message', (message: ToWorker) => parentPort?.postMessage(answer(message)));
