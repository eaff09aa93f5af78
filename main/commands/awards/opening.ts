import { conditionLabel } from '../../../shared/conditions.ts';
import type { Due, OpeningView } from '../../../shared/views/awards.ts';
import { wordClues, wordSpent } from '../../../shared/views/cases.ts';
import { isGoneForGood } from '../../../shared/company.ts';
import { counted, duration } from '../../../shared/words.ts';
import { campaignIn, sceneIn, timeIn, type PartyRow } from '../../campaign/records.ts';
import { viewCharacter } from '../../engine/characters.ts';
import { wordTime } from '../../world/clock.ts';
import { caseOf } from '../cases/count.ts';
import { viewCases } from '../cases/view.ts';
import { membershipOf } from '../company/members.ts';
import { wagesComingDue } from '../company/wages.ts';
import type { Reading } from '../context.ts';
import { placeOf } from '../parties/views.ts';
import { optionsOf } from '../play/scenes.ts';
import { stocksOf } from '../supplies/stock.ts';
import { goodsOf, wordMoney } from '../things/holdings.ts';
import { readyToAdvance } from './earning.ts';
import { isUnopened } from './turning.ts';

const MOST_TIMERS = 12;

function comingDue(context: Reading): Due[] {
  const { records } = context;
  const time = timeIn(records);
  const timers = records.timers
    .all({}, { by: 'due' })
    .filter((timer) => !caseOf(context, timer))
    .slice(0, MOST_TIMERS)
    .map(({ label, due, hidden }) => ({ what: label, when: `in ${duration(due - time)}`, hidden }));
  const wages = wagesComingDue(context).map(({ text }) => ({ what: text, when: '', hidden: false }));
  const cases = viewCases(context)
    .filter(({ state }) => state === 'open' || state === 'paused')
    .map((one) => {
      const next = one.nextIn === null ? '' : `an event in ${counted(one.nextIn, one.noun)}`;
      const what = `${one.name}: ${wordClues(one)}, ${wordSpent(one)}`;
      return { what, when: one.state === 'paused' ? 'paused' : next, hidden: false };
    });
  return [...wages, ...cases, ...timers];
}

function standingOf(context: Reading, party: PartyRow): OpeningView['parties'][number] {
  const { id, name } = party;
  const place = placeOf(context, party);
  const purse = wordMoney(context, goodsOf(context, { kind: 'party', id }).coins);
  const holds = [purse && `${purse} in the purse`, ...stocksOf(context, party).map(({ summary }) => summary)];
  return { id, name, where: place ? `${place.title} · ${place.map}` : 'On no map', holds: holds.filter(Boolean) };
}

/** Those who are hurt, out or under a condition. */
function ailing(context: Reading): OpeningView['ailing'] {
  const { records, ruleset } = context;
  const options = optionsOf(context);
  return records.characters.all({ role: 'pc' }).flatMap((character) => {
    if (isGoneForGood(membershipOf(records, character.id).presence)) return [];
    const { id, name, out, tracks, conditions } = viewCharacter(ruleset, options, character);
    const worn = tracks
      .filter(({ value, max, rising }) => (rising ? value > 0 : max !== null && value < max))
      .map(({ short, value, max }) => `${short} ${value}${max ? `/${max}` : ''}`);
    const held = conditions.map((one) => conditionLabel(ruleset.info, one.id));
    const state = [...new Set([out, ...worn, ...held])].filter(Boolean).join(', ');
    return state ? [{ id, name, state }] : [];
  });
}

export function viewOpening(context: Reading): OpeningView {
  const { records } = context;
  const { day, time, timekeeping } = campaignIn(records);
  return {
    session: sceneIn(records).sessionId,
    isUnopened: isUnopened(records),
    when: wordTime(day, time, timekeeping.calendar),
    fight: records.fights.first()?.title ?? null,
    parties: records.parties.all().map((party) => standingOf(context, party)),
    ailing: ailing(context),
    ready: readyToAdvance(context),
    due: comingDue(context),
  };
}
