import type { Condition } from './character.ts';
import type { RulesetInfo } from './ruleset.ts';
import { capitalised, counted, duration } from './words.ts';

/** One that the game does not declare goes by its own name. */
export function conditionLabel({ conditions }: Pick<RulesetInfo, 'conditions'>, id: string): string {
  return conditions.find((kind) => kind.id === id)?.label ?? capitalised(id.replace(/[-_]/g, ' '));
}

/** "2 rounds", "until the end of Wren’s turn", "10 min". Null for one that lasts until something removes it. */
export function wordLasting({ rounds, until }: Condition, now: number): string | null {
  if (until?.kind === 'time') return duration(until.at - now);
  if (until) return `until the ${until.edge} of ${until.name}’s turn`;
  return rounds === null ? null : counted(rounds, 'round');
}
