import type { Field } from '../../../shared/ruleset.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import type { Fighter, Move, Scene } from '../../engine/scene.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { aimer, attackInputs, canReach, foesInReachFirst, foesOf, splitPool, wordZombie } from './aim.ts';
import { kill } from './harm.ts';
import { destroy, NOBODY, rangeFrom, save, type Zombie } from './horde.ts';
import { MODIFIER } from './info.ts';
import { asBlow, luckInput, poolOf, rollPool, Wager, wordBotch } from './pools.ts';
import { CLOSE, rangeId, SHORT } from './ranges.ts';
import { isAlive, isUp, whyHelpless } from './sheet.ts';
import { closeTurn, type State } from './state.ts';

/** Melee and thrown weapons differ only in these. `kind` is that of the items. */
type Style = { kind: 'melee' | 'thrown'; attribute: string; fallback: string };
type Blow = { actor: Fighter; style: Style; weapon: string; dice: number; wager: Wager };

const inReach = (range: number): boolean => range <= SHORT;

function whyTooFar(scene: Scene<State>, actor: Fighter): string | null {
  const near = foesOf(scene, actor).some((foe) => canReach(scene, actor, foe, inReach));
  return near ? null : 'No zombie is at close or short range.';
}

function weaponInput({ items }: Fighter, { kind, fallback }: Style): Field[] {
  const weapons = items.filter((item) => item.kind === kind && item.count > 0);
  const names = new Set([...weapons.map(({ name }) => name), fallback]);
  const usual = weapons.find(({ equipped }) => equipped) ?? weapons[0];
  const options = [...names].map((name) => ({ id: name, label: name }));
  return [{ id: 'weapon', label: 'Weapon', kind: 'choice', default: usual?.name ?? fallback, options }];
}

function letFly(play: Play<State>, { actor, weapon }: Blow): void {
  const { items } = play.fighter(actor.id);
  const thrown = items.find(({ kind, name, count }) => kind === 'thrown' && name === weapon && count > 0);
  if (!thrown) return;
  play.update(actor.id, { items: items.map((item) => (item === thrown ? { ...item, count: item.count - 1 } : item)) });
  play.ask.step({ kind: 'changed', label: weapon, from: thrown.count, to: thrown.count - 1 });
}

/** One attack, on the open line. */
function swing(play: Play<State>, blow: Blow, target: Fighter, zombie: Zombie | undefined): void {
  const { ask } = play;
  const { actor, style, weapon, dice, wager } = blow;
  const line = ask.lines.at(-1);
  const outcome = rollPool(play, actor, { key: 'attack', label: `${weapon}, to hit`, dice, read: asBlow }, wager);
  const hit = ask.verdict('hit', outcome.successes > 0, { needs: 'a success', yes: 'a hit', no: 'a miss' });
  const kills =
    hit && ask.verdict('kill', outcome.six, { needs: 'a 6', yes: 'a blow to the head', no: 'knocked down' });
  const deed = kills ? 'kills' : hit ? 'knocks down' : 'misses';
  const text = `${actor.name} ${deed} ${zombie ? wordZombie(zombie) : target.name}${wordBotch(ask, outcome)} (${weapon})`;
  if (line) line.text = text;
  if (style.kind === 'thrown') letFly(play, blow);

  if (zombie && kills) {
    destroy(play, zombie);
  } else if (zombie) {
    const met = style.kind === 'melee' && zombie.prey === NOBODY && { range: CLOSE, prey: actor.id, steps: 0 };
    if (met) ask.step({ kind: 'note', text: `it is around ${actor.name} now` });
    save(play, [{ ...zombie, ...met, down: zombie.down || hit }]);
  } else if (kills) {
    kill(play, target.id, 'of a blow to the head');
  } else if (hit) {
    play.addCondition(target.id, 'down', 1);
  }
}

function attack(play: Play<State>, { actor: id, target: targetId, inputs }: Move, style: Style): void {
  const { ask } = play;
  const [actor, target] = [play.fighter(id), play.fighter(targetId)];
  const allowed = ask.wasAllowed(whyTooFar(play.scene, actor));
  const weapon = textIn(inputs, 'weapon');
  const opening = ask.line('action', `${actor.name} attacks`);
  const held = actor.items.find(({ kind, name }) => kind === 'thrown' && kind === style.kind && name === weapon);
  if (held && held.count < numberIn(inputs, 'attacks')) ask.forbid(`${actor.name} has only ${held.count} to throw.`);
  const wager = new Wager(ask, actor, textIn(inputs, 'luck'));
  const pool = poolOf(ask, actor, style.attribute, 'fighting', numberIn(inputs, 'modifier'));
  const shares = splitPool(ask, actor, pool, numberIn(actor.sheet, style.attribute), inputs);
  if (shares.length > 1) opening.text = `${actor.name} splits the pool ${shares.join(' + ')}`;

  const aim = aimer(play.scene, actor, target, inputs);
  for (const [at, dice] of shares.entries()) {
    const zombie = aim(play.scene, inReach);
    if (!zombie && !isAlive(play.fighter(target.id))) {
      if (at > 0) ask.line('action', `${actor.name} has no target left in reach`);
      else if (shares.length === 1) opening.text = `${actor.name} has nothing to attack`;
      break;
    }
    if (shares.length > 1) ask.line('action', `${actor.name} attacks`);
    const range = zombie ? rangeFrom(actor, zombie) : CLOSE;
    if (!inReach(range) && !allowed) ask.forbid(`That zombie is at ${rangeId(range)} range, out of reach.`);
    swing(play, { actor, style, weapon, dice, wager }, target, zombie);
  }
  closeTurn(play, id);
}

function attackOf(style: Style): Omit<Action<State>, 'id' | 'label' | 'text'> {
  return {
    tactic: 'attack',
    when: ['turn'],
    offered: ({ options }, actor) => isUp(actor, options),
    inputs: (scene, actor) => [
      ...weaponInput(actor, style),
      ...attackInputs(scene, actor),
      MODIFIER,
      ...luckInput(actor),
    ],
    targets: (scene, actor) => foesInReachFirst(scene, actor, inReach),
    blocked: (scene, actor) => whyHelpless(actor) ?? whyTooFar(scene, actor),
    run: (play, move) => attack(play, move, style),
  };
}

export const strike: Action<State> = {
  id: 'strike',
  label: 'Strike',
  text: 'A 6 kills. Any other hit knocks down for the round.',
  ...attackOf({ kind: 'melee', attribute: 'physique', fallback: 'Bare hands' }),
};

export const hurl: Action<State> = {
  id: 'throw',
  label: 'Throw',
  text: 'Coordination + Fighting. A 6 kills, and any other hit knocks down for the round.',
  group: 'Fighting',
  ...attackOf({ kind: 'thrown', attribute: 'coordination', fallback: 'Whatever is to hand' }),
};
