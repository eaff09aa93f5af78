import { counted } from '../../../shared/words.ts';
import { GM, total, type Reading } from '../../engine/ask.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { ownerOf, type Fighter, type Scene } from '../../engine/scene.ts';
import { numberIn } from '../../engine/values.ts';
import { constant } from './constants.ts';
import { infect, wound } from './harm.ts';
import { bitersOf, closeIn } from './horde.ts';
import { MODIFIER } from './info.ts';
import { shamble } from './moves.ts';
import { closePool, ofPool, pointsOf, poolDice, spendLuck, tally, type LuckTrack } from './pools.ts';
import { isAlive, isUp, isZombie } from './sheet.ts';
import { closeTurn, stateOf, type State } from './state.ts';

/** The wound for being within reach when the zombies' turn starts. */
export function claw(play: Play<State>): void {
  if (play.fight.state.clawed) return;
  play.setState({ clawed: true });
  closeIn(play);
  const wounds = constant(play.scene.options, 'claw_wounds');
  if (wounds === 0) return;
  for (const { id, name } of play.scene.fighters.filter((fighter) => bitersOf(play.scene, fighter.id).length > 0)) {
    play.ask.line('action', `${name} is clawed at by ${counted(bitersOf(play.scene, id).length, 'zombie')}`);
    wound(play, id, play.ask.figure('within reach', wounds));
  }
}

/** Zombies that act out of turn start their turn there and then. */
export function openTurn(play: Play<State>, id: number): void {
  if (play.scene.fight && isZombie(play.fighter(id))) claw(play);
}

function spends(play: Play<State>, prey: Fighter, track: LuckTrack, label: string, use: string): boolean {
  if (pointsOf(prey, track) === 0) return false;
  const options = [
    { id: 'keep', label: 'Keep the point' },
    { id: 'spend', label: use },
  ];
  if (play.ask.choose(`${track} ${prey.id}`, { label, options, default: 'keep' }) === 'keep') return false;
  spendLuck(play, prey.id, track);
  return true;
}

/** The 1s of a dodge that is good enough, which bad luck would leave lying. Null for one that falls short. */
type Dodge = Reading<number | null>;
const dodgesByThreat = new Map<number, Dodge>();

/** All failures read alike, so the odds of what follows a bite are worked out once for each threat. */
function dodging(threat: number): Dodge {
  const read: Dodge =
    dodgesByThreat.get(threat) ?? ofPool((thrown) => (thrown.total < threat ? null : tally(thrown).ones));
  dodgesByThreat.set(threat, read);
  return read;
}

/** Luck is asked about only where it could change the result. Against one success, a 5 is as good as a 6. */
function dodges(play: Play<State>, prey: Fighter, threat: number): boolean {
  const { ask } = play;
  const dice = Math.min(100, ask.figure('Reaction', numberIn(prey.sheet, 'reaction')));
  if (dice < 1) return false;
  const key = `dodge ${prey.id}`;
  const request = { label: `${prey.name} dodges`, caption: 'dodge', owner: ownerOf(prey), read: dodging(threat) };
  const question = `${prey.name} needs ${threat} successes to dodge. Spend Luck?`;
  const lucky = threat > 1 && spends(play, prey, 'luck', question, 'Count 5s as 6s');
  const ones = ask.roll(key, { ...request, dice: poolDice(dice, { lucky }) });
  if (ones === null) return false;

  const spoil = `${prey.name} would dodge the bite. Spend their bad luck?`;
  if (!spends(play, prey, 'badLuck', spoil, 'Force a re-roll')) return true;
  const again = { ...request, caption: 're-rolled', dice: poolDice(dice - ones) };
  return ones < dice && ask.roll(`${key} again`, again) !== null;
}

function snap(play: Play<State>, prey: Fighter, modifier: number): void {
  const { ask } = play;
  const { id, name } = prey;
  const line = ask.line('action', `The zombies bite at ${name}`);
  const crowd = ask.figure('zombies', bitersOf(play.scene, id).length);
  const dice = modifier === 0 ? Math.min(crowd, 1000) : closePool(ask, crowd, modifier);
  play.setState({ snapped: [...play.fight.state.snapped, id] });
  const request = { label: `The zombies bite at ${name}`, owner: GM, dice: poolDice(dice), read: total };
  const threat = dice > 0 ? ask.roll(`bite ${id}`, request) : 0;
  if (threat === 0) ask.step({ kind: 'skipped', label: 'dodge', because: 'nothing to beat' });
  const dodged = threat === 0 || dodges(play, prey, threat);
  const words = { needs: counted(threat, 'success', 'successes'), yes: 'unbitten', no: 'bitten' };
  if (ask.verdict(`unbitten ${id}`, dodged, words)) {
    line.text = `${name} is not bitten`;
    return;
  }

  const sides = constant(play.scene.options, 'bite_die');
  const die = { label: 'Bite wounds', caption: 'bite', owner: GM, dice: `d${sides}`, read: total };
  const wounds = Math.max(0, ask.equals(`bitten for ${id}`, ask.roll(`wounds ${id}`, die)));
  line.text = `${name} is bitten for ${counted(wounds, 'wound')}`;
  wound(play, id, wounds);
  if (isAlive(prey)) infect(play, id);
}

function yetToBite(scene: Scene<State>): Fighter[] {
  const { snapped } = stateOf(scene);
  return scene.fighters.filter(
    (fighter) =>
      isUp(fighter, scene.options) && !snapped.includes(fighter.id) && bitersOf(scene, fighter.id).length > 0,
  );
}

export const swarm: Action<State> = {
  id: 'swarm',
  label: 'Bite and shamble',
  text: 'Those around a survivor bite, with a die each. The rest shamble nearer.',
  tactic: 'attack',
  when: ['turn'],
  offered: (_scene, actor) => isZombie(actor),
  inputs: () => [MODIFIER],
  run(play, { actor, inputs }) {
    openTurn(play, actor);
    const told = play.ask.lines.length;
    for (const prey of yetToBite(play.scene)) snap(play, prey, numberIn(inputs, 'modifier'));
    shamble(play);
    if (play.ask.lines.length === told) play.ask.line('action', 'The zombies can do no more this round');
    closeTurn(play, actor);
  },
};

export const bite: Action<State> = {
  id: 'bite',
  label: 'Bite',
  text: 'Only those around one survivor bite. The zombies’ turn goes on.',
  tactic: 'other',
  when: ['turn'],
  offered: (_scene, actor) => isZombie(actor),
  inputs: () => [MODIFIER],
  targets: yetToBite,
  run(play, { actor, target, inputs }) {
    openTurn(play, actor);
    snap(play, play.fighter(target), numberIn(inputs, 'modifier'));
  },
};
