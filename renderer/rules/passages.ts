import type { Passage } from '../../shared/ruleset.ts';

export function isRuling(passage: Passage): boolean {
  return passage.kind === 'table' ? Boolean(passage.ruling) : passage.kind === 'ruling';
}
