import type { Field, Values } from '../../shared/ruleset.ts';
import type { Action, Wording } from './ruleset.ts';

/** Between `min` and `max`, the rules that read the figure cannot break. */
type Figure = [label: string, usual: number, min: number, max: number];

type Constants<Id> = { fields: Field[]; read: (options: Values, id: Id) => number };

/** Declares the figures of a coded game that a ruleset file may replace. Files name them, so an id is kept for ever. */
export function constantsOf<Id extends string>(figures: Record<Id, Figure>): Constants<Id> {
  return {
    fields: Object.entries<Figure>(figures).map(([id, [label, usual, min, max]]) => ({
      id,
      label,
      kind: 'number',
      default: usual,
      min,
      max,
      constant: true,
      shown: 'never',
    })),
    read(options, id) {
      const [, usual, min, max] = figures[id];
      const value = options[id];
      return typeof value === 'number' ? Math.min(max, Math.max(min, Math.floor(value))) : usual;
    },
  };
}

/** The words of an action that quote a constant. */
export function quoting(wording: (options: Values) => Wording): Wording & Pick<Action, 'wording'> {
  return { ...wording({}), wording };
}
