import { cellName } from '../../../shared/cell-names.ts';
import { plainDie } from '../../../shared/dice.ts';
import { neighboursOf, sameCell } from '../../../shared/grid.ts';
import type { Cell } from '../../../shared/map.ts';
import { chanceAstray, type Pace } from '../../../shared/travel.ts';
import type { MapRow } from '../../campaign/records.ts';
import { GM, total } from '../../engine/ask.ts';
import type { Land } from '../../world/land.ts';
import type { Changing } from '../context.ts';
import { marchIn } from '../play/party.ts';
import { isOpenCountry, wayfaringIn, weatherOn } from './conditions.ts';

const HASTE: Record<Pace, number> = { slow: -1, steady: 0, fast: 1 };

/** Where a party that sets out for `meant` really goes: there, or one cell to the left or the right of it. */
export function keepCourse(context: Changing, map: MapRow, land: Land, from: Cell, meant: Cell): Cell {
  const { lost } = wayfaringIn(context);
  if (!lost.on || !isOpenCountry(map) || land.isWay(from, meant)) return meant;
  const around = neighboursOf(map.grid, from);
  const heading = around.findIndex((cell) => sameCell(cell, meant));
  const sides = [around.at(heading - 1), around[(heading + 1) % around.length]].flatMap((cell) =>
    cell && land.footing(from, cell) ? cell : [],
  );
  const terrain = land.terrainAt(meant) ?? '';
  const { pace } = marchIn(context);
  const weather = weatherOn(context, map);
  const usual = chanceAstray(lost, terrain);
  const terms = [
    { label: `${pace} pace`, by: HASTE[pace] },
    { label: weather?.name.toLowerCase() ?? '', by: weather?.astray ?? 0 },
  ].filter(({ by }) => by !== 0);
  if (sides.length === 0 || terms.reduce((sum, { by }) => sum + by, usual) <= 0) return meant;

  const { ask } = context;
  const line = ask.line('check', 'Finding the way');
  let chance = ask.figure('chance', usual, [terrain || 'bare ground']);
  for (const { label, by } of terms) chance += ask.plus(label, by);
  if (terms.length > 0) chance = ask.equals('chance of straying', chance, { atLeast: 0 });
  const label = `Getting lost, ${chance} in ${lost.die}`;
  const rolled = ask.roll('lost', { label, owner: GM, dice: plainDie(lost.die), read: total, secret: true });
  const needs = chance === 1 ? '1' : `${chance} or less`;
  if (!ask.verdict('astray', rolled <= chance, { needs, yes: 'lost', no: 'on course' })) {
    line.text = 'Finding the way: on course';
    return meant;
  }
  const veer = { label: 'Which way they stray: 1 left, 2 right', caption: 'side', owner: GM, dice: 'd2', read: total };
  const to = sides[sides.length > 1 ? ask.roll('veer', veer) - 1 : 0] ?? meant;
  line.text = `Lost: the party makes for ${cellName(map.naming, meant)}, but strays toward ${cellName(map.naming, to)}`;
  return to;
}
