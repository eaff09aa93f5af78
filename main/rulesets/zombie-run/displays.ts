import type { Display, Shortcut } from '../../../shared/display.ts';
import type { Values } from '../../../shared/ruleset.ts';
import type { Fighter, Scene } from '../../engine/scene.ts';
import { noiseDie } from './arrivals.ts';
import { gunsOf } from './guns.ts';
import { around, crawls, preyOf, zombiesOf, zombiesIn, type Zombie } from './horde.ts';
import { aroundId } from './moves.ts';
import { pointsOf } from './pools.ts';
import { CLOSE, FAR, RANGES } from './ranges.ts';
import { isUp, isZombie } from './sheet.ts';
import { stateOf, type State } from './state.ts';

function noteOn(zombies: Zombie[]): { note?: string } {
  const counts = {
    down: zombies.filter(({ down }) => down).length,
    crawling: zombies.filter(crawls).length,
    hurt: zombies.filter((zombie) => zombie.wounds > 0 && !crawls(zombie)).length,
  };
  const note = Object.entries(counts).flatMap(([word, count]) => (count > 0 ? `${count} ${word}` : []));
  return note.length > 0 ? { note: note.join(', ') } : {};
}

function hordeDisplays(scene: Scene<State>, horde: Fighter): Display[] {
  const zombies = zombiesIn(scene);
  const move = (label: string, hint: string, inputs: Values): Shortcut[] => [
    { label, hint, actor: horde.id, action: 'move', inputs },
  ];
  const byRange = RANGES.map(({ id: from, label }, range) => {
    const here = zombies.filter((zombie) => zombie.range === range);
    const nearer = range > CLOSE ? move('‹', `Move those at ${from} range nearer`, { from, to: 'nearer' }) : [];
    const farther = range < FAR ? move('›', `Move those at ${from} range farther`, { from, to: 'farther' }) : [];
    return { label, count: here.length, ...noteOn(here), buttons: here.length > 0 ? [...nearer, ...farther] : [] };
  });
  const hunted = new Set(scene.fighters.filter(isZombie).flatMap((other) => preyOf(scene, other)));
  const bySurvivor = [...hunted].map(({ id, name }) => {
    const here = around(scene, id);
    const fewer = move('−', `One zombie fewer around ${name}`, { from: aroundId(id), to: 'short', count: 1 });
    const more = move('+', `One zombie more around ${name}`, { to: aroundId(id), count: 1 });
    return { label: name, count: here.length, ...noteOn(here), buttons: here.length > 0 ? [...fewer, ...more] : more };
  });
  const buttons = [
    ...move('All nearer', 'Every zombie comes a range nearer', { to: 'nearer' }),
    ...move('All farther', 'The survivors fall back a range', { to: 'farther' }),
  ];
  return [
    { kind: 'bands', label: 'Zombies by range', bands: byRange, buttons },
    { kind: 'bands', label: 'Around each survivor', bands: bySurvivor },
  ];
}

export function displays(scene: Scene<State>): Display[] {
  const horde = scene.fighters.find((fighter) => zombiesOf(scene, fighter).length > 0);
  if (horde) return hordeDisplays(scene, horde);
  const [anyone] = scene.fighters;
  if (!anyone || !isHeard(scene)) return [];
  const buttons = [{ label: 'Draw zombies now', actor: anyone.id, action: 'draw' }];
  return [{ kind: 'facts', label: 'Noise', facts: [{ label: 'This round', value: 'Loud' }], buttons }];
}

export function isHeard(scene: Scene<State>): boolean {
  return stateOf(scene).noisy && scene.setting.noise === true;
}

export function tags(scene: Scene<State>, fighter: Fighter): string[] {
  if (isZombie(fighter)) return isHeard(scene) ? [`Noise: a ${noiseDie(scene.options)} more are coming`] : [];
  if (!isUp(fighter, scene.options)) return [];
  const [gun] = gunsOf(fighter);
  const [luck, badLuck] = [pointsOf(fighter, 'luck'), pointsOf(fighter, 'badLuck')];
  return [
    ...(gun ? [`${gun.name} ${gun.loaded}/${gun.clip}`] : []),
    ...(luck > 0 ? [`Luck ${luck}`] : []),
    ...(badLuck > 0 ? [`Bad luck ${badLuck}`] : []),
  ];
}
