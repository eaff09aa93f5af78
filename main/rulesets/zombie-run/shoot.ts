import { counted } from '../../../shared/words.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import type { Fighter, Scene } from '../../engine/scene.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { aimer, attackInputs, canReach, foesInReachFirst, foesOf, splitPool, wordZombie } from './aim.ts';
import { discharge, gunChoices, takeUp } from './ammunition.ts';
import { rollDamage, type Shot } from './damage.ts';
import { modesOf, mostShots, whyEmpty, whyOutOfRange, type Gun } from './guns.ts';
import { kill, wound, woundZombie } from './harm.ts';
import { around, destroy, rangeFrom, type Zombie } from './horde.ts';
import { MODIFIER } from './info.ts';
import { asShot, luckInput, poolOf, rollPool, Wager, wordBotch } from './pools.ts';
import { CLOSE, rangeId, rangeOf, RANGES, SHORT } from './ranges.ts';
import { isAlive, isUp, isZombie, whyHelpless } from './sheet.ts';
import { closeTurn, type State } from './state.ts';

const reachOf = (gun: Gun | undefined) => (range: number) => gun !== undefined && !whyOutOfRange(gun, range);

const wordNoneInRange = (gun: Gun): string => `No zombie is in range of the ${gun.name}.`;

function whyIdle(scene: Scene<State>, actor: Fighter, gun: Gun): string | null {
  const inRange = foesOf(scene, actor).some((foe) => canReach(scene, actor, foe, reachOf(gun)));
  return whyEmpty(gun) ?? (inRange ? null : wordNoneInRange(gun));
}

/** The gun in hand, unless only another can fire. */
function readiest(scene: Scene<State>, actor: Fighter): Gun | undefined {
  const guns = modesOf(actor);
  return guns.find((gun) => !whyIdle(scene, actor, gun)) ?? guns[0];
}

function askRange({ ask }: Play<State>, gun: Gun, target: Fighter): number {
  const usual = [SHORT, CLOSE, gun.nearest].find(reachOf(gun)) ?? gun.nearest;
  return rangeOf(
    ask.choose('range', { label: `How far off is ${target.name}?`, options: RANGES, default: rangeId(usual) }),
  );
}

/** The lowest face that hits. */
function needsOf(play: Play<State>, { actor, gun, range }: Shot): number {
  if (gun.ammo !== 'calibre') return 5;
  const safe = range !== CLOSE && around(play.scene, actor.id).length === 0;
  const words = { needs: 'no foe at close range', yes: '4s hit too', no: '4s do not hit' };
  return play.ask.verdict('out of danger', safe, words) ? 4 : 5;
}

/** One attack, on the open line. Returns the gun as it then is. */
function fire(play: Play<State>, shot: Shot, dice: number, target: Fighter, zombie: Zombie | undefined): Gun {
  const { ask } = play;
  const { actor, gun, range, wager } = shot;
  const line = ask.lines.at(-1);
  const roll = { key: 'attack', label: `${gun.name}, to hit`, dice, needs: needsOf(play, shot), read: asShot };
  const outcome = rollPool(play, actor, roll, wager);
  const hit = ask.verdict('hit', outcome.successes > 0, { needs: 'a success', yes: 'a hit', no: 'a miss' });
  const botch = wordBotch(ask, outcome);
  const { head, wounds } = hit ? rollDamage(play, shot) : { head: false, wounds: 0 };
  const after = discharge(play, actor.id, gun, range);

  let fate = '';
  if (zombie && head) destroy(play, zombie);
  else if (zombie && wounds > 0) fate = woundZombie(play, zombie, wounds);
  else if (head) kill(play, target.id, 'of a head shot');
  else if (wounds > 0) wound(play, target.id, wounds);

  const mark = zombie ? wordZombie(zombie) : target.name;
  const harm = wounds > 0 ? `for ${counted(wounds, 'wound')}` : 'to no effect';
  const deed = head ? `kills ${mark} with a head shot` : hit ? `hits ${mark} ${harm}${fate}` : `misses ${mark}`;
  if (line) line.text = `${actor.name} ${deed}${botch} (${gun.name}, ${rangeId(range)})`;
  return after;
}

function holdFire({ ask }: Play<State>, actor: Fighter, because: string | null): void {
  ask.line('action', `${actor.name} has no target left in range, and holds fire`);
  if (because) ask.step({ kind: 'note', text: because });
}

export const shoot: Action<State> = {
  id: 'shoot',
  label: 'Shoot',
  text: 'One success hits. A 6 for damage is a head shot.',
  tactic: 'attack',
  when: ['turn'],
  offered: ({ options }, actor) => isUp(actor, options) && modesOf(actor).length > 0,
  inputs: (scene, actor) => [
    {
      id: 'weapon',
      label: 'Weapon',
      kind: 'choice',
      default: readiest(scene, actor)?.id ?? '',
      options: gunChoices(modesOf(actor)),
    },
    ...attackInputs(scene, actor),
    MODIFIER,
    ...luckInput(actor, { damage: true }),
  ],
  targets: (scene, actor) => foesInReachFirst(scene, actor, reachOf(readiest(scene, actor))),
  blocked(scene, actor) {
    const gun = readiest(scene, actor);
    return whyHelpless(actor) ?? (gun ? whyIdle(scene, actor, gun) : null);
  },
  run(play, { actor: id, target: targetId, inputs }) {
    const { ask } = play;
    const [actor, target] = [play.fighter(id), play.fighter(targetId)];
    const picked = modesOf(actor).find((mode) => mode.id === inputs.weapon);
    if (!picked) return;
    const mayBeEmpty = ask.wasAllowed(whyEmpty(picked));
    const mayBeFar = ask.wasAllowed(wordNoneInRange(picked));

    let gun = takeUp(play, actor, picked);
    const opening = ask.line('action', `${actor.name} shoots`);
    const empty = whyEmpty(gun, numberIn(inputs, 'attacks'));
    if (empty && !mayBeEmpty) ask.forbid(empty);
    const wager = new Wager(ask, actor, textIn(inputs, 'luck'));
    const livingRange = isZombie(target) ? CLOSE : askRange(play, gun, target);
    const pool = poolOf(ask, actor, gun.attribute, 'shooting', numberIn(inputs, 'modifier'));
    const shares = splitPool(ask, actor, pool, mostShots(actor, gun), inputs);
    const split = shares.length > 1;
    if (split) opening.text = `${actor.name} splits the pool ${shares.join(' + ')}`;

    const aim = aimer(play.scene, actor, target, inputs);
    let range = livingRange;
    for (const [at, dice] of shares.entries()) {
      const zombie = aim(play.scene, reachOf(gun));
      if (!zombie && !isAlive(play.fighter(target.id))) {
        if (at > 0) holdFire(play, actor, whyOutOfRange(gun, range));
        else if (!split) opening.text = `${actor.name} has nothing to shoot at`;
        break;
      }
      if (zombie) range = rangeFrom(actor, zombie);
      if (split) ask.line('action', `${actor.name} shoots`);
      const far = whyOutOfRange(gun, range);
      if (far && !mayBeFar) ask.forbid(far);
      gun = fire(play, { actor, gun, range, split, wager }, dice, target, zombie);
    }
    closeTurn(play, id);
  },
};
