import type { Values } from '../../shared/ruleset.ts';
import { keptWithCampaign } from '../shell/screens.svelte.ts';
import type { Measure } from './figures.ts';

/** What is set out on the Odds screen. A choice that is null, or no longer on offer, falls to the first. */
class Bench {
  tab = $state<'dice' | 'action'>('dice');
  shown = $state<'chart' | 'table'>('chart');

  expressions = $state(['3d6', '4d6kh3', '1d20']);
  measure = $state<Measure>('exactly');

  actor = $state<number | null>(null);
  target = $state<number | null>(null);
  action = $state<string | null>(null);
  /** By action. */
  inputs = $state<Partial<Record<string, Values>>>({});
  variable = $state<string | null>(null);
  /** By variable. */
  ranges = $state<Partial<Record<string, { from: number; to: number }>>>({});
}

export const useBench = keptWithCampaign(() => new Bench());
