import type { Scenario, Tally } from '../../../shared/playtest.ts';
import type { Progress } from '../../../shared/protocol.ts';
import { mergeTallies } from '../../engine/playtest/index.ts';
import { Pool } from './pool.ts';

/** How long work is watched and stopped. Without a `pool` of its own, it shares the process's. */
export type Watch = { signal?: AbortSignal; onProgress?: (progress: Progress) => void; pool?: Pool };

/** Short enough for smooth progress and a quick cancel, and long enough that messages cost nothing. */
const BATCH_MS = 60;
const FIRST_BATCH = 4;

let shared: Pool | undefined;

export function poolOf({ pool }: Watch): Pool {
  return pool ?? (shared ??= new Pool());
}

/** Plays fights 0 to `fights` in batches. A fight depends on its seed and index alone, so the split does not matter. */
export async function tallyOf(scenario: Scenario, fights: number, seed: number, watch: Watch): Promise<Tally> {
  const pool = poolOf(watch);
  let next = 0;
  let sum = null as Tally | null;

  async function lane(): Promise<void> {
    let size = FIRST_BATCH;
    while (next < fights) {
      const from = next;
      // Smaller towards the end, so that the threads finish together.
      const to = (next += Math.min(size, Math.ceil((fights - from) / pool.size)));
      const { fruit, ms } = await pool.run({ kind: 'tally', seed, from, to }, scenario, watch.signal);
      sum = sum ? mergeTallies(sum, fruit) : fruit;
      watch.onProgress?.({ done: sum.fights, total: fights });
      size = Math.max(1, Math.min(size * 4, Math.floor(((to - from) * BATCH_MS) / ms)));
    }
  }

  try {
    await Promise.all(Array.from({ length: pool.size }, lane));
  } finally {
    // When one lane fails, the others take no more.
    next = fights;
  }
  if (!sum) throw new RangeError('A playtest needs at least one fight.');
  return sum;
}
