import type { Choice } from '../../../shared/ruleset.ts';
import { counted, listed } from '../../../shared/words.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import type { Scene } from '../../engine/scene.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { constant } from './constants.ts';
import { around, closeIn, crawls, NOBODY, preyOf, save, shakeOff, zombiesIn, type Zombie } from './horde.ts';
import { CLOSE, FAR, rangeId, rangeOf, RANGES } from './ranges.ts';
import { isUp, isZombie, outruns, speedOf, whyHelpless } from './sheet.ts';
import { closeTurn, type State } from './state.ts';

export function aroundId(id: number): string {
  return `around ${id}`;
}

export function wordPlace({ fighters }: Scene<State>, { range, prey }: Zombie): string {
  const survivor = fighters.find(({ id }) => id === prey);
  return survivor ? `around ${survivor.name}` : `at ${rangeId(range)}`;
}

/** Moves the zombies, lets those that arrive pick their prey, and notes where they all ended up. */
function relocate(play: Play<State>, moved: Zombie[]): void {
  save(play, moved);
  closeIn(play);
  if (!play.ask.logged) return;
  const places = zombiesIn(play.scene)
    .filter((zombie) => moved.some(({ horde, at }) => horde === zombie.horde && at === zombie.at))
    .sort((a, b) => a.range - b.range)
    .map((zombie) => wordPlace(play.scene, zombie));
  const counts = [...new Set(places)].map((place) => `${places.filter((other) => other === place).length} ${place}`);
  if (counts.length > 0) play.ask.step({ kind: 'note', text: `now ${listed(counts)}` });
}

/** Every zombie that is on its feet and around nobody comes on. A crawler takes twice as long. */
export function shamble(play: Play<State>): void {
  const crossing = Math.max(1, numberIn(play.scene.setting, 'crossing'));
  const moved = zombiesIn(play.scene)
    .filter(({ range, down }) => range > CLOSE && !down)
    .map((zombie) => {
      const crosses = zombie.steps + 1 >= crossing * (crawls(zombie) ? 2 : 1);
      return crosses ? { ...zombie, range: zombie.range - 1, steps: 0 } : { ...zombie, steps: zombie.steps + 1 };
    });
  if (moved.length === 0) return;
  const feet = counted(constant(play.scene.options, 'shamble_feet'), 'foot', 'feet');
  play.ask.line('action', `${counted(moved.length, 'zombie shambles', 'zombies shamble')} ${feet}`);
  relocate(play, moved);
}

function placesIn(scene: Scene<State>): Choice[] {
  const hunted = new Set(scene.fighters.filter(isZombie).flatMap((horde) => preyOf(scene, horde)));
  return [...RANGES, ...[...hunted].map(({ id, name }) => ({ id: aroundId(id), label: `Around ${name}` }))];
}

function isAt({ range, prey }: Zombie, place: string): boolean {
  return place === 'anywhere' || place === rangeId(range) || place === aroundId(prey);
}

/** Null where the zombie is there already, or can go no farther. */
function movedTo(play: Play<State>, zombie: Zombie, place: string): Zombie | null {
  const prey = preyOf(play.scene, play.fighter(zombie.horde)).find(({ id }) => aroundId(id) === place);
  if (prey) return prey.id === zombie.prey ? null : { ...zombie, range: CLOSE, prey: prey.id, steps: 0 };
  if (place.startsWith('around')) return null;
  const range = { nearer: zombie.range - 1, farther: zombie.range + 1 }[place] ?? rangeOf(place);
  return range < CLOSE || range > FAR || range === zombie.range ? null : { ...zombie, range, prey: NOBODY, steps: 0 };
}

export const moveHorde: Action<State> = {
  id: 'move',
  label: 'Move zombies',
  text: 'Puts zombies where the story has them. It takes nobody’s turn.',
  tactic: 'other',
  when: ['free'],
  offered: (_scene, actor) => isZombie(actor),
  inputs: (scene) => [
    {
      id: 'from',
      label: 'From',
      kind: 'choice',
      default: 'anywhere',
      options: [{ id: 'anywhere', label: 'Anywhere' }, ...placesIn(scene)],
    },
    {
      id: 'to',
      label: 'To',
      kind: 'choice',
      default: 'nearer',
      options: [
        { id: 'nearer', label: 'A range nearer' },
        { id: 'farther', label: 'A range farther' },
        ...placesIn(scene),
      ],
    },
    { id: 'count', label: 'How many', hint: '0 moves them all.', kind: 'number', default: 0, min: 0 },
  ],
  run(play, { inputs }) {
    const to = textIn(inputs, 'to');
    // Those that are around nobody go first, the nearest of them before the rest.
    const moved = zombiesIn(play.scene)
      .filter((zombie) => isAt(zombie, textIn(inputs, 'from')))
      .sort((a, b) => Number(a.prey !== NOBODY) - Number(b.prey !== NOBODY) || a.range - b.range)
      .flatMap((zombie) => movedTo(play, zombie, to) ?? [])
      .slice(0, numberIn(inputs, 'count') || undefined);
    const way = to === 'nearer' || to === 'farther' ? ` a range ${to}` : '';
    const text = `${counted(moved.length, 'zombie is', 'zombies are')} moved${way}`;
    play.ask.line('action', moved.length > 0 ? text : 'There is no zombie to move there');
    relocate(play, moved);
  },
};

export const breakAway: Action<State> = {
  id: 'break-away',
  label: 'Break away',
  text: 'Runs from the zombies around them, and leaves those at short range.',
  tactic: 'defend',
  when: ['turn'],
  offered: (scene, actor) => isUp(actor, scene.options) && around(scene, actor.id).length > 0,
  blocked({ options }, actor) {
    const slow = `At ${counted(speedOf(actor, options), 'foot', 'feet')} a round, ${actor.name} is no faster than a zombie.`;
    return whyHelpless(actor) ?? (outruns(actor, options) ? null : slow);
  },
  run(play, { actor }) {
    const runner = play.fighter(actor);
    const left = counted(shakeOff(play, actor), 'zombie');
    play.ask.line(
      'action',
      `${runner.name} runs ${counted(speedOf(runner, play.scene.options), 'foot', 'feet')}, and shakes off ${left}`,
    );
    closeTurn(play, actor);
  },
};
