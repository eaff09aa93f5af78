import type { Field } from '../../shared/ruleset.ts';
import type { Action } from './ruleset.ts';

/** What the games' sheets and actions have in common. */

export const MODIFIER: Field = { id: 'modifier', label: 'Modifier', kind: 'number', default: 0 };

export const END_TURN: Pick<Action, 'id' | 'label' | 'text' | 'tactic' | 'when'> = {
  id: 'pass',
  label: 'End turn',
  text: 'Moves, talks, waits, or does something that the GM rules on.',
  tactic: 'pass',
  when: ['turn'],
};

export function grouped(group: string, fields: Field[]): Field[] {
  return fields.map((field) => ({ ...field, group }));
}
