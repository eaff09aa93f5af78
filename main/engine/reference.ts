import type { Passage } from '../../shared/ruleset.ts';

/** For writing a game's rules reference. A passage is the author's or ours, and never a mix. */

export const rule = (text: string): Passage => ({ kind: 'rule', text });
export const ruling = (text: string): Passage => ({ kind: 'ruling', text });
export const option = (text: string): Passage => ({ kind: 'option', text });
