import { HOUR } from '../../../shared/calendar.ts';
import { counted } from '../../../shared/words.ts';
import { GM, total, type Reading } from '../../engine/ask.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import type { Fighter } from '../../engine/scene.ts';
import { summon, walkers } from './arrivals.ts';
import { crawls, save, type Zombie } from './horde.ts';
import { CLOSE } from './ranges.ts';
import { isAlive, isUp, withstands, woundsOf } from './sheet.ts';
import type { State } from './state.ts';

/** It may open a new log line, so call it last. */
export function wound(play: Play<State>, id: number, wounds: number): void {
  const { options } = play.scene;
  const victim = play.fighter(id);
  play.setTrack(id, 'wounds', woundsOf(victim) + Math.max(0, wounds));
  if (!isUp(victim, options) || isUp(play.fighter(id), options)) return;
  play.ask.line('fall', `${victim.name} is incapacitated, on reaching ${withstands(victim, options)} wounds`);
}

export function kill(play: Play<State>, id: number, how: string): void {
  play.addCondition(id, 'dead');
  play.ask.line('fall', `${play.fighter(id).name} dies ${how}`);
}

/** Returns the words for what became of it. */
export function woundZombie(play: Play<State>, zombie: Zombie, wounds: number): string {
  const { ask } = play;
  const request = { label: `Wounds that the ${zombie.name} withstands`, caption: 'falls at', owner: GM, dice: 'd6' };
  const toughness = zombie.toughness || ask.roll('toughness', { ...request, read: total });
  const hurt = { ...zombie, toughness, wounds: zombie.wounds + wounds, down: zombie.down || zombie.topples };
  ask.step({ kind: 'changed', label: `Wounds (of ${toughness})`, from: zombie.wounds, to: hurt.wounds });
  save(play, [hurt]);
  if (crawls(hurt) && !crawls(zombie)) return ', and it falls and crawls';
  return zombie.topples ? ', and it topples' : '';
}

const infectionTag = (id: number): string => `infection ${id}`;

function incubate(play: Play<State>, { id, name }: Fighter, hours: number): string {
  play.setSheet(id, { infection: 'infected' });
  play.effects.push({
    kind: 'schedule',
    tag: infectionTag(id),
    label: `${name} turns`,
    seconds: hours * HOUR,
    hidden: true,
    move: { actor: id, action: 'turn', inputs: {} },
  });
  return `${name} is infected, and turns in ${counted(hours, 'hour')}`;
}

/** A 4 is as clean as a 2. */
const asFate: Reading<number> = (thrown) => (thrown.total === 4 ? 2 : thrown.total);

function secretDie({ ask }: Play<State>, id: number, label: string, read = total): number {
  return ask.roll(`infection ${id}`, { label, owner: GM, dice: 'd6', read, secret: true });
}

/** What a bite leaves behind. All of it is secret, but for a death. */
export function infect(play: Play<State>, id: number): void {
  const victim = play.fighter(id);
  const { name, sheet } = victim;
  const line = play.ask.line('check', `${name} is ${sheet.infection === 'immune' ? 'immune' : 'infected already'}`);
  line.secret = true;
  if (sheet.infection === 'immune' || sheet.infection === 'infected') return;

  line.text = `${name} may be infected`;
  const certain = play.scene.options.infection === 'certain';
  const roll = certain
    ? secretDie(play, id, `Hours until ${name} turns`)
    : secretDie(play, id, `Is ${name} infected?`, asFate);
  if (certain || roll === 3 || roll === 5) {
    line.text = incubate(play, victim, roll);
  } else if (roll === 1) {
    line.text = `The bite is too much for ${name}`;
    kill(play, id, 'of shock');
  } else {
    line.text = `${name} is ${roll === 6 ? 'immune' : 'not infected'}`;
    if (roll === 6) play.setSheet(id, { infection: 'immune' });
  }
}

/** Starts or stops the timer, after the GM has changed the sheet's word on it. */
export function followInfection(play: Play<State>, before: Fighter): void {
  const now = play.fighter(before.id);
  if (now.sheet.infection === before.sheet.infection || now.role === 'template') return;
  if (now.sheet.infection === 'infected') {
    const line = play.ask.line('check', `${now.name} is infected`);
    line.text = incubate(play, now, secretDie(play, now.id, `Hours until ${now.name} turns`));
  } else {
    play.effects.push({ kind: 'cancel', tag: infectionTag(now.id) });
  }
}

export const turn: Action<State> = {
  id: 'turn',
  label: 'Turn',
  text: 'The infection has run its course.',
  tactic: 'other',
  when: [],
  run(play, { actor }) {
    const victim = play.fighter(actor);
    if (!isAlive(victim)) return;
    play.addCondition(actor, 'turned');
    play.ask.line('fall', `${victim.name} becomes a zombie`);
    if (play.scene.fight) summon(play, walkers(play, 1, CLOSE, `Dead ${victim.name}`));
  },
};
