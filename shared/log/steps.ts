import type { ShownDie } from '../dice.ts';
import type { Choice } from '../ruleset.ts';

/**
 * One fact in the working of a result. A step with a `key` came through `ask`, and can be overruled under
 * that key; `was` then holds what it had been.
 */
export type Step =
  | {
      kind: 'roll';
      key: string;
      label: string;
      /** Stands before the dice, on a line that has several rolls. */
      caption?: string;
      dice: string;
      /** Empty where only a total was typed. */
      shown: ShownDie[];
      total: number;
      by: 'app' | 'hand';
      /** Whether the rule reads only the total, so that one can stand in for the faces. */
      totalIsEnough: boolean;
      /** The notation in words, where it holds more than dice and sums. */
      reading?: string;
      was?: number;
    }
  /**
   * `takes` marks one that is subtracted, such as armour: it is asked and overruled as its size, not as `by`.
   * `opens` marks the first term of a sum that no roll begins.
   */
  | {
      kind: 'modifier';
      key?: string;
      label: string;
      by: number;
      takes?: true;
      opens?: true;
      sources?: string[];
      was?: number;
    }
  | { kind: 'skipped'; label: string; because: string }
  /** Closes a sum. `because` tells why it is not the plain sum ("at least 0"). */
  | { kind: 'total'; key?: string; label?: string; value: number; because?: string; was?: number }
  /** `otherwise` is the verdict that was not given. */
  | {
      kind: 'compared';
      key: string;
      needs: string;
      holds: boolean;
      verdict: string;
      otherwise: string;
      was?: string;
      against?: Against;
    }
  | { kind: 'changed'; who?: string; label: string; from: number | string; to: number | string }
  | { kind: 'chose'; key: string; label: string; picked: string; options: Choice[]; was?: string }
  /** The rules said no, and the GM allowed it. */
  | { kind: 'allowed'; because: string }
  | { kind: 'note'; text: string };

export const LINE_KINDS = [
  'travel',
  'time',
  'check',
  'table',
  'roll',
  'action',
  'fall',
  // What a timed event of the rules set off.
  'event',
  // A condition has run out.
  'ended',
  'edit',
  'ruling',
  // Divides the log: a session, a scene, a fight or a round begins or ends.
  'heading',
] as const;

export type LineKind = (typeof LINE_KINDS)[number];

/** The number that a roll was tested against, which can be overruled apart from the verdict. */
export type Against = { key: string; value: number; was?: number };

/** A line of the log, and the steps that it opens into. */
export type LogLine = { kind: LineKind; text: string; steps: Step[]; secret?: true };
