import type { encounterCommands } from '../../../shared/commands/encounters.ts';
import { isCloseQuarters, wordLength, type Pastime } from '../../../shared/encounters.ts';
import { Refusal } from '../../../shared/failure.ts';
import { campaignIn } from '../../campaign/records.ts';
import { nextDawn, wordTime } from '../../world/clock.ts';
import { afterLength, nextCheck } from '../../world/intervals.ts';
import type { Handlers, Reading } from '../context.ts';
import { partyTime } from '../parties/time.ts';
import { makeCamp, restOffers } from '../play/camp.ts';
import { checkingHere, mapOfParty } from '../play/in-force.ts';
import { linger, settleDown, stayIn, timeLeft, updateStay } from '../play/staying.ts';

function requireUnfinished(context: Reading): Pastime {
  const { unfinished } = stayIn(context);
  if (!unfinished) throw new Refusal('forbidden', 'No search or camp has been broken off here.');
  return unfinished;
}

type Commands = typeof encounterCommands;

export const stayHandlers: Handlers<Pick<Commands, keyof Commands & `stay.${string}`>> = {
  'stay.view'(_input, context) {
    const { day, timekeeping } = campaignIn(context.records);
    const time = partyTime(context.records);
    const map = mapOfParty(context);
    const { every } = checkingHere(context);
    const { toward, unfinished } = stayIn(context);
    return {
      unit: !map || isCloseQuarters(map) ? 'turn' : 'watch',
      checks: map && every ? { every, next: nextCheck(day, time, every, toward) - time } : null,
      unfinished: unfinished && {
        kind: unfinished.kind,
        because: unfinished.because,
        left: timeLeft(context, unfinished),
      },
      rests: restOffers(context),
      dawn: wordTime(day, nextDawn(day, time), timekeeping.calendar),
    };
  },

  'stay.search'(length, context) {
    const { day } = campaignIn(context.records);
    const time = partyTime(context.records);
    settleDown(context);
    context.ask.line('travel', `The party searches for ${wordLength(length)}`);
    linger(context, {
      kind: 'search',
      ends: { after: afterLength(day, time, length) - time },
      rest: null,
      because: '',
    });
    return { label: `Search for ${wordLength(length)}` };
  },

  'stay.camp'({ rest, inputs = {} }, context) {
    settleDown(context);
    linger(context, makeCamp(context, rest, inputs));
    return { label: 'Camp' };
  },

  'stay.carryOn'(_input, context) {
    const pastime = requireUnfinished(context);
    settleDown(context);
    context.ask.line('travel', `The ${pastime.kind} goes on`);
    linger(context, pastime);
    return { label: `Carry on with the ${pastime.kind}` };
  },

  'stay.giveUp'(_input, context) {
    const { kind, rest } = requireUnfinished(context);
    updateStay(context, { unfinished: null });
    context.ask.line('travel', `The ${kind} is given up${rest ? ', with no rest had' : ''}`);
    return { label: `Give up the ${kind}` };
  },
};
