import type { clockCommands } from '../../../../shared/commands/clock.ts';
import { Refusal } from '../../../../shared/failure.ts';
import { campaignIn } from '../../../campaign/records.ts';
import type { ProgressClockRow } from '../../../campaign/rows-of/time.ts';
import type { Changing, Handlers, Reading } from '../../context.ts';
import { fillProgress, removeProgress, saveProgress, settled } from '../../play/progress.ts';

function requireProgress({ records }: Reading, id: number): ProgressClockRow {
  const clock = records.progressClocks.get(id);
  if (!clock) throw new Refusal('not-found', 'That progress clock is no longer in the campaign.', { field: 'id' });
  return settled(clock, campaignIn(records).time);
}

function tell({ ask }: Changing, { hidden }: ProgressClockRow, text: string): void {
  const line = ask.line('time', text);
  if (hidden) line.secret = true;
}

function change(context: Changing, clock: ProgressClockRow, wasFull: boolean): void {
  if (clock.filled === clock.segments && !wasFull) return fillProgress(context, clock);
  saveProgress(context, clock);
  tell(context, clock, `${clock.name}: ${clock.filled} of ${clock.segments}`);
}

type Commands = Pick<typeof clockCommands, 'progress.save' | 'progress.tick' | 'progress.remove'>;

export const progressHandlers: Handlers<Commands> = {
  'progress.save'({ id, every, ...given }, context) {
    const { records } = context;
    const former = requireProgress(
      context,
      id ?? records.progressClocks.insert({ ...given, filled: 0, ticking: null }),
    );
    const fresh = every === null ? null : { seconds: every, since: campaignIn(records).time };
    const ticking = former.ticking?.seconds === every ? former.ticking : fresh;
    const filled = Math.min(former.filled, given.segments);
    change(context, { ...former, ...given, filled, ticking }, former.filled === former.segments);
    return { label: `${id === undefined ? 'Add' : 'Change'} the clock ${given.name}` };
  },

  'progress.tick'({ id, by }, context) {
    const clock = requireProgress(context, id);
    const filled = Math.max(0, Math.min(clock.segments, clock.filled + by));
    if (filled !== clock.filled) change(context, { ...clock, filled }, false);
    return { label: `${by < 0 ? 'Turn back' : 'Tick'} the clock ${clock.name}` };
  },

  'progress.remove'({ id }, context) {
    const clock = requireProgress(context, id);
    removeProgress(context, id);
    tell(context, clock, `Clock put away: ${clock.name}`);
    return { label: `Remove the clock ${clock.name}` };
  },
};
