import type { Moment } from '../../shared/calendar.ts';
import type { InputOf } from '../../shared/commands/index.ts';
import { timeAt } from '../../shared/days.ts';
import type { ClockView, Jumped } from '../../shared/views/clock.ts';
import type { Backend } from '../backend/backend.svelte.ts';

/** Jumps of the clock, with the GM's choice of stopping, and where a stopped one was going. */
export class Jumping {
  stop = $state(true);
  #last = $state.raw<Jumped>();
  #wasLength = false;
  readonly #backend: Backend;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  async jump(to: InputOf<'clock.jump'>['to']): Promise<void> {
    const jumped = await this.#backend.run('clock.jump', { to, stop: this.stop });
    if (jumped) [this.#last, this.#wasLength] = [jumped, typeof to === 'object' && 'seconds' in to];
  }

  /** A length goes on as one, since a jump to a moment would bring every party abreast. */
  carryOn({ shape, time }: ClockView, to: Moment): Promise<void> {
    return this.jump(this.#wasLength ? { seconds: timeAt(shape, to) - time } : to);
  }

  /** Where the last jump was going, until the clock gets there or the jump is undone. */
  unfinished({ shape, day, timeOfDay }: ClockView): Moment | null {
    if (!this.#last?.stoppedShortOf) return null;
    const { reached, stoppedShortOf } = this.#last;
    const now = timeAt(shape, { day, at: timeOfDay });
    return now >= timeAt(shape, reached) && now < timeAt(shape, stoppedShortOf) ? stoppedShortOf : null;
  }
}
