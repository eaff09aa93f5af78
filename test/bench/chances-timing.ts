import { chancesOf } from '../../main/engine/chances/chances.ts';
import { everyAttempt } from '../chances/opened.ts';
import { playableIds } from '../playtest/four-a-side.ts';

/** Prints the games, or for one of them the time that each action's chances take when first asked for. */
const [rulesetId] = process.argv.slice(2);

function timingsOf(id: string) {
  return everyAttempt(id).map((attempt) => {
    const began = performance.now();
    const chances = chancesOf(attempt);
    const ms = performance.now() - began;
    const isSingleAttack = attempt.action.tactic === 'attack' && attempt.move.target !== undefined;
    return { name: attempt.name, ms, isSingleAttack, told: chances !== null, exact: !chances?.trials };
  });
}

console.log(JSON.stringify(rulesetId ? timingsOf(rulesetId) : playableIds()));
