import type { Pastime } from '../../../shared/encounters.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { Values } from '../../../shared/ruleset.ts';
import type { RestOffer } from '../../../shared/views/encounters.ts';
import { campaignIn } from '../../campaign/records.ts';
import { inputsOf, restsIn, takeRest } from '../../engine/rests.ts';
import { checkedValues } from '../../engine/values.ts';
import { endOf, nextDawn, wordTime } from '../../world/clock.ts';
import { presentIn } from '../company/members.ts';
import type { Changing, Reading } from '../context.ts';
import { partyTime } from '../parties/time.ts';
import { runRule } from './rules.ts';
import { peacefulStage, type Stage } from './scenes.ts';

function partyStage(context: Reading): Stage {
  return peacefulStage(context, presentIn(context.records));
}

export function restOffers(context: Reading): RestOffer[] {
  const { day, timekeeping } = campaignIn(context.records);
  const time = partyTime(context.records);
  const { scene } = partyStage(context);
  return restsIn(context.ruleset, scene).map((rest) => {
    const { action, actor } = rest;
    const span = action.rest?.(scene, actor, inputsOf(rest, scene));
    return {
      id: action.id,
      label: action.label,
      text: action.wording?.(scene.options).text ?? action.text,
      inputs: action.inputs?.(scene, actor) ?? [],
      ends: span ? wordTime(day, endOf(day, time, span), timekeeping.calendar) : null,
    };
  });
}

export function makeCamp(context: Changing, restId: string | null, given: Values): Pastime {
  const { ask, ruleset, records } = context;
  const { day } = campaignIn(records);
  const time = partyTime(records);
  const camp = { kind: 'camp', rest: null, because: '' } as const;
  if (restId === null) {
    ask.line('travel', 'The party camps until dawn');
    return { ...camp, ends: { at: nextDawn(day, time) } };
  }

  const stage = partyStage(context);
  const { scene } = stage;
  const rest = restsIn(ruleset, scene).find(({ action }) => action.id === restId);
  if (!rest) throw new Refusal('not-found', `The party has no rest “${restId}” in this game.`, { field: 'rest' });
  const { action, actor } = rest;
  const inputs = inputsOf(rest, scene, checkedValues(action.inputs?.(scene, actor) ?? [], given));
  const objection = action.blocked?.(scene, actor);
  if (objection) ask.forbid(objection);
  ask.line('travel', `The party camps: ${action.label}`);

  const span = action.rest?.(scene, actor, inputs);
  if (!span) {
    // Only taking it tells how long it lasts, so its steps come first and the time after.
    const spent = runRule(context, stage, (play) => takeRest(play, rest, inputs));
    return { ...camp, ends: { after: spent.reduce((from, one) => endOf(day, from, one), time) - time } };
  }
  const ends = 'seconds' in span ? { after: span.seconds } : { at: endOf(day, time, span) };
  return { ...camp, ends, rest: { action: action.id, label: action.label, inputs } };
}

/** The camp has spent the time already. */
export function finishRest(context: Changing, { action: id, label, inputs }: NonNullable<Pastime['rest']>): void {
  const stage = partyStage(context);
  const rest = restsIn(context.ruleset, stage.scene).find(({ action }) => action.id === id);
  if (rest) runRule(context, stage, (play) => takeRest(play, rest, inputs));
  else context.ask.line('time', `${label} is no longer open to the party, and does nothing`);
}
