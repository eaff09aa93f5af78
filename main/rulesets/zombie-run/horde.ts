import type { Character } from '../../../shared/character.ts';
import type { Row, Values } from '../../../shared/ruleset.ts';
import type { Play } from '../../engine/play.ts';
import { remembered } from '../../engine/remembered.ts';
import { hasCondition, type Fighter, type Scene } from '../../engine/scene.ts';
import { numberIn, rowsIn, textIn } from '../../engine/values.ts';
import { CLOSE, rangeId, rangeOf, SHORT } from './ranges.ts';
import { isUp, isZombie, out } from './sheet.ts';
import type { State } from './state.ts';

export const NOBODY = 0;

/** A row of a horde's sheet. `prey` is the survivor whom it is around, and `steps` its turns toward the next range. */
export type Zombie = {
  horde: number;
  at: number;
  name: string;
  range: number;
  wounds: number;
  toughness: number;
  topples: boolean;
  down: boolean;
  prey: number;
  steps: number;
};

export function newRow(name: string, breed: Values, range: number): Row {
  const nature = { toughness: numberIn(breed, 'toughness'), topples: breed.topples === true };
  return { name, range: rangeId(range), wounds: 0, ...nature, down: false, prey: NOBODY, steps: 0 };
}

export function rowsOfHorde({ sheet }: Character): Row[] {
  return rowsIn(sheet, 'zombies');
}

function isPrey(other: Fighter, horde: Fighter, options: Values): boolean {
  return other.side !== horde.side && isUp(other, options);
}

export function preyOf({ fighters, options }: Scene<State>, horde: Fighter): Fighter[] {
  return fighters.filter((other) => isPrey(other, horde, options));
}

const asWritten = remembered((horde: Fighter): Zombie[] =>
  rowsOfHorde(horde).map((row, at) => {
    const range = rangeOf(row.range);
    return {
      horde: horde.id,
      at,
      name: textIn(row, 'name') || 'Zombie',
      range,
      wounds: numberIn(row, 'wounds'),
      toughness: numberIn(row, 'toughness'),
      topples: row.topples === true,
      down: row.down === true,
      prey: range === CLOSE ? numberIn(row, 'prey') : NOBODY,
      steps: numberIn(row, 'steps'),
    };
  }),
);

/** A zombie whose prey has fallen, left or changed sides is around nobody. */
export function zombiesOf({ fighters, options }: Scene<State>, horde: Fighter): Zombie[] {
  if (!isZombie(horde) || out(horde, options) !== null) return [];
  const isHeld = ({ prey }: Zombie): boolean =>
    prey === NOBODY || fighters.some((other) => other.id === prey && isPrey(other, horde, options));
  return asWritten(horde).map((zombie) => (isHeld(zombie) ? zombie : { ...zombie, prey: NOBODY }));
}

export function zombiesIn(scene: Scene<State>): Zombie[] {
  let zombies: Zombie[] = [];
  for (const fighter of scene.fighters) if (isZombie(fighter)) zombies = zombies.concat(zombiesOf(scene, fighter));
  return zombies;
}

export function around(scene: Scene<State>, id: number): Zombie[] {
  return zombiesIn(scene).filter(({ prey }) => prey === id);
}

export function bitersOf(scene: Scene<State>, id: number): Zombie[] {
  return around(scene, id).filter(({ down }) => !down);
}

export function crawls({ wounds, toughness }: Zombie): boolean {
  return toughness > 0 && wounds >= toughness;
}

/** Close means at one's own throat: a zombie on a comrade is at short range. */
export function rangeFrom({ id }: Fighter, { range, prey }: Zombie): number {
  return prey === NOBODY || prey === id ? range : SHORT;
}

/** Writes a horde's rows, and keeps its track at their number. */
export function setRows(play: Play<State>, id: number, rows: Row[], slain = 0): void {
  const { sheet, tracks } = play.fighter(id);
  play.update(id, {
    sheet: { ...sheet, zombies: rows, slain: Math.max(0, numberIn(sheet, 'slain') + slain) },
    tracks: { ...tracks, zombies: rows.length },
  });
}

export function save(play: Play<State>, zombies: Zombie[]): void {
  for (const id of new Set(zombies.map(({ horde }) => horde))) {
    const rows = [...rowsOfHorde(play.fighter(id))];
    for (const { horde, at, name, wounds, toughness, topples, down, prey, steps, range } of zombies)
      if (horde === id) rows[at] = { name, wounds, toughness, topples, down, prey, steps, range: rangeId(range) };
    setRows(play, id, rows);
  }
}

export function destroy(play: Play<State>, { horde, at }: Zombie): void {
  const rows = rowsOfHorde(play.fighter(horde));
  setRows(play, horde, rows.toSpliced(at, 1), 1);
  play.ask.step({ kind: 'changed', label: 'Zombies', from: rows.length, to: rows.length - 1 });
}

/** Each zombie at close range that is around nobody takes whoever has the fewest, and a runner last of all. */
export function closeIn(play: Play<State>): void {
  const { scene } = play;
  const zombies = zombiesIn(scene);
  const loose = zombies.filter(({ range, prey }) => range === CLOSE && prey === NOBODY);
  if (loose.length === 0) return;
  const crowds = new Map<number, number>();
  const crowdOf = ({ id }: Fighter): number => crowds.get(id) ?? 0;
  const runs = (fighter: Fighter): number => Number(hasCondition(fighter, 'fleeing'));
  for (const { prey } of zombies) crowds.set(prey, (crowds.get(prey) ?? 0) + 1);
  const placed = loose.flatMap((zombie) => {
    const [prey] = preyOf(scene, play.fighter(zombie.horde)).sort(
      (a, b) => runs(a) - runs(b) || crowdOf(a) - crowdOf(b),
    );
    if (!prey) return [];
    crowds.set(prey.id, crowdOf(prey) + 1);
    return { ...zombie, prey: prey.id };
  });
  save(play, placed);
}

/** Whoever outruns the zombies around them leaves those at short range. Returns how many they were. */
export function shakeOff(play: Play<State>, id: number): number {
  const left = around(play.scene, id).map((zombie) => ({ ...zombie, range: SHORT, prey: NOBODY, steps: 0 }));
  save(play, left);
  return left.length;
}
