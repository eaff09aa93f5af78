import type { Character } from '../../../shared/character.ts';
import { listed, numeral } from '../../../shared/words.ts';
import type { Reading } from '../../engine/ask.ts';
import { maximumOf } from '../../engine/maximums.ts';
import type { Play } from '../../engine/play.ts';
import { ownerOf } from '../../engine/scene.ts';
import { numberIn, rowsIn } from '../../engine/values.ts';
import { levelOf } from './attributes.ts';
import { classNamed } from './classes.ts';
import { hitDieBonus, isMinion, lastingDice, sumOf, worthOf } from './vitals.ts';
import { wordHandful } from './weapons.ts';

const eachFace: Reading<number[]> = (thrown) => thrown.faces;

/** `faces` has a 0 for a die that was taken at its maximum. */
type HitRoll = { faces: number[]; worths: number[] };

/** Rolls the dice of the levels from `first` up, and leaves the sum open in the log. */
function rollHitDice(play: Play, id: number, first: number): HitRoll {
  const { ask, scene } = play;
  const character = play.fighter(id);
  const sides = classNamed(character.sheet, scene.options).die;
  const maximised = first === 1 && scene.options.firstDieMax === true;
  const count = levelOf(character) - first + 1 - Number(maximised);
  const request = { label: 'Hit dice', owner: ownerOf(character), dice: wordHandful({ count, sides }), read: eachFace };
  const rolled = count > 0 ? ask.roll(`hit dice ${id}`, request) : [];
  const top = maximised ? [count > 0 ? ask.plus('first die', sides) : ask.figure('first die', sides)] : [];

  const dice = [...top, ...rolled];
  const { value, sources } = hitDieBonus(character, scene.options);
  const told = dice.length > 1 && sources.length > 0 ? [`${listed(sources)}, on each die`] : sources;
  const bonus = ask.plus('class', value * dice.length, told);
  // An overruled bonus is shared among the dice as evenly as it can be.
  const worths = dice.map((face, at) => worthOf(face, Math.floor((bonus + at) / dice.length)));
  const raised = sumOf(worths) - sumOf(dice) - bonus;
  if (raised > 0) ask.step({ kind: 'modifier', label: 'minimum', by: raised, sources: ['at least 1 a die'] });
  return { faces: [...top.map(() => 0), ...rolled], worths };
}

/** Rolls and records the lasting dice of the levels from `first` up. What the GM overrules is kept as extra hit points. */
export function gainHitDice(play: Play, id: number, first: number): void {
  if (isMinion(play.fighter(id))) return;
  const { faces, worths } = rollHitDice(play, id, first);
  const gained = play.ask.equals('hit points', sumOf(worths), { named: true });
  const { sheet } = play.fighter(id);
  const held = rowsIn(sheet, 'hitDice');
  const earlier = Array.from({ length: first - 1 }, (_unused, at) => held[at] ?? { face: 0 });
  const hitDice = [...earlier, ...faces.map((face) => ({ face })), ...held.slice(first - 1 + faces.length)];
  play.setSheet(id, { hitDice });
  const recorded = sumOf(lastingDice(play.fighter(id), play.scene.options).slice(first - 1));
  play.setSheet(id, { extraHp: numberIn(sheet, 'extraHp') + gained - recorded });
}

/** A pool that is written on the sheet keeps a die for each level. A new one raises nobody who has lost the rest. */
export function followLevel(play: Play, before: Character): void {
  const character = play.fighter(before.id);
  const pool = rowsIn(character.sheet, 'pool');
  if (pool.length === 0 || levelOf(character) === levelOf(before)) return;
  const lost = pool.every((die) => die.lost === true);
  const dice = lastingDice(character, play.scene.options);
  play.setSheet(before.id, { pool: dice.map((value, at) => pool[at] ?? { value, lost }) });
}

/** Whoever is down rolls nothing: a new fight does not raise them. */
export function rollForEncounter(play: Play, id: number): void {
  const { ask, scene } = play;
  const character = play.fighter(id);
  if (scene.options.hitPoints === 'once' || isMinion(character) || play.isOut(id)) return;
  const line = ask.line('roll', `${character.name}’s hit dice for this encounter`);
  const { worths } = rollHitDice(play, id, 1);
  if (scene.options.hitPoints === 'separate') {
    play.setSheet(id, { pool: worths.map((value) => ({ value, lost: false })) });
    line.text = `${character.name} has hit dice of ${worths.map(numeral).join(', ')}`;
    return;
  }
  const extra = numberIn(character.sheet, 'extraHp');
  const sum = sumOf(worths) + (extra === 0 ? 0 : ask.plus('extra', extra));
  const hp = Math.max(1, ask.equals(`hit points ${id}`, sum, { atLeast: 1 }));
  play.setSheet(id, { encounterHp: hp });
  const most = maximumOf(character, 'hp', hp);
  play.update(id, { tracks: { ...character.tracks, hp: most } });
  line.text = `${character.name} has ${most} HP for this encounter`;
}

/** Whoever has lost every die stays down until they rest. */
export function endEncounter(play: Play, id: number): void {
  const character = play.fighter(id);
  if (numberIn(character.sheet, 'encounterHp') > 0) {
    play.ask.line('time', `${character.name}’s hit points for the encounter lapse`);
    play.reshape(id, { sheet: { ...character.sheet, encounterHp: 0 } });
  }
  if (!play.isOut(id) && rowsIn(character.sheet, 'pool').length > 0) play.setSheet(id, { pool: [] });
}
