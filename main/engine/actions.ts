import { Refusal } from '../../shared/failure.ts';
import { defaultsOf } from '../../shared/ruleset.ts';
import type { ActionOffer } from '../../shared/views/characters.ts';
import { listed } from '../../shared/words.ts';
import { asTurn } from './expiry.ts';
import type { Play } from './play.ts';
import { isDecided, nextIn } from './rounds.ts';
import type { Action, Ruleset } from './ruleset.ts';
import type { Fighter, Move, Scene } from './scene.ts';
import { checkedValues } from './values.ts';

export function isOffered<State>(action: Action<State>, scene: Scene<State>, actor: Fighter): boolean {
  const fitsScene = (moment: string): boolean => (moment === 'outside') === (scene.fight === null);
  return action.when.some(fitsScene) && (action.offered?.(scene, actor) ?? true);
}

function actionsOf<State>(ruleset: Ruleset<State>, scene: Scene<State>, actor: Fighter): Action<State>[] {
  return ruleset.actions.filter((action) => isOffered(action, scene, actor));
}

/** Leave to act out of turn is no leave to fire an empty gun, so each reason stands by itself. */
function objectionsTo<State>(
  ruleset: Ruleset<State>,
  scene: Scene<State>,
  actor: Fighter,
  action: Action<State>,
): string[] {
  return [whyNotNow(ruleset, scene, actor, action), action.blocked?.(scene, actor)].filter(
    (why) => typeof why === 'string',
  );
}

function whyNotNow<State>(
  ruleset: Ruleset<State>,
  scene: Scene<State>,
  actor: Fighter,
  action: Action<State>,
): string | null {
  if (action.when.includes('free')) return null;
  const out = ruleset.out(actor, scene.options);
  if (out) return `${actor.name} is ${out.toLowerCase()}.`;
  if (!scene.fight || isDecided(ruleset, scene)) return null;
  const may = nextIn(ruleset, scene)?.may.find((entry) => entry.actor === actor.id);
  if (!may) return `It is not ${actor.name}’s turn.`;
  return may.actions && !may.actions.includes(action.id) ? `${action.label} is not for this part of the round.` : null;
}

/** Those that the rules allow now come first. */
export function offersFor<State>(ruleset: Ruleset<State>, scene: Scene<State>, actor: Fighter): ActionOffer[] {
  return actionsOf(ruleset, scene, actor)
    .map((action) => ({
      id: action.id,
      label: action.label,
      text: action.text,
      cost: action.cost ?? null,
      ...action.wording?.(scene.options),
      group: action.group ?? null,
      attacks: action.tactic === 'attack',
      inputs: action.inputs?.(scene, actor) ?? [],
      targets: action.targets?.(scene, actor).map((target) => target.id) ?? null,
      blocked: objectionsTo(ruleset, scene, actor, action)[0] ?? null,
    }))
    .filter((offer) => offer.targets?.length !== 0)
    .sort((a, b) => Number(a.blocked !== null) - Number(b.blocked !== null));
}

/** The ids of `offersFor`, in its order, without the cost of its forms and reasons. */
export function offerIdsFor<State>(ruleset: Ruleset<State>, scene: Scene<State>, actor: Fighter): string[] {
  const [allowed, barred]: [string[], string[]] = [[], []];
  for (const action of actionsOf(ruleset, scene, actor)) {
    if (action.targets?.(scene, actor).length === 0) continue;
    const why = whyNotNow(ruleset, scene, actor, action) ?? action.blocked?.(scene, actor);
    (typeof why === 'string' ? barred : allowed).push(action.id);
  }
  return [...allowed, ...barred];
}

/** Takes an action that the GM chose, and returns its name for the history. `anyTurn` waives the order of play. */
export function act<State>(play: Play<State>, move: Move, { anyTurn = false } = {}): string {
  const { ruleset, scene, ask } = play;
  const actor = play.fighter(move.actor);
  const action = ruleset.actions.find((other) => other.id === move.action && isOffered(other, scene, actor));
  if (!action) {
    const open = actionsOf(ruleset, scene, actor);
    const instead = open.length > 0 ? `They have ${listed(open.map((other) => other.id))}.` : 'They have none.';
    throw new Refusal('not-found', `${actor.name} has no action “${move.action}” now. ${instead}`, { field: 'action' });
  }
  const fields = action.inputs?.(scene, actor) ?? [];
  const inputs = { ...defaultsOf(fields), ...checkedValues(fields, move.inputs) };
  const objections = anyTurn ? [action.blocked?.(scene, actor)] : objectionsTo(ruleset, scene, actor, action);
  for (const why of objections) if (why) ask.forbid(why);

  const target = chooseTarget(play, action, actor, move.target);
  asTurn(play, actor.id, action.when.includes('free'), () => {
    ask.acting?.({ actor, action: action.label, target, among: scene.fighters });
    action.run(play, { ...move, target: target?.id, inputs });
    ask.acting?.(null);
  });
  return `${actor.name}: ${action.label}${target ? ` ${target.name}` : ''}`;
}

function chooseTarget<State>(
  play: Play<State>,
  action: Action<State>,
  actor: Fighter,
  wanted?: number,
): Fighter | null {
  const legal = action.targets?.(play.scene, actor);
  if (!legal) return null;
  const target = wanted === undefined ? legal[0] : play.fighter(wanted);
  if (!target) throw new Refusal('forbidden', `${action.label} has no target.`, { field: 'target' });
  if (!legal.includes(target)) play.ask.forbid(`${target.name} is no target for ${action.label}.`);
  return target;
}

/** Takes the action that a timer stored. Time asks nobody's leave, and waits for no turn. */
export function actOnTimer<State>(play: Play<State>, move: Move): void {
  play.ruleset.actions.find((action) => action.id === move.action)?.run(play, move);
}
