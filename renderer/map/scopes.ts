import type { EncounterRule, Scope } from '../../shared/tables.ts';
import type { RulesView } from '../../shared/views/world.ts';
import { capitalised } from '../../shared/words.ts';

export const WHOLE_MAP: Scope = { kind: 'map', target: '' };

export function scopeWords({ kind, target }: Scope): string {
  if (kind === 'map') return 'Whole map';
  return kind === 'cell' ? target : capitalised(target) || 'No terrain';
}

export function ruleFor({ rules }: RulesView, { kind, target }: Scope): EncounterRule | undefined {
  return rules.find(({ scope }) => scope.kind === kind && scope.target === target);
}
