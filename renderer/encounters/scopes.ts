import { wordPart, type EncounterRule, type Scope } from '../../shared/tables.ts';
import type { RulesView } from '../../shared/views/encounters.ts';
import { capitalised } from '../../shared/words.ts';

export const WHOLE_MAP: Scope = { kind: 'map', target: '' };

export function scopeWords({ kind, target }: Scope, part = ''): string {
  if (part) return `${scopeWords({ kind, target })} ${wordPart(part)}`;
  if (kind === 'map') return 'Whole map';
  return kind === 'cell' ? target : capitalised(target) || 'No terrain';
}

export function rulesFor({ rules }: RulesView, { kind, target }: Scope): EncounterRule[] {
  return rules.filter(({ scope }) => scope.kind === kind && scope.target === target);
}

export function ruleFor(rules: RulesView, scope: Scope, part = ''): EncounterRule | undefined {
  return rulesFor(rules, scope).find((rule) => rule.part === part);
}
