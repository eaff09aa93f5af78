import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import { wordLine } from '../../../shared/log/words.ts';
import { defaultsOf, type Values } from '../../../shared/ruleset.ts';
import type { Ended } from '../../../shared/views/awards.ts';
import { listed } from '../../../shared/words.ts';
import { sceneIn } from '../../campaign/records.ts';
import { checkedValues, numberIn } from '../../engine/values.ts';
import type { Changing } from '../context.ts';
import { runRule, settleFight } from '../play/rules.ts';
import { requireCharacter } from '../play/scenes.ts';
import { requireSession, viewSession } from '../play/sessions.ts';
import { wordMoney } from '../things/holdings.ts';
import { noteForRecap } from './deeds.ts';
import { earningOf, readyToAdvance, type Earning } from './earning.ts';
import { partsOf } from './shares.ts';
import { coinsToDivide, payPortion, portionsOf, type Dividing } from './treasure.ts';
import { turnSession } from './turning.ts';

function tally(context: Changing, { earners }: Earning, experience: number): void {
  const { records, ask } = context;
  for (const [at, points] of partsOf(experience, earners).entries()) {
    const id = earners[at]?.id;
    if (id === undefined || points === 0) continue;
    const held = records.tallies.get(id)?.experience;
    const [from, to] = [held ?? 0, (held ?? 0) + points];
    if (held === undefined) records.tallies.insert({ id, experience: to });
    else records.tallies.update(id, { experience: to });
    ask.step({ kind: 'changed', who: requireCharacter(context, id).name, label: 'Experience', from, to });
  }
}

/** Gives what was awarded, in the log's words. */
function award(context: Changing, earning: Earning, given: Values): string[] {
  const { ruleset, ask, records } = context;
  const { stage, earners, fields } = earning;
  const values = { ...defaultsOf(fields), ...checkedValues(fields, given) };
  if (earners.length === 0) return [];
  const told = ask.lines.length;
  const heading = ask.line('action', 'The session’s awards');
  const awards = ruleset.upkeep?.awards;
  if (awards) runRule(context, stage, (play) => awards.give(play, earners, values));
  else tally(context, earning, numberIn(values, 'experience'));
  const lines = ask.lines.slice(told).filter((line) => line !== heading || line.steps.length > 0);
  if (lines.length === 0) heading.text = 'No experience is given';
  for (const line of lines) noteForRecap(records, 'awards', wordLine(line), { secret: line.secret });
  return lines.map(wordLine);
}

function divide(context: Changing, { earners }: Earning, dividing: Dividing): Ended['treasure'] {
  const portions = portionsOf(context, coinsToDivide(context, dividing), earners);
  const paid = earners
    .map(({ id }, at) => ({ id, name: requireCharacter(context, id).name, coins: portions[at] ?? {} }))
    .filter(({ coins }) => Object.keys(coins).length > 0);
  if (paid.length === 0) return [];
  for (const { id, name, coins } of paid) {
    context.ask.line('action', `${name}’s share of the treasure`);
    payPortion(context, id, coins);
  }
  for (const [words, alike] of Map.groupBy(paid, ({ coins }) => wordMoney(context, coins))) {
    const each = alike.length > 1 ? ' each' : '';
    noteForRecap(context.records, 'awards', `Treasure: ${words}${each} to ${listed(alike.map(({ name }) => name))}`);
  }
  return paid.map(({ name, coins }) => ({ name, coins }));
}

/** The next session begins at once, so that nothing that is done afterwards goes unrewarded. */
export function endSession(context: Changing, input: ParsedInputOf<'session.end'>): Ended {
  const { records, ask } = context;
  const { sessionId } = sceneIn(records);
  const earning = earningOf(context, input.without);
  records.sessions.update(sessionId, { name: input.name });

  const awards = award(context, earning, input.awards ?? {});
  const treasure = divide(context, earning, input.divide ?? 'takings');
  const canAdvance = readyToAdvance(context).map(({ name, text }) => ({ name, text }));
  for (const { name, text } of canAdvance) noteForRecap(records, 'awards', `${name} can advance: ${text}`);
  ask.line('heading', `Session ${sessionId} ends`);

  records.unopened.insert({ id: turnSession(context) });
  settleFight(context);
  const { recap } = viewSession(context, requireSession(context, sessionId));
  return { ended: sessionId, awards, treasure, canAdvance, recap };
}
