import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

/**
 * A campaign's dice are seeded from `randomInt`. Loaded first, in the tests and in the servers that they start,
 * this makes it count instead, so that no test passes or fails by luck. SIXWATCH_TEST_SEED tries other luck.
 */
let next = 0;

export function seedCampaigns(seed = Number(process.env.SIXWATCH_TEST_SEED ?? 1)) {
  next = seed * 1000;
}

seedCampaigns();
crypto.randomInt = () => next++;
syncBuiltinESMExports();
