import type { CalendarEvent, Ticking } from '../../../shared/calendar.ts';
import type { Move, Span } from '../../engine/scene.ts';

export type TimerRow = {
  id: number;
  due: number;
  label: string;
  hidden: boolean;
  tag: string | null;
  characterId: number | null;
  move: Move | null;
  /** Only for the timer of a recurring event: the stretch from when its count began until it is due. */
  span: Span | null;
  /** Only for an event of the GM's own. */
  event?: CalendarEvent | null;
};

export type ProgressClockRow = {
  id: number;
  name: string;
  segments: number;
  filled: number;
  hidden: boolean;
  ticking: Ticking | null;
};
