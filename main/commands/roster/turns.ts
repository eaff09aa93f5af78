import { Refusal } from '../../../shared/failure.ts';
import type { Values } from '../../../shared/ruleset.ts';
import { act, isOffered } from '../../engine/actions.ts';
import type { Play } from '../../engine/play.ts';
import { isDecided, nextIn } from '../../engine/rounds.ts';
import type { Next } from '../../engine/ruleset.ts';
import type { Fighter } from '../../engine/scene.ts';
import { wordSeveral } from './several.ts';

export function whoIsToAct(play: Play): { actor: Fighter; next: Next } {
  if (isDecided(play.ruleset, play.scene)) throw new Refusal('forbidden', 'It is nobody’s turn: the fight is decided.');
  const next = nextIn(play.ruleset, play.scene);
  if (!next?.may[0]) throw new Refusal('forbidden', 'Nobody can act just now.');
  return { actor: play.fighter(next.may[0].actor), next };
}

/** Returns the step's name. */
export function nextTurn(play: Play): string {
  const { actor, next } = whoIsToAct(play);
  const offered = play.ruleset.actions.filter((action) => isOffered(action, play.scene, actor));
  const action = next.onward
    ? offered.find(({ id }) => id === next.onward)
    : (offered.find(({ id }) => id === 'pass') ?? offered.find(({ tactic }) => tactic === 'pass'));
  if (!action) throw new Refusal('forbidden', `These rules give ${actor.name} no way to pass. Pick an action.`);
  return act(play, { actor: actor.id, action: action.id, inputs: {} });
}

type Deed = { ids: number[]; action: string; target?: number; inputs: Values };

/** Once the target is down, the rest turn to the likeliest other. Returns the step's name. */
export function actTogether(play: Play, { ids, action: actionId, target, inputs }: Deed): string {
  const { ruleset } = play;
  const action = ruleset.actions.find(({ id }) => id === actionId);
  if (!action) throw new Refusal('not-found', `There is no action “${actionId}”.`, { field: 'action' });
  const chosen = ids.map((id) => play.fighter(id));
  const targetStood = target !== undefined && !play.isOut(target);
  const wasDecided = isDecided(ruleset, play.scene);
  const acted: Fighter[] = [];
  for (const { id } of ruleset.fight.order(play.scene).filter((fighter) => chosen.includes(fighter))) {
    if (!wasDecided && isDecided(ruleset, play.scene)) break;
    const actor = play.fighter(id);
    const isAble = action.when.includes('free') || !play.isOut(id);
    if (!isAble || !isOffered(action, play.scene, actor) || action.targets?.(play.scene, actor).length === 0) {
      play.ask.line('action', `${actor.name} cannot take ${action.label} now`);
      continue;
    }
    const waiting = nextIn(ruleset, play.scene)?.onward;
    const aim = targetStood && play.isOut(target) ? undefined : target;
    play.ask.apart(String(id), () => {
      act(play, { actor: id, action: actionId, target: aim, inputs }, { anyTurn: true });
      // An action that could be interrupted goes ahead, or it would hold up the others.
      const onward = nextIn(ruleset, play.scene)?.onward;
      if (onward && !waiting) act(play, { actor: id, action: onward, inputs: {} });
    });
    acted.push(actor);
  }
  if (acted.length === 0) throw new Refusal('forbidden', `None of them can take ${action.label} now.`);
  return `${wordSeveral(acted)}: ${action.label}`;
}
