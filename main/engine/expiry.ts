import type { Condition, TurnEnd } from '../../shared/character.ts';
import { conditionLabel } from '../../shared/conditions.ts';
import type { Play } from './play.ts';

/**
 * Conditions that last for rounds, or until a moment of someone's turn. A game may tell of the same moment twice,
 * which is harmless. Where the GM picks who acts, a turn begins once the fighter is shown to act, or acts sooner.
 */

/** Ends a condition whose time has come, and lets the rules tidy up as if the GM had taken it away. */
export function expire(play: Play, id: number, condition: string): void {
  const before = play.fighter(id);
  if (!play.removeCondition(id, condition)) return;
  play.ask.line('ended', `${conditionLabel(play.info, condition)} ends for ${before.name}`);
  play.ruleset.edited?.(play, before);
}

function eachAwaiting(play: Play, visit: (id: number, held: Condition, until: TurnEnd) => void): void {
  for (const { id, conditions } of play.scene.fighters) {
    for (const held of conditions) if (held.until?.kind === 'turn') visit(id, held, held.until);
  }
}

const placeOf = (play: Play, id: number): number =>
  play.ruleset.fight.order(play.scene).findIndex((fighter) => fighter.id === id);

const isHere = ({ scene }: Play, id: number): boolean => scene.fighters.some((fighter) => fighter.id === id);

/** The turn of someone who is out of action goes by when play passes their place. With nobody `acting`, it has passed all. */
function isPassedOver(play: Play, { who, round }: TurnEnd, acting: number | null): boolean {
  if (round > play.fight.round || !isHere(play, who) || !play.isOut(who)) return false;
  return acting === null || placeOf(play, who) < placeOf(play, acting);
}

/** Before play moves on, so that one who was out until their turn began can take it. Gives whether anything ended. */
export function beginPassedTurns(play: Play, acting: number | null): boolean {
  const { scene } = play;
  eachAwaiting(play, (id, held, until) => {
    if (until.edge === 'start' && isPassedOver(play, until, acting)) expire(play, id, held.id);
  });
  return play.scene !== scene;
}

function markBegun(play: Play, id: number, held: Condition, until: TurnEnd): void {
  if (until.begun) return;
  const begun = { ...held, until: { ...until, begun: true } };
  play.update(id, { conditions: play.fighter(id).conditions.map((other) => (other === held ? begun : other)) });
}

export function atTurnStart(play: Play, who: number): void {
  eachAwaiting(play, (id, held, until) => {
    if (who !== until.who) {
      if (!isPassedOver(play, until, who)) return;
      // One who was freed now would still take the turn that they were to lose.
      if (until.edge === 'end' && id === until.who) markBegun(play, id, held, until);
      else expire(play, id, held.id);
    } else if ((until.noSooner || play.ruleset.fight.turnless || play.isOut(who)) && play.fight.round < until.round) {
      return;
    } else if (until.edge === 'start') {
      expire(play, id, held.id);
    } else {
      markBegun(play, id, held, until);
    }
  });
}

export function atTurnEnd(play: Play, who: number): void {
  eachAwaiting(play, (id, held, until) => {
    if (until.begun && until.who === who) expire(play, id, held.id);
  });
}

/** In a game without turns, someone's action stands for their turn. A `free` one is not that action. */
export function asTurn(play: Play, who: number, free: boolean, action: () => void): void {
  const acted = (): number[] => (play.scene.fight ? (play.ruleset.fight.acted?.(play.scene) ?? []) : []);
  if (!play.scene.fight || !play.ruleset.fight.acted) return action();
  const before = acted();
  if (!free && !before.includes(who)) atTurnStart(play, who);
  action();
  // Others may have joined in, or a declared action may have gone ahead.
  for (const id of acted().filter((other) => !before.includes(other))) {
    if (free || id !== who) atTurnStart(play, id);
    atTurnEnd(play, id);
  }
}

/** No turn outlasts its round, and nothing waits for ever on a turn that does not come. One in a parked fight still will. */
export function atRoundEnd(play: Play): void {
  eachAwaiting(play, (id, held, { who, round, begun }) => {
    if (!isHere(play, who) && play.scene.parked?.includes(who)) return;
    const isMissed = round === play.fight.round && (!isHere(play, who) || play.isOut(who));
    if (begun || isMissed || round < play.fight.round) expire(play, id, held.id);
  });
}

/** Takes one off each condition that lasts for a number of rounds. */
export function countOffRound(play: Play): void {
  const ending: [id: number, condition: string][] = [];
  for (const { id, conditions } of play.scene.fighters) {
    for (const { id: condition, rounds } of conditions) {
      if (rounds === null) continue;
      if (rounds > 1) play.addCondition(id, condition, rounds - 1);
      else ending.push([id, condition]);
    }
  }
  // Last, as the rules' tidying may give or end others.
  for (const [id, condition] of ending) expire(play, id, condition);
}

/** The round in which someone's next turn should begin, going by the order of play. */
export function nextTurnOf(play: Play, who: number): Pick<TurnEnd, 'round' | 'noSooner'> {
  const { round, turn } = play.fight;
  const may = play.ruleset.fight.next(play.scene)?.may ?? [];
  const acting = turn ?? may[0]?.actor;
  if (acting === undefined || turn === who) return { round: round + 1 };
  const own = may.find(({ actor }) => actor === who);
  // They are shown as the one to act, or have declared their action, so to the GM this turn is theirs already.
  if (acting === who || own?.actions?.length === 0) return { round: round + 1, noSooner: true };
  const spent = play.ruleset.fight.turnsSpent?.(play.scene) ?? play.ruleset.fight.acted?.(play.scene);
  if (spent?.includes(who)) return { round: round + 1 };
  return { round: own || placeOf(play, who) > placeOf(play, acting) ? round : round + 1 };
}
