import type { chanceCommands } from '../../../shared/commands/chances.ts';
import { attemptAt, chancesOf, estimateOf } from '../../engine/chances/chances.ts';
import { curvesOf, trialOf, type Duel } from '../../engine/chances/trial.ts';
import type { Handlers, Reading, Reads } from '../context.ts';
import { peacefulStage, requireCharacter, stageAround } from '../play/scenes.ts';

function duelOf(context: Reading, actor: number, target = actor): Duel {
  return {
    ruleset: context.ruleset,
    world: peacefulStage(context, []).scene,
    actor: requireCharacter(context, actor),
    target: requireCharacter(context, target),
  };
}

export const chanceHandlers: Handlers<typeof chanceCommands> = {
  'chances.now'({ batch, ...move }, context) {
    const attempt = attemptAt(context.ruleset, stageAround(context, move.actor).scene, move);
    if (!attempt) return null;
    return batch === 0 ? chancesOf(attempt) : estimateOf(attempt, batch);
  },

  'chances.trial': ({ actor, target }, context) => trialOf(duelOf(context, actor, target)),

  'chances.varying': ({ actor, target, ...varying }, context) => curvesOf(duelOf(context, actor, target), varying),
};

export const chanceReads: Reads = {};
