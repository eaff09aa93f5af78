import { kindName, type Character } from '../../../shared/character.ts';
import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import { PRESENCE_NAMES, isGoneForGood } from '../../../shared/company.ts';
import { Refusal } from '../../../shared/failure.ts';
import { wordStep } from '../../../shared/log/words.ts';
import type { Values } from '../../../shared/ruleset.ts';
import type { EndingView } from '../../../shared/views/awards.ts';
import { listed } from '../../../shared/words.ts';
import { sceneIn } from '../../campaign/records.ts';
import { Ask, type Driver } from '../../engine/ask.ts';
import { Play } from '../../engine/play.ts';
import { infoUnder } from '../../engine/ruleset.ts';
import { changesIn, checkedValues, numberIn } from '../../engine/values.ts';
import { shareOf } from '../company/followers.ts';
import { everyMember, membershipOf } from '../company/members.ts';
import type { Reading } from '../context.ts';
import { defeatedThisSession } from '../loot/fallen.ts';
import { optionsOf } from '../play/scenes.ts';
import { requireSession } from '../play/sessions.ts';
import { pocketed, treasureGained, wordGoods, wordMoney } from '../things/holdings.ts';
import { earningOf, sharersIn, type Earning } from './earning.ts';
import { partsOf } from './shares.ts';
import { coinsBy, coinsToDivide, pooled, portionsOf } from './treasure.ts';

class Unsettled extends Error {}

function unsettled(): never {
  throw new Unsettled();
}

/** A preview guesses at nothing: it stops where the rule would roll or ask. */
const FORESIGHT: Driver = {
  roll: unsettled,
  choose: unsettled,
  fill: unsettled,
  allow: unsettled,
  value: (_key, value) => ({ value }),
};

type Foreseen = { after: Character[]; isUnsettled: boolean; fault: string | null };

function foresee({ ruleset }: Reading, { stage, earners, fields }: Earning, values: Values): Foreseen {
  const play = new Play(ruleset, stage.scene, new Ask(FORESIGHT));
  try {
    const checked = checkedValues(fields, values);
    play.ask.line('action', '');
    if (earners.length > 0) ruleset.upkeep?.awards?.give(play, earners, checked);
    return { after: play.scene.fighters, isUnsettled: false, fault: null };
  } catch (error) {
    // A rule that stops part of the way has reached only some of the earners.
    if (error instanceof Unsettled) return { after: stage.scene.fighters, isUnsettled: true, fault: null };
    if (error instanceof Refusal) return { after: stage.scene.fighters, isUnsettled: false, fault: error.message };
    throw error;
  }
}

function gainsOf(context: Reading, before: Character, after: Character): string[] {
  const { fields, tracks } = infoUnder(context.ruleset, optionsOf(context));
  const seen = fields.filter(({ shown }) => shown !== 'never');
  const moved = tracks
    .map(({ id, label }) => ({
      kind: 'changed' as const,
      label,
      from: before.tracks[id] ?? 0,
      to: after.tracks[id] ?? 0,
    }))
    .filter(({ from, to }) => from !== to);
  return [...changesIn(seen, before.sheet, after.sheet), ...moved].map(wordStep);
}

function tallied({ records }: Reading, id: number, points = 0): string[] {
  const from = records.tallies.get(id)?.experience ?? 0;
  return points > 0 ? [wordStep({ kind: 'changed', label: 'Experience', from, to: from + points })] : [];
}

/** "Bandit 1" and "Bandit 2" are "2 × Bandit". */
function wordDefeated(foes: Character[]): string {
  const kinds = Map.groupBy(foes, kindName);
  return listed([...kinds].map(([name, { length }]) => (length > 1 ? `${length} × ${name}` : name)));
}

export function previewEnding(context: Reading, input: ParsedInputOf<'session.ending'>): EndingView {
  const { records, ruleset } = context;
  const awards = ruleset.upkeep?.awards;
  const earning = earningOf(context, input.without);
  const { earners, fields, method, stage } = earning;
  // The form changes with the earners, and the window may still hold an answer to a field that has gone.
  const values = Object.fromEntries(fields.map((field) => [field.id, input.awards?.[field.id] ?? field.default]));
  const { after, isUnsettled, fault } = foresee(context, earning, values);
  const points = awards || fault ? [] : partsOf(numberIn(values, 'experience'), earners);
  const dividing = coinsToDivide(context, input.divide ?? 'takings');
  const portions = portionsOf(context, dividing, earners);
  const purse = pooled(context);
  const kept = coinsBy(context, (id) => portions.reduce((left, paid) => left - (paid[id] ?? 0), purse[id] ?? 0));
  const gained = treasureGained(context);
  const { id: session, name = '' } = requireSession(context, sceneIn(records).sessionId);

  return {
    ...{ session, name, method, fields, values, fault, isUnsettled, dividing },
    earners: sharersIn(records).map((before) => {
      const { id } = before;
      const at = earners.findIndex((earner) => earner.id === id);
      const then = after.find((character) => character.id === id) ?? before;
      return {
        id,
        name: before.name,
        share: shareOf(records, id),
        earns: at >= 0,
        gains: [...gainsOf(context, before, then), ...tallied(context, id, points[at])],
        treasure: wordMoney(context, portions[at] ?? {}),
        ready: awards?.ready(then, stage.scene.options)?.text ?? null,
      };
    }),
    absent: everyMember(records).flatMap((member) => {
      const { presence } = membershipOf(records, member.id);
      const isAbsent = member.role === 'pc' && presence !== 'present' && !isGoneForGood(presence);
      return isAbsent ? [`${member.name} (${PRESENCE_NAMES[presence].toLowerCase()})`] : [];
    }),
    defeated: wordDefeated(defeatedThisSession(records)),
    gained: gained.items.length > 0 ? wordGoods(context, gained) : wordMoney(context, gained.coins),
    pocketed: wordMoney(context, pocketed(context)),
    purse: wordMoney(context, purse),
    kept: wordMoney(context, kept),
    isFighting: records.fights.count() > 0,
  };
}
