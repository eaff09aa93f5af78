import type { Earner } from '../../engine/upkeep.ts';

/** Each one's whole part of an amount. Shares are weighed in thousandths, so that 0.1 and 0.2 add up exactly. */
export function partsOf(amount: number, earners: Earner[]): number[] {
  const weights = earners.map(({ share }) => BigInt(Math.round(share * 1000)));
  const whole = weights.reduce((sum, weight) => sum + weight, 0n);
  return weights.map((weight) => (whole === 0n ? 0 : Number((BigInt(amount) * weight) / whole)));
}
