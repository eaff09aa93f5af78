import { isDeepStrictEqual } from 'node:util';
import type { Character } from '../../../shared/character.ts';
import type { LogLine, Step } from '../../../shared/log/steps.ts';
import type { PlayerRoll, PlayerThrow } from '../../../shared/views/player.ts';
import type { RowChange } from '../../campaign/changes.ts';
import type { PublicRoll } from '../../campaign/pace/players.ts';
import { sceneIn, type Records } from '../../campaign/records.ts';
import { Ask, type Deed, type Owner, type RollRequest } from '../../engine/ask.ts';
import { aliasOf, numberedFighters, publicName, seenOf, setSeen } from './masks.ts';
import { screenIn } from './screen.ts';

const MOST_ROLLS = 8;
const MOST_THROWS = 12;

/** A rule's own words may hold a name or a secret, so only these are passed on. */
const CAPTION =
  /\b(damage tolerance|damage|dodge|armour|defence|initiative|morale|save|re-rolled)\b|^(opening|aim|riposte|balance|channelling|healing|poison|panic|death (roll|test))\b/i;
const VERDICTS = new Set([
  ...['hit', 'miss', 'glancing blow', 'critical', 'head shot', 'no head shot', 'half damage', 'full damage'],
  ...['success', 'failure', 'critical failure', 'complication', 'passed', 'failed'],
  ...['it works', 'it fails', 'progress', 'no progress'],
  ...['saved', 'not saved', 'resisted', 'overcome', 'holds', 'breaks', 'it holds', 'it breaks'],
  ...['stands', 'falls', 'steady', 'fall', 'lives', 'dies', 'dying', 'bitten', 'unbitten', 'cured', 'still poisoned'],
  ...['channelled', 'it slips away', 'held off', 'it hurts', 'avoids the gaze', 'meets the gaze'],
]);

/** A choice may come between the dice and what is added to them, as when a re-roll is turned down. */
const WITHIN_A_SUM: Step['kind'][] = ['modifier', 'skipped', 'total', 'chose'];

/** The terms that are subtracted, and yet are the roller's own. */
const penalties = new WeakSet<Step>();

type RollStep = Extract<Step, { kind: 'roll' }>;
type Witnessed = { owner: Owner; line: LogLine; step: RollStep; verdict?: string };

/** The rolls that `by` makes, from the deed's roll numbered `from` on, may depend on `group`. */
type Survey = { by: Character; group: Character[]; isOut: boolean; from: number };

/** An `Ask` that also keeps who acted and whose each roll was, which the log tells only in words. */
export class Witness extends Ask {
  readonly deeds: (Deed & { rolls: Witnessed[]; surveys: Survey[] })[] = [];
  #open: Witnessed[] | null = null;

  override acting(deed: Deed | null): void {
    this.#open = deed && [];
    if (deed && this.#open) this.deeds.push({ ...deed, rolls: this.#open, surveys: [] });
  }

  override surveyed(by: Character, group: Character[], isOut: boolean): void {
    if (!this.#open) return;
    // The number to beat may be worked out after the dice have fallen.
    const from = this.#open.findLastIndex(({ line }) => line !== this.lines.at(-1)) + 1;
    this.deeds.at(-1)?.surveys.push({ by, group, isOut, from });
  }

  override judged(verdict: string): void {
    const last = this.#open?.at(-1);
    if (last) last.verdict = verdict;
  }

  override penalty(label: string, size: number, sources?: string[]): number {
    const taken = super.penalty(label, size, sources);
    const step = this.lines.at(-1)?.steps.at(-1);
    if (step) penalties.add(step);
    return taken;
  }

  override roll<Read>(name: string, request: RollRequest<Read>): Read {
    const read = super.roll(name, request);
    const line = this.lines.at(-1);
    const step = line?.steps.at(-1);
    if (line && step?.kind === 'roll') this.#open?.push({ owner: request.owner, line, step });
    return read;
  }
}

function throwOf({ steps }: LogLine, roll: RollStep, judged = ''): Omit<PlayerThrow, 'who'> {
  const after = steps.slice(steps.indexOf(roll) + 1);
  const end = after.findIndex(({ kind }) => !WITHIN_A_SUM.includes(kind));
  const sum = after.slice(0, end < 0 ? undefined : end);
  // What a sum takes away may be the target's armour, and what it opens is another sum.
  const foreign = sum.findIndex(
    (step) => step.kind === 'modifier' && (step.takes ?? step.opens) && !penalties.has(step),
  );
  const own = sum.slice(0, foreign < 0 ? undefined : foreign);
  const added = own.reduce((total, step) => total + (step.kind === 'modifier' ? step.by : 0), roll.total);
  const next = after[end];
  const verdict = next?.kind === 'compared' ? next.verdict : judged;
  return {
    caption: CAPTION.exec(roll.caption ?? roll.label)?.[0].toLowerCase() ?? '',
    dice: roll.shown,
    total: own.find((step) => step.kind === 'total')?.value ?? added,
    verdict: VERDICTS.has(verdict.toLowerCase().replace(/^an? /, '')) ? verdict : '',
  };
}

/** What a fallen foe rolls for the rest is never shown, or the lack of it would tell as much. */
function tellsOfUnseen(records: Records, { by, group, isOut }: Survey): boolean {
  return (isOut && by.role !== 'pc') || group.some((one) => seenOf(records, one) !== 'shown');
}

function rollOf(
  records: Records,
  { actor, action, target, among, rolls, surveys }: Witness['deeds'][number],
): PublicRoll | null {
  const who = publicName(records, actor);
  if (who === null) return null;
  const throws = rolls.flatMap(({ owner, line, step, verdict }, at) => {
    if (surveys.some((one) => one.by.name === owner.name && one.from <= at && tellsOfUnseen(records, one))) return [];
    // Two may share a name, and then it is likeliest one of those concerned. The GM's own rolls are nobody's.
    const roller = [actor, target, ...among].find((fighter) => fighter?.name === owner.name);
    const name = roller ? publicName(records, roller) : null;
    return roller && name !== null && !line.secret
      ? { whoId: roller.id, who: name, ...throwOf(line, step, verdict) }
      : [];
  });
  if (throws.length === 0) return null;
  const aimedAt = target && publicName(records, target);
  return {
    ...{ whoId: actor.id, who, action, throws: throws.slice(0, MOST_THROWS) },
    ...{ targetId: target && aimedAt !== null ? target.id : null, target: aimedAt ?? '' },
  };
}

function publish(records: Records, roll: PublicRoll): void {
  const id = records.publicRolls.insert({ sceneId: sceneIn(records).id, roll });
  for (const old of records.publicRolls.where('id <= ?', id - MOST_ROLLS)) records.publicRolls.delete({ id: old.id });
}

/** The ids of the rolls that a step put up, and of those that it took down. */
export type RollsPutUp = { added: number[]; removed: number[] };

export function rollsPutUp(changes: RowChange[]): RollsPutUp {
  const rolls = changes.filter(([table]) => table === 'publicRolls');
  return {
    added: rolls.flatMap(([, before, after]) => (before ? [] : Number(after?.[0]))),
    removed: rolls.flatMap(([, before, after]) => (after ? [] : Number(before?.[0]))),
  };
}

function appear(records: Records, actor: Character): void {
  const isFighting = records.fighters.first({ characterId: actor.id }) !== undefined;
  if (isFighting && seenOf(records, actor) === 'waiting') setSeen(records, actor, 'shown');
}

/** Ends a command: a foe who acted appears, and the rolls that the players may see are put up. */
export function tellPlayers(records: Records, command: string, { deeds, lines }: Witness): void {
  if (deeds.length === 0 && command !== 'dice.roll') return;
  const { switches } = screenIn(records);
  for (const deed of deeds) {
    // A turn that is only passed, or an action that is wholly secret, shows nobody.
    if (command !== 'roster.nextTurn' && !lines.every(({ secret }) => secret)) appear(records, deed.actor);
    const roll = switches.rolls ? rollOf(records, deed) : null;
    if (roll) publish(records, roll);
  }
  const [line] = lines;
  const step = line?.steps[0];
  if (command === 'dice.roll' && switches.diceBar && line && !line.secret && step?.kind === 'roll') {
    const gm = { whoId: null, who: 'GM' };
    publish(records, { ...gm, action: '', targetId: null, target: '', throws: [{ ...gm, ...throwOf(line, step) }] });
  }
}

/** Gives the rolls that are up someone's new name, or takes them out of those if they are no longer seen. */
export function remaskRolls(records: Records, who: Character, hiding: boolean): void {
  const name = publicName(records, who) ?? (aliasOf(records, who.id) || who.name);
  for (const { id, roll } of records.publicRolls.all()) {
    const throws = roll.throws.flatMap((one) => (one.whoId !== who.id ? one : hiding ? [] : { ...one, who: name }));
    if (throws.length === 0 || (hiding && roll.whoId === who.id)) {
      records.publicRolls.delete({ id });
      continue;
    }
    const aimed = hiding ? { targetId: null, target: '' } : { target: name };
    const renamed = { ...(roll.whoId === who.id && { who: name }), ...(roll.targetId === who.id && aimed) };
    records.publicRolls.update(id, { roll: { ...roll, ...renamed, throws } });
  }
}

/** Brings a name up to date, as it gains a number or a letter when more of its kind are seen. */
function renamer(records: Records): (id: number | null, name: string) => string {
  const fighters = numberedFighters(records);
  const names = new Map<number, string | null>();
  return (id, name) => {
    // The id of one who has left may have gone to a newcomer.
    const fighter = fighters.find((other) => other.id === id && name.startsWith(other.stem));
    if (!fighter) return name;
    if (!names.has(fighter.id)) names.set(fighter.id, publicName(records, fighter, fighters));
    return names.get(fighter.id) ?? name;
  };
}

/**
 * Keeps the rolls that are up from going back to the names that they were made under. Call it once, before any of those
 * who are to leave has gone: after an unseen one, it would keep a number that tells of them.
 */
export function keepRollNames(records: Records): void {
  const rolls = records.publicRolls.all();
  if (rolls.length === 0) return;
  const now = renamer(records);
  for (const { id, roll } of rolls) {
    const throws = roll.throws.map((one) => ({ ...one, who: now(one.whoId, one.who) }));
    const renamed = { ...roll, who: now(roll.whoId, roll.who), target: now(roll.targetId, roll.target), throws };
    if (!isDeepStrictEqual(renamed, roll)) records.publicRolls.update(id, { roll: renamed });
  }
}

export function rollsFor(records: Records): PlayerRoll[] | null {
  const { switches } = screenIn(records);
  if (!switches.rolls && !switches.diceBar) return null;
  const now = renamer(records);
  return records.publicRolls
    .all({ sceneId: sceneIn(records).id })
    .filter(({ roll }) => (roll.whoId === null ? switches.diceBar : switches.rolls))
    .map(({ id, roll: { whoId, who, action, targetId, target, throws } }) => ({
      ...{ id, who: now(whoId, who), action, target: now(targetId, target) },
      throws: throws.map(({ whoId, who, caption, dice, total, verdict }) => ({
        who: now(whoId, who),
        caption,
        dice,
        total,
        verdict,
      })),
    }));
}
