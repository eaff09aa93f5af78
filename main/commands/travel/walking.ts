import { cellName } from '../../../shared/cell-names.ts';
import { Refusal } from '../../../shared/failure.ts';
import { sameCell } from '../../../shared/grid.ts';
import type { Cell } from '../../../shared/map.ts';
import { goingOf, STOPS, type Stop } from '../../../shared/travel.ts';
import { partyIdIn, partyIn, type CellRow, type MapRow } from '../../campaign/records.ts';
import { nextDusk } from '../../world/clock.ts';
import type { Land } from '../../world/land.ts';
import { haltsAtNight, legSeconds } from '../../world/legs.ts';
import type { Changing, Reading } from '../context.ts';
import { ofParty } from '../parties/finding.ts';
import { partyTime, timeStep } from '../parties/time.ts';
import { checkOnArrival } from '../play/checks.ts';
import { letEncounterPass } from '../play/meeting.ts';
import { marchIn, putParty, updateMarch } from '../play/party.ts';
import { requireCell } from '../play/places.ts';
import { spendUntil, spendUntilDue } from '../play/rules.ts';
import { useSuppliesOnLeg } from '../supplies/running-down.ts';
import { conditionsOn, openTitleOf, requireWhereabouts, titleOf } from './conditions.ts';
import { keepCourse } from './straying.ts';
import { landOf, legsBetween } from './terrain.ts';

type Begun = { meant: Cell; target: CellRow; done: number; seconds: number };

const NIGHTFALL: Stop = { kind: 'nightfall', text: 'Night falls.' };

const now = ({ records }: Reading): number => partyTime(records);
const bare = ({ col, row }: Cell): Cell => ({ col, row });

/** Takes up a leg, or the rest of one that was broken off, and logs what it will take. */
function beginLeg(context: Changing, map: MapRow, land: Land, from: Cell, meant: Cell): Begun {
  const { leg } = marchIn(context);
  const resumed = leg && sameCell(leg.meant, meant) && land.footing(from, leg.to) ? leg : null;
  const to = resumed?.to ?? keepCourse(context, map, land, from, meant);
  const target = requireCell(context, { mapId: map.id, ...bare(to) });
  const footing = land.footing(from, to) ?? { name: target.terrain, percent: 100, diagonal: 100 };
  const done = resumed?.done ?? 0;
  const line = context.ask.line(
    'travel',
    ofParty(context.records, `${resumed ? 'On to' : 'To'} ${openTitleOf(map, target)}`),
  );
  if (!sameCell(to, meant)) line.secret = true;
  const seconds = legSeconds(conditionsOn(context, map), footing, done, context.ask);
  return { meant: bare(meant), target, done, seconds };
}

function arrive(context: Changing, { meant, target }: Begun): void {
  putParty(context, target);
  if (!sameCell(meant, target)) updateMarch(context, { mistaken: meant });
}

/** One step, which nothing breaks off. */
export function step(context: Changing, to: CellRow): void {
  const { map, cell } = requireWhereabouts(context);
  const land = landOf(context.records, map);
  if (!land.footing(cell, to)) {
    context.ask.forbid(`${cellName(map.naming, to)} is ${to.terrain || 'bare ground'}, which is impassable.`);
  }
  letEncounterPass(context);
  const begun = beginLeg(context, map, land, cell, to);
  arrive(context, begun);
  const start = now(context);
  context.ask.step(timeStep(context.records, start, start + begun.seconds));
  spendUntil(context, start + begun.seconds);
  useSuppliesOnLeg(context, map);
  checkOnArrival(context, begun.target, begun.seconds);
}

function isKeyed({ records }: Reading, map: MapRow, cell: CellRow): boolean {
  const { haltsAt } = goingOf(map);
  if (haltsAt === 'none') return false;
  if (cell.label || cell.secret || cell.features.length > 0 || (haltsAt === 'written' && cell.notes)) return true;
  const isWaiting = ({ encounterId }: { encounterId: number }): boolean =>
    records.preparedEncounters.get(encounterId)?.met === false;
  return (
    records.maps.count({ parentCellId: cell.id }) > 0 || records.preparedCells.all({ cellId: cell.id }).some(isWaiting)
  );
}

/** Walks a leg as far as the night and what falls due allow. Gives every reason to go no further. */
function walkLeg(context: Changing, map: MapRow, begun: Begun, destination: Cell): Stop[] {
  const { records } = context;
  const { meant, target, done, seconds } = begun;
  const conditions = conditionsOn(context, map);
  const start = now(context);
  const dusk = haltsAtNight(conditions) ? nextDusk(conditions.day, start) : Infinity;
  const due = spendUntilDue(context, Math.min(start + seconds, dusk));
  const walked = now(context) - start;
  const stops: Stop[] = [];
  if (due !== null) stops.push({ kind: 'event', text: `Due now: ${due}` });
  if (now(context) >= dusk) stops.push(NIGHTFALL);
  const isFighting = records.fights.count() > 0;
  if (isFighting) stops.push({ kind: 'encounter', text: 'A fight breaks out.' });
  if (walked < seconds) {
    updateMarch(context, { leg: { meant, to: bare(target), done: done + ((1 - done) * walked) / seconds } });
    return stops.length > 0 ? stops : [{ kind: 'event', text: 'Something falls due.' }];
  }

  // What fell due just now may have brought an encounter of its own.
  const brought = due === null ? null : partyIn(records).encounter;
  arrive(context, begun);
  useSuppliesOnLeg(context, map);
  if (brought?.status === 'open') records.parties.update(partyIdIn(records), { encounter: brought });
  else if (!isFighting && checkOnArrival(context, target, seconds))
    stops.push({ kind: 'encounter', text: 'An encounter.' });
  if (!sameCell(meant, target)) {
    stops.push({ kind: 'lost', text: `Lost: the party takes this for ${cellName(map.naming, meant)}.` });
  }
  if (sameCell(target, destination)) stops.push({ kind: 'arrived', text: `Arrived at ${titleOf(map, target)}.` });
  else if (isKeyed(context, map, target))
    stops.push({ kind: 'place', text: `A keyed place: ${titleOf(map, target)}.` });
  return stops;
}

/** These give away no hidden event, concealed place or wrong turn. */
const LOGGED: Record<Stop['kind'], string> = {
  encounter: 'for an encounter',
  event: 'as something falls due',
  lost: 'to look around',
  arrived: 'at its journey’s end',
  place: 'to look around',
  nightfall: 'at nightfall',
};

/** Walks the quickest route until something happens. Gives the reasons for stopping, the weightiest first. */
export function journey(context: Changing, destination: CellRow): Stop[] {
  const { records, ask } = context;
  const { map, cell } = requireWhereabouts(context);
  const land = landOf(records, map);
  const legs = legsBetween(map, land, cell, destination, marchIn(context).leg);
  if (typeof legs === 'string') throw new Refusal('forbidden', legs, { field: 'to' });

  letEncounterPass(context);
  const start = now(context);
  const { id, stay } = partyIn(records);
  records.parties.update(id, { checked: null, encounter: null, stay: { ...stay, unfinished: null } });
  updateMarch(context, { destination: { mapId: map.id, ...bare(destination) } });
  let stops: Stop[] = [];
  for (const [index, { to }] of legs.entries()) {
    stops = walkLeg(context, map, beginLeg(context, map, land, legs[index - 1]?.to ?? cell, to), destination);
    if (stops.length > 0) break;
  }
  stops.sort((a, b) => STOPS.indexOf(a.kind) - STOPS.indexOf(b.kind));

  const time = now(context);
  updateMarch(context, { halt: { time, stops } });
  const { leg, mistaken } = marchIn(context);
  const at = cellName(map.naming, requireWhereabouts(context).cell);
  const where = leg ? `between ${at} and ${cellName(map.naming, leg.to)}` : `in ${at}`;
  const line = ask.line('travel', ofParty(records, `The party stops ${where}, ${LOGGED[stops[0]?.kind ?? 'arrived']}`));
  if (leg ? !sameCell(leg.to, leg.meant) : mistaken) line.secret = true;
  ask.step(timeStep(records, start, time));
  return stops;
}
