import { GM, total } from '../../engine/ask.ts';
import type { Play } from '../../engine/play.ts';
import type { Changing } from '../context.ts';
import { dismiss, runRule, settleFight } from '../play/rules.ts';
import { requireCharacter, stageAround } from '../play/scenes.ts';
import { letGo, requireFollower } from './hiring.ts';

function plainMorale(play: Play, id: number, morale: number): boolean {
  const { ask } = play;
  const { name } = play.fighter(id);
  const line = ask.line('roll', `${name} tests morale`);
  const rolled = ask.roll('morale', { label: `${name}’s morale`, owner: GM, dice: '2d6', read: total });
  const holds = ask.verdict('holds', rolled <= morale, { needs: `${morale} or less`, yes: 'holds', no: 'breaks' });
  line.text = `${name}’s nerve ${holds ? 'holds' : 'breaks'}`;
  return holds;
}

/** By the game's own rule, if it has one. What comes of a failure is the GM's to say. */
export function testMorale(context: Changing, id: number): boolean {
  const { records, ruleset, ask } = context;
  const { morale, employerId } = requireFollower(context, id);
  const { name } = requireCharacter(context, id);
  const holds = runRule(
    context,
    stageAround(context, id),
    (play) => ruleset.upkeep?.morale?.(play, id, morale, employerId) ?? plainMorale(play, id, morale),
  );
  if (holds) return true;
  const isFighting = records.fighters.count({ characterId: id }) > 0;
  const options = [
    { id: 'balks', label: 'Balks, but stays' },
    ...(isFighting ? [{ id: 'flees', label: 'Flees the fight' }] : []),
    { id: 'quits', label: 'Quits for good' },
  ];
  ask.line('action', `${name} wavers`);
  const outcome = ask.choose('broken', {
    label: `${name}’s nerve breaks`,
    options,
    default: isFighting ? 'flees' : 'balks',
  });
  if (outcome === 'quits') letGo(context, id, 'quits');
  if (outcome === 'flees') {
    dismiss(context, id);
    settleFight(context);
  }
  return false;
}
