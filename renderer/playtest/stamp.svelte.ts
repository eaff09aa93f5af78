import type { Setup } from '../../shared/setup.ts';
import { useBackend } from '../backend/backend.svelte.ts';
import { staleness } from '../backend/staleness.svelte.ts';

export type Stamp = {
  /** Whether something has changed since a result was stamped. */
  outdates(finding: { stamp: string } | null): boolean;
  take(): Promise<string>;
};

/**
 * A text that changes with anything that would change a result: what is asked, a fighter's sheet, a rule. A scenario's
 * file holds just those, so it serves as the fingerprint.
 */
export function stampOf(asked: () => { setups: Setup[] }): Stamp {
  const backend = useBackend();
  let now = $state<string | null>(null);
  const changes = staleness('scenario.export');

  async function take(): Promise<string> {
    const { setups, ...rest } = asked();
    const files = await Promise.all(setups.map((setup) => backend.read('scenario.export', { name: 'Stamp', setup })));
    return JSON.stringify([rest, files]);
  }

  $effect(() => {
    changes();
    let outdated = false;
    void take().then((stamp) => {
      if (!outdated) now = stamp;
    });
    return () => (outdated = true);
  });

  return { take, outdates: (finding) => finding !== null && now !== null && finding.stamp !== now };
}
