import { untrack } from 'svelte';
import type { RulesetCheck } from '../../../shared/views/rulesets.ts';
import { useBackend } from '../../backend/backend.svelte.ts';
import { staleness } from '../../backend/staleness.svelte.ts';

/** A check, with the text that its lines and offsets belong to. */
export type Checked = RulesetCheck & { text: string };

export type Checking = { readonly latest: Checked | undefined; readonly lastGood: Checked | undefined };

const PAUSE_MS = 250;

/** Checks a text whenever typing lets up, or the campaign changes what it extends. */
export function checking(fileId: number, text: () => string | undefined): Checking {
  const backend = useBackend();
  let latest = $state.raw<Checked>();
  let lastGood = $state.raw<Checked>();
  const changes = staleness('ruleset.check');

  $effect(() => {
    changes();
    const asked = text();
    if (asked === undefined) return;
    let outdated = false;
    const check = async (text: string): Promise<void> => {
      const outcome = await backend.read('ruleset.check', { fileId, text });
      if (outdated || outcome.kind !== 'done') return;
      latest = { ...outcome.result, text };
      if (latest.problems.length === 0) lastGood = latest;
    };
    const timer = setTimeout(() => void check(asked), untrack(() => latest) ? PAUSE_MS : 0);
    return () => {
      outdated = true;
      clearTimeout(timer);
    };
  });

  return {
    get latest() {
      return latest;
    },
    get lastGood() {
      return lastGood;
    },
  };
}
