import type { Condition } from '../../../shared/character.ts';
import type { Lasts } from '../../../shared/commands/lasting.ts';
import { conditionLabel } from '../../../shared/conditions.ts';
import { Refusal } from '../../../shared/failure.ts';
import { folded } from '../../../shared/words.ts';
import { editByHand } from '../../engine/edits.ts';
import { nextTurnOf } from '../../engine/expiry.ts';
import type { Play } from '../../engine/play.ts';

/** The id of the game's condition with this id or name. Any other name is a condition of the GM's own. */
export function conditionNamed({ info, scene }: Play, name: string): string {
  const held = scene.fighters.flatMap(({ conditions }) => conditions.map(({ id }) => ({ id, label: id })));
  const kinds = [...info.conditions, ...held];
  const known = kinds.find(({ id }) => id === name) ?? kinds.find(({ label }) => folded(label) === folded(name));
  return known?.id ?? name;
}

function endOf(play: Play, lasts: Lasts): Omit<Condition, 'id'> {
  switch (lasts.kind) {
    case 'usual':
      return { rounds: null };
    case 'rounds':
      return { rounds: lasts.rounds };
    case 'time':
      return { rounds: null, until: { kind: 'time', at: play.scene.time + lasts.seconds } };
    case 'turn': {
      const { edge, who, present = false } = lasts;
      const name = play.scene.fight && play.scene.fighters.find(({ id }) => id === who)?.name;
      if (!name) {
        const why =
          'A condition can last until a turn only where its holder and that fighter are in the running fight.';
        throw new Refusal('invalid', why, { field: 'lasts' });
      }
      const begun = present && edge === 'end';
      const turn = begun ? { round: play.fight.round } : nextTurnOf(play, who);
      return { rounds: null, until: { kind: 'turn', edge, who, name, begun, ...turn } };
    }
  }
}

/** An edit by hand, whose line in the log says more than that. */
function changeConditions(play: Play, id: number, conditions: Condition[], text: string): void {
  const told = play.ask.lines.length;
  editByHand(play, id, { conditions }, { invents: true });
  const line = play.ask.lines[told];
  if (line?.kind === 'edit') line.text = text;
}

export function giveCondition(play: Play, id: number, condition: string, lasts: Lasts): void {
  const { name, role, conditions } = play.fighter(id);
  if (role === 'template' && lasts.kind === 'time') {
    throw new Refusal('forbidden', `${name} is a bestiary entry, for which no time passes.`, { field: 'lasts' });
  }
  const given = { id: conditionNamed(play, condition), ...endOf(play, lasts) };
  const others = conditions.filter((held) => held.id !== given.id);
  changeConditions(play, id, [...others, given], `${name}: ${conditionLabel(play.info, given.id)}`);
}

/** Returns whether they had it. */
export function takeCondition(play: Play, id: number, condition: string): boolean {
  const { name, conditions } = play.fighter(id);
  const taken = conditionNamed(play, condition);
  if (!conditions.some((held) => held.id === taken)) return false;
  const left = conditions.filter((held) => held.id !== taken);
  changeConditions(play, id, left, `${name} is rid of ${conditionLabel(play.info, taken)}`);
  return true;
}
