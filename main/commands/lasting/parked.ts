import type { Records } from '../../campaign/records.ts';

/** The conditions that someone brought from parked fights, which the end of another does not clear. */
export function heldInParkedFights({ parkedFights }: Records, id: number): string[] {
  return parkedFights.all().flatMap(({ held }) => held[id] ?? []);
}
