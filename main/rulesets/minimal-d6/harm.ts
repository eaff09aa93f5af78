import type { Choice } from '../../../shared/ruleset.ts';
import { quoting } from '../../engine/constants.ts';
import { MODIFIER } from '../../engine/forms.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { areTogether, hasCondition, ownerOf, type Fighter, type Scene } from '../../engine/scene.ts';
import { textIn } from '../../engine/values.ts';
import { endEverything } from './afflictions.ts';
import { constant } from './constants.ts';
import { pointsIn } from './lists.ts';
import { spendPoints, whyNoMagic } from './magic.ts';
import { modifierOf, rollPlain } from './rolls.ts';
import { canBeHurt, equipped, hasSpecial, isStanding, knowsSpell, lostHp, out } from './sheet.ts';
import { closeEyes } from './stone.ts';
import type { State } from './turns.ts';

/** Takes HP, and returns whether that brought them to 0. */
export function takeHp(play: Play<State>, id: number, damage: number): boolean {
  const victim = play.fighter(id);
  const hp = Math.max(0, (victim.tracks.hp ?? 0) - Math.max(0, damage));
  play.setTrack(id, 'hp', hp);
  if (damage > 0 && play.removeCondition(id, 'asleep') && hp > 0) play.ask.step({ kind: 'note', text: 'wakes' });
  return hp === 0 && canBeHurt(victim);
}

/** Takes HP, and settles the fate of whoever it brings to 0. Call it last: that opens a new log line. */
export function wound(play: Play<State>, id: number, damage: number): void {
  if (!takeHp(play, id, damage)) return;
  const victim = play.fighter(id);
  if (victim.role === 'extra') {
    play.ask.line('fall', `${victim.name} falls`);
    endEverything(play, id);
  } else {
    rollForDeath(play, id);
  }
  closeEyes(play, victim);
}

/** Returns the HP that were restored. */
export function restore(play: Play<State>, id: number, healing: number, { named = false } = {}): number {
  const patient = play.fighter(id);
  const lost = lostHp(patient);
  if (lost < healing)
    play.ask.step({ kind: 'note', text: lost > 0 ? `only ${lost} to heal` : `${patient.name} is unhurt` });
  const restored = Math.max(0, Math.min(healing, lost));
  if (restored > 0) play.removeCondition(id, 'dead');
  play.setTrack(id, 'hp', (patient.tracks.hp ?? 0) + restored, { named });
  return restored;
}

/** Those on the healer's side whom healing can reach, the worst hurt first. */
export function patientsOf({ fighters }: Scene<State>, healer: Fighter): Fighter[] {
  return fighters
    .filter((other) => other.side === healer.side && !hasCondition(other, 'dead') && !hasCondition(other, 'stone'))
    .sort((a, b) => lostHp(b) - lostHp(a));
}

/** Whether a warding shield counts. Where the harm has a name that is the ward's, there is nothing to ask. */
export function isWarded({ ask }: Play<State>, target: Fighter, harm = ''): boolean {
  const ward = textIn(equipped(target, 'shield')?.values ?? {}, 'ward').trim();
  if (!ward) return false;
  if (ward.toLowerCase() === harm.toLowerCase()) return true;
  const options = [
    { id: 'no', label: 'The ward does not apply' },
    { id: 'yes', label: 'The ward applies' },
  ];
  const label = `${target.name}’s shield wards against ${ward}. Is this such an attack?`;
  return ask.choose(`ward? ${target.id}`, { label, options, default: 'no' }) === 'yes';
}

function helpFor(play: Play<State>, victim: Fighter): boolean {
  const { scene, ask } = play;
  if (hasCondition(victim, 'blessed')) {
    ask.step({ kind: 'note', text: 'blessed' });
    return true;
  }
  // Outside a fight, a scene may hold NPCs who are nowhere near.
  const isNear = (other: Fighter): boolean =>
    scene.fight ? other.side === victim.side : areTogether(scene, victim, other);
  const comrades = scene.fighters.filter((other) => isNear(other) && isStanding(other));
  if (comrades.length === 0) return false;
  const healers = comrades.filter(
    (other) => (knowsSpell(other, scene.options, 'heal') || hasSpecial(other, 'healer')) && !whyNoMagic(scene, other),
  );
  const text = `Costs 1 ${pointsIn(scene.options)}.`;
  const options: Choice[] = [
    { id: 'none', label: 'No help' },
    ...healers.map(({ id, name }) => ({ id: String(id), label: `${name} heals`, text })),
    { id: 'other', label: 'Other healing or a blessing' },
  ];
  const label = `${victim.name} is at 0 HP. Is there help for the death roll?`;
  const help = ask.choose(`help ${victim.id}`, { label, options, default: 'none' });
  const healer = healers.find(({ id }) => String(id) === help);
  if (healer) spendPoints(play, healer.id);
  return help !== 'none';
}

function rollForDeath(play: Play<State>, id: number, modifier = 0): void {
  const { ask } = play;
  const victim = play.fighter(id);
  const line = ask.line('fall', `${victim.name} is at death’s door`);
  const count = Number(play.scene.options.deathRoll === 'always') + Number(helpFor(play, victim));
  let lives = false;
  if (count === 0) {
    ask.step({ kind: 'skipped', label: 'death roll', because: 'it takes a blessing or healing' });
  } else {
    const dice = count === 1 ? 'd6' : '2d6kh1';
    const roll = rollPlain(ask, `death ${id}`, { label: 'Death roll', owner: ownerOf(victim), dice, modifier });
    const needs = constant(play.scene.options, 'death_target');
    lives = ask.verdict(`lives ${id}`, roll >= needs, { needs: String(needs), yes: 'lives', no: 'dies' });
  }
  line.text = `${victim.name} ${lives ? 'pulls through' : 'dies'}`;
  if (lives) return play.setTrack(id, 'hp', 1);
  endEverything(play, id);
  play.addCondition(id, 'dead');
}

export const deathRoll: Action<State> = {
  id: 'death-roll',
  label: 'Death roll',
  ...quoting((options) => ({
    text: `With ${constant(options, 'death_target')} or more on a d6 they pull through, at 1 HP.`,
  })),
  tactic: 'other',
  when: ['free', 'outside'],
  offered: (_scene, actor) => out(actor) === 'Down',
  inputs: () => [MODIFIER],
  run: (play, move) => rollForDeath(play, move.actor, modifierOf(move)),
};
