import { defaultsOf, type Values } from '../../shared/ruleset.ts';
import type { ActionOffer } from '../../shared/views/characters.ts';

/** What one character means to do. */
export type Plan = { action: string; target?: number; inputs: Values };

export function planFor(offers: ActionOffer[], action: string): Plan | undefined {
  const offer = offers.find(({ id }) => id === action);
  return offer && { action, target: offer.targets?.[0], inputs: defaultsOf(offer.inputs) };
}
