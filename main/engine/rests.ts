import { defaultsOf, type Values } from '../../shared/ruleset.ts';
import type { Play } from './play.ts';
import type { Action, Ruleset } from './ruleset.ts';
import type { Fighter, Scene, Span } from './scene.ts';

/** A rest, and the one of the party in whose name it is taken. */
export type OpenRest = { action: Action; actor: Fighter };

export const UNTIL_MORNING = (): Span => ({ until: 'morning' });

/** The rests that anyone in the scene has. Each is taken by one who is up and allowed to, if there is such a one. */
export function restsIn(ruleset: Ruleset, scene: Scene): OpenRest[] {
  return ruleset.actions.flatMap((action) => {
    if (!action.rest) return [];
    const having = scene.fighters.filter((fighter) => action.offered?.(scene, fighter) ?? true);
    const allowed = having.filter((fighter) => !action.blocked?.(scene, fighter));
    const actor = allowed.find((fighter) => ruleset.out(fighter, scene.options) === null) ?? allowed[0] ?? having[0];
    return actor ? [{ action, actor }] : [];
  });
}

export function inputsOf({ action, actor }: OpenRest, scene: Scene, given: Values = {}): Values {
  return { ...defaultsOf(action.inputs?.(scene, actor) ?? []), ...given };
}

/** Takes a rest without moving the clock, and gives the time that it would have spent. */
export function takeRest(play: Play, rest: OpenRest, given: Values): Span[] {
  const { action, actor } = rest;
  const target = action.targets?.(play.scene, actor)[0]?.id;
  action.run(play, { actor: actor.id, action: action.id, target, inputs: inputsOf(rest, play.scene, given) });
  const effects = play.effects.splice(0);
  play.effects.push(...effects.filter(({ kind }) => kind !== 'spend'));
  return effects.filter((effect) => effect.kind === 'spend');
}
