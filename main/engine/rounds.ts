import type { Condition } from '../../shared/character.ts';
import type { Values } from '../../shared/ruleset.ts';
import { isPaused, UNARRANGED } from './arranging.ts';
import { atRoundEnd, atTurnEnd, atTurnStart, beginPassedTurns, countOffRound } from './expiry.ts';
import type { Play } from './play.ts';
import { lastRemembered } from './remembered.ts';
import type { Next, Ruleset } from './ruleset.ts';
import { hasCondition, type Fighter, type Scene, type Side } from './scene.ts';

/** Where nobody can act for so many rounds, the fight waits for the GM. */
const MOST_IDLE_ROUNDS = 20;

/** Whether someone who is out will be back once a few rounds or turns have gone by. */
function isOutBriefly<State>(ruleset: Ruleset<State>, options: Values, fighter: Fighter): boolean {
  const isBrief = ({ id, rounds, until }: Condition): boolean =>
    until
      ? until.kind === 'turn'
      : rounds !== null
        ? rounds <= MOST_IDLE_ROUNDS / 2
        : ruleset.fight.endsWithTurn?.(fighter, id) === true;
  if (!fighter.conditions.some(isBrief)) return false;
  return ruleset.out({ ...fighter, conditions: fighter.conditions.filter((held) => !isBrief(held)) }, options) === null;
}

/** A side that is only held for a while stands, or the rounds that free it would never come. */
function stands<State>(ruleset: Ruleset<State>, scene: Scene<State>, side: string): boolean {
  const { fighters, options } = scene;
  return (
    fighters.some((fighter) => fighter.side === side && ruleset.out(fighter, options) === null) ||
    fighters.some((fighter) => fighter.side === side && isOutBriefly(ruleset, options, fighter))
  );
}

/** Of those who leave a fight together, all who are out, but for any only held for a while beside one who is still up. */
export function beatenOf<State>(ruleset: Ruleset<State>, options: Values, fighters: Fighter[]): Fighter[] {
  const isOut = (fighter: Fighter): boolean => ruleset.out(fighter, options) !== null;
  const sidesUp = new Set(fighters.filter((fighter) => !isOut(fighter)).map(({ side }) => side));
  return fighters.filter((one) => isOut(one) && !(sidesUp.has(one.side) && isOutBriefly(ruleset, options, one)));
}

export function sidesStanding<State>(ruleset: Ruleset<State>, scene: Scene<State>): Side[] {
  return (scene.fight?.sides ?? []).filter(({ id }) => stands(ruleset, scene, id));
}

export function isDecided<State>(ruleset: Ruleset<State>, scene: Scene<State>): boolean {
  let standing = 0;
  for (const { id } of scene.fight?.sides ?? []) if (stands(ruleset, scene, id) && ++standing === 2) return false;
  return true;
}

/** Where the round stands. Settling, offering and acting all ask it of the same scene. */
export const nextIn: <State>(ruleset: Ruleset<State>, scene: Scene<State>) => Next | null = lastRemembered(
  (ruleset: Ruleset, scene: Scene) => ruleset.fight.next(scene),
);

/** Lets newcomers in. Where the game has one of them act at once, the turn that had begun is put off, and not ended. */
export function admit<State>(play: Play<State>, ids: number[], { duplicates = false } = {}): void {
  for (const id of ids) play.ruleset.fight.join?.(play, id, duplicates);
  const { round, turn, arranged } = play.fight;
  if (turn === null || nextIn(play.ruleset, play.scene)?.turn === turn) return;
  const held = arranged?.round === round ? arranged : { ...(arranged ?? UNARRANGED), round, now: [], paused: [] };
  play.setFight({ turn: null, arranged: { ...held, paused: [...new Set([...held.paused, turn])] } });
}

/**
 * Ends and begins turns and rounds, with their hooks, until someone may act or the fight is decided.
 * Past `finalRound` the count moves on, but no round begins.
 */
export function settle<State>(play: Play<State>, finalRound = Infinity): void {
  if (!play.scene.fight) return;
  const lastRound = Math.min(play.fight.round + MOST_IDLE_ROUNDS, finalRound + 1);
  while (!isDecided(play.ruleset, play.scene) && play.fight.round < lastRound) {
    const { round, turn } = play.fight;
    const next = round === 0 ? null : nextIn(play.ruleset, play.scene);
    if (turn !== null && turn !== next?.turn) {
      play.setFight({ turn: null });
      endTurn(play, turn);
    } else if (!next) {
      if (round > 0 && beginPassedTurns(play, null)) continue;
      if (round > 0) endRound(play);
      if (isDecided(play.ruleset, play.scene)) return;
      if (round < finalRound) beginRound(play);
      else play.setFight({ round: round + 1 });
    } else if (next.turn !== null && turn === null) {
      if (beginPassedTurns(play, next.turn)) continue;
      play.setFight({ turn: next.turn });
      if (!isPaused(play.scene, next.turn)) beginTurn(play, next.turn);
    } else {
      const { scene } = play;
      // A step such as taking stances is nobody's turn.
      if (next.turn === null && !next.onward && next.may[0]) atTurnStart(play, next.may[0].actor);
      // What has ended may change who is to act.
      if (play.scene === scene) return;
    }
  }
}

function beginTurn<State>(play: Play<State>, id: number): void {
  atTurnStart(play, id);
  play.ruleset.fight.beginTurn?.(play, id);
}

function endTurn<State>(play: Play<State>, id: number): void {
  if (play.scene.fighters.some((fighter) => fighter.id === id)) play.ruleset.fight.endTurn?.(play, id);
  atTurnEnd(play, id);
}

function beginRound<State>(play: Play<State>): void {
  play.setFight({ round: play.fight.round + 1 });
  play.ask.line('heading', `Round ${play.fight.round}`);
  play.ruleset.fight.beginRound?.(play);
}

/** A turn that was lost or given up goes by as the round ends, so that nothing waits a round too long for it. */
function passLostTurns<State>(play: Play<State>): void {
  const begun = play.ruleset.fight.turnsBegun?.(play.scene);
  if (!begun) return;
  for (const { id } of play.scene.fighters) {
    if (begun.includes(id) || play.isOut(id)) continue;
    beginTurn(play, id);
    endTurn(play, id);
  }
}

function endRound<State>(play: Play<State>): void {
  passLostTurns(play);
  play.ruleset.fight.endRound?.(play);
  atRoundEnd(play);
  countOffRound(play);
  play.effects.push({ kind: 'spend', seconds: play.ruleset.fight.roundSeconds(play.scene) });
}

/** Clears what should not outlast a fight, but for the conditions that are `kept`. What is on the clock runs on. */
export function leaveFight<State>(play: Play<State>, id: number, kept: string[] = []): void {
  const passing = play.info.conditions.filter((kind) => kind.endsWithFight).map((kind) => kind.id);
  const outlasts = ({ id: kind, rounds, until }: Condition): boolean =>
    until ? until.kind === 'time' : rounds === null && !passing.includes(kind);
  const passed = play.fighter(id).conditions.filter((held) => !outlasts(held));
  play.update(id, { conditions: play.fighter(id).conditions.filter(outlasts) });
  play.ruleset.fight.leave?.(play, id);
  // Put back only now, as the rules would clear them too.
  for (const held of passed) if (kept.includes(held.id)) play.addCondition(id, held.id, held.rounds, held.until);

  const left = play.fighter(id);
  const ended = passed.filter((held) => !hasCondition(left, held.id));
  if (ended.length > 0) play.ruleset.edited?.(play, { ...left, conditions: [...left.conditions, ...ended] });
}
