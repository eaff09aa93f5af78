import { counted } from '../../../shared/words.ts';
import { total } from '../../engine/ask.ts';
import { fighterChoices } from '../../engine/choices.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { hasCondition, ownerOf, type Fighter } from '../../engine/scene.ts';
import { numberIn } from '../../engine/values.ts';
import { constant } from './constants.ts';
import { zombiesOf } from './horde.ts';
import { isUp } from './sheet.ts';
import type { State } from './state.ts';

const STANDS = 6;

/** Returns how many comrades they can rally. */
function rollPanic(play: Play<State>, fighter: Fighter, modifier: number): number {
  const { ask } = play;
  const { id, name, sheet } = fighter;
  const line = ask.line('check', `${name} tests for panic`);
  let sum = ask.roll(`panic ${id}`, { label: `Panic for ${name}`, owner: ownerOf(fighter), dice: 'd6', read: total });
  sum += ask.plus('Panic', numberIn(sheet, 'panic'));
  if (modifier !== 0) sum += ask.plus('modifier', modifier);
  const nerve = ask.equals(`nerve ${id}`, sum);

  play.setSheet(id, { faced: true });
  play.removeCondition(id, 'frozen');
  play.removeCondition(id, 'fleeing');
  const frozen = nerve <= constant(play.scene.options, 'freezes_at');
  if (frozen || nerve <= constant(play.scene.options, 'flees_at')) {
    play.addCondition(id, frozen ? 'frozen' : 'fleeing');
    line.text = `${name} ${frozen ? 'is frozen with fear' : 'flees'}`;
  } else {
    line.text = `${name} stands firm`;
  }
  if (nerve > STANDS) line.text += `, and can rally ${counted(nerve - STANDS, 'comrade')}`;
  return nerve - STANDS;
}

function rally(play: Play<State>, leader: Fighter, most: number): void {
  for (let left = most; left > 0; left--) {
    const runners = play.scene.fighters.filter(
      (other) => other.side === leader.side && isUp(other, play.scene.options) && hasCondition(other, 'fleeing'),
    );
    const [first] = runners;
    if (!first) return;
    const line = play.ask.line('check', `${leader.name} rallies a comrade`);
    const options = fighterChoices(runners);
    const question = { label: `Whom does ${leader.name} rally?`, options, default: String(first.id) };
    const rallied = runners.length > left ? play.fighter(Number(play.ask.choose('rally', question))) : first;
    play.removeCondition(rallied.id, 'fleeing');
    line.text = `${leader.name} rallies ${rallied.name}`;
  }
}

/** All roll before anyone rallies, so that the order of the rolls does not matter. */
export function testNerve(play: Play<State>, fighters: Fighter[], modifier = 0): void {
  const rallies = fighters.map((fighter) => ({ fighter, most: rollPanic(play, fighter, modifier) }));
  for (const { fighter, most } of rallies) rally(play, fighter, most);
}

/** Panic, for all who now face their first zombie of the scene. */
export function faceZombies(play: Play<State>): void {
  const { scene } = play;
  const facesAny = ({ side }: Fighter): boolean =>
    scene.fighters.some((other) => other.side !== side && zombiesOf(scene, other).length > 0);
  const fresh = scene.fighters.filter((one) => one.sheet.faced !== true && isUp(one, scene.options) && facesAny(one));
  testNerve(play, fresh);
}

export const panic: Action<State> = {
  id: 'panic',
  label: 'Roll Panic',
  text: 'For a scene’s first zombie. A fight rolls it by itself.',
  group: 'Panic and Luck',
  tactic: 'other',
  when: ['free', 'outside'],
  offered: ({ options }, actor) => isUp(actor, options),
  inputs: () => [{ id: 'modifier', label: 'Modifier', kind: 'number', default: 0, min: -20, max: 20 }],
  run: (play, { actor, inputs }) => testNerve(play, [play.fighter(actor)], numberIn(inputs, 'modifier')),
};
