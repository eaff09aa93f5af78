import { numeral } from '../../../../shared/words.ts';
import { isPaused } from '../../arranging.ts';
import { atTurnStart } from '../../expiry.ts';
import type { Play } from '../../play.ts';
import { firstInQueue, inQueueOrder } from '../../queue.ts';
import type { Action, FightRules, Next } from '../../ruleset.ts';
import type { Fighter, Scene } from '../../scene.ts';
import type { Book } from '../steps/book.ts';
import type { Hooks } from './hooks.ts';
import { compileOrders, orderingOf, rollerOf, type Order, type Ordering } from './order.ts';

/** `used` counts, for each fighter, the actions of a turn that allows several. */
type State = Ordering & { begun: number[]; done: number[]; used: Record<number, number> };

const INITIAL: State = { rule: '', by: 'hand', order: [], rolls: {}, begun: [], done: [], used: {} };

/** An action of the file, and how often it can be taken in a turn where that is not once. */
export type TurnAction = Action & { perTurn?(scene: Scene, actor: Fighter): number };

const stateIn = ({ fight }: Scene): State => (fight?.state as State | undefined) ?? INITIAL;

/** The rounds of a game that rests on no coded one. */
export class Turns {
  readonly #book: Book;
  readonly #hooks: Hooks;
  readonly #orderIn: (scene: Scene) => Order;

  constructor(book: Book, hooks: Hooks) {
    this.#book = book;
    this.#hooks = hooks;
    this.#orderIn = compileOrders(book);
  }

  get rules(): FightRules<unknown> {
    const hooks = this.#hooks;
    return {
      initial: INITIAL,
      roundSeconds: (scene) => this.#book.roundSeconds(scene),
      next: (scene) => this.#next(scene),
      turnsSpent: (scene) => stateIn(scene).done,
      order: (scene) => inQueueOrder(scene, stateIn(scene)),
      ordering: (scene) => {
        const { by, roll, eachRound } = this.#orderIn(scene);
        return by === 'hand' ? 'none' : roll && eachRound ? 'each round' : 'standing';
      },
      tags(scene, fighter) {
        const state = stateIn(scene);
        const rolled = state.by === 'roll' ? state.rolls[rollerOf(state, fighter)] : undefined;
        return rolled === undefined ? [] : [`Initiative ${numeral(rolled)}`];
      },
      join: (play, id) => {
        hooks.run(play, 'join', id);
        const { by, used } = stateIn(play.scene);
        const { round, turn } = play.fight;
        // Whoever has the turn keeps it, though a newcomer may rank above them.
        if (turn !== null) play.setState({ used: { [turn]: 0, ...used } });
        if (round > 0 && by !== 'hand') this.#rank(play, true);
      },
      beginRound: (play) => {
        play.setState({ begun: [], done: [], used: {} });
        hooks.runForAll(play, 'round_start');
        this.#rank(play, !this.#orderIn(play.scene).eachRound);
      },
      endRound: (play) => {
        // Where the GM picks who acts, those who cannot have had no turn yet.
        for (const { id } of play.scene.fighters) {
          this.#begin(play, id);
          this.#finish(play, id);
        }
        hooks.runForAll(play, 'round_end');
      },
      beginTurn: (play, id) => this.#begin(play, id),
      endTurn: (play, id) => void (play.isOut(id) && this.#finish(play, id)),
    };
  }

  /** Follows a change of the rule at once. A change of a value counts at once if the GM typed it, or nobody has acted yet. */
  reconsider(play: Play, byHand: boolean): void {
    if (!play.scene.fight?.round) return;
    const { rule, by, done, used } = stateIn(play.scene);
    const isEarly = done.length === 0 && Object.keys(used).length === 0;
    if (rule !== this.#orderIn(play.scene).rule || (by === 'value' && (byHand || isEarly))) this.#rank(play, true);
  }

  inTurn(action: TurnAction): Action {
    return {
      ...action,
      blocked(scene, actor) {
        const { used, done } = stateIn(scene);
        const isLate =
          !action.perTurn && action.tactic !== 'pass' && (used[actor.id] ?? 0) > 0 && !done.includes(actor.id);
        return (
          action.blocked?.(scene, actor) ??
          (isLate ? `${action.label} takes a whole turn, and ${actor.name} has begun this one.` : null)
        );
      },
      run: (play, move) => {
        const { actor } = move;
        if (!play.scene.fight) return action.run(play, move);
        const wasOut = play.isOut(actor);
        this.#begin(play, actor);
        if (wasOut || !play.isOut(actor)) action.run(play, move);
        const { used } = stateIn(play.scene);
        const count = (used[actor] ?? 0) + 1;
        play.setState({ used: { ...used, [actor]: count } });
        if (count >= (action.perTurn?.(play.scene, play.fighter(actor)) ?? 1)) this.#finish(play, actor);
      },
    };
  }

  #rank(play: Play, keepsRolls: boolean): void {
    const order = this.#orderIn(play.scene);
    const { rule, rolls } = stateIn(play.scene);
    play.setState(orderingOf(this.#book, play, order, keepsRolls && rule === order.rule ? rolls : {}));
  }

  #begin(play: Play, id: number): void {
    const { begun } = stateIn(play.scene);
    if (begun.includes(id)) return;
    play.setState({ begun: [...begun, id] });
    atTurnStart(play, id);
    this.#hooks.beginTurn(play, id);
  }

  #finish(play: Play, id: number): void {
    const { done } = stateIn(play.scene);
    if (done.includes(id)) return;
    play.setState({ done: [...done, id] });
    this.#hooks.endTurn(play, id);
  }

  #next(scene: Scene): Next | null {
    const state = stateIn(scene);
    const { by, begun, done, used } = state;
    const book = this.#book;
    const canAct = (fighter: Fighter): boolean => book.standing.word(book.sheetOf(fighter, scene.options)) === null;
    const isUnderway = (fighter: Fighter): boolean =>
      fighter.id in used && canAct(fighter) && !isPaused(scene, fighter.id);
    // Whoever has acted has begun, so mostly there is nobody to look for.
    const mayBeUnderway = begun.some((id) => !done.includes(id) && id in used);
    const underway = mayBeUnderway ? firstInQueue(scene, state, isUnderway) : undefined;

    if (by === 'roll' || by === 'value') {
      const actor = underway ?? firstInQueue(scene, state, (fighter) => canAct(fighter) || !begun.includes(fighter.id));
      const taken = actor && used[actor.id];
      const phase = taken ? `Action ${taken + 1}` : '';
      return actor ? { phase, turn: actor.id, may: canAct(actor) ? [{ actor: actor.id }] : [] } : null;
    }
    const able = inQueueOrder(scene, state).filter((fighter) => !done.includes(fighter.id) && canAct(fighter));
    const first = underway ?? able[0];
    if (!first) return null;
    const others = able.filter((fighter) => fighter !== first && (by === 'hand' || fighter.side === first.side));
    const phase = by === 'hand' ? 'In any order' : (scene.fight?.sides.find(({ id }) => id === first.side)?.name ?? '');
    return { phase, turn: null, may: [first, ...others].map(({ id }) => ({ actor: id })) };
  }
}
