import { Refusal } from '../../../shared/failure.ts';
import { asStanding, gathered, groupsWithout, UNARRANGED } from '../../engine/arranging.ts';
import type { Play } from '../../engine/play.ts';
import { nextIn } from '../../engine/rounds.ts';
import type { Arrangement, Fighter, Scene } from '../../engine/scene.ts';
import { wordSeveral } from './several.ts';
import { whoIsToAct } from './turns.ts';

/** Each of these changes the order of play, logs it, and returns the step's name. */

const idsOf = (fighters: Fighter[]): number[] => fighters.map(({ id }) => id);

const orderIn = ({ ruleset, scene }: Play): Fighter[] => ruleset.fight.order(scene);

/** Without what held in an earlier round, or of those who have left. */
export function arrangementIn({ fight, fighters }: Scene): Arrangement {
  const held = fight?.arranged ?? UNARRANGED;
  const round = fight?.round ?? 0;
  const here = new Set(idsOf(fighters));
  const groups = held.groups.map((group) => group.filter((id) => here.has(id))).filter(({ length }) => length > 1);
  return { ...held, groups, round, ...(held.round !== round && { now: [], paused: [] }) };
}

/** The scene as it would be, with the turn that has begun put off. */
function withPause(play: Play, change: Partial<Arrangement>): Scene {
  const held = arrangementIn(play.scene);
  const next = nextIn(play.ruleset, play.scene);
  // Where the GM picks who acts, the first may be part of the way through several actions.
  const begun = play.fight.turn ?? (next?.turn === null && !next.onward ? next.may[0]?.actor : undefined);
  const paused = begun === undefined ? held.paused : [...new Set([...held.paused, begun])];
  return { ...play.scene, fight: { ...play.fight, turn: null, arranged: { ...held, ...change, paused } } };
}

function rearrange(play: Play, change: Partial<Arrangement>, label: string): string {
  play.scene = withPause(play, change);
  play.ask.line('edit', label);
  return label;
}

function placed(order: number[], ids: number[], before: number | null): number[] {
  const rest = order.filter((id) => !ids.includes(id));
  return rest.toSpliced(
    before === null ? rest.length : rest.indexOf(before),
    0,
    ...order.filter((id) => ids.includes(id)),
  );
}

function withTheirGroups({ groups }: Arrangement, ids: number[]): number[] {
  return [...new Set(ids.flatMap((id) => groups.find((group) => group.includes(id)) ?? id))];
}

export function move(play: Play, chosen: Fighter[], before: Fighter | null): string {
  const { ruleset, scene, fight } = play;
  const held = arrangementIn(scene);
  const order = orderIn(play);
  const isWithinGroup = held.groups.some((group) => [...chosen, before].every((one) => one && group.includes(one.id)));
  const ids = isWithinGroup ? idsOf(chosen) : withTheirGroups(held, idsOf(chosen));
  // Nobody lands in the middle of another group.
  const anchors = before && (isWithinGroup ? [before.id] : withTheirGroups(held, [before.id]));
  const anchor = order.find(({ id }) => anchors?.includes(id)) ?? null;
  if (anchor && ids.includes(anchor.id)) throw new Refusal('invalid', `${anchor.name} cannot go before themselves.`);

  const own = ruleset.fight.order({ ...scene, fight: { ...fight, arranged: null } });
  const stands = ruleset.fight.ordering?.(scene) !== 'each round';
  const change = {
    now: placed(idsOf(order), ids, anchor?.id ?? null),
    ...(stands && { standing: placed(idsOf(asStanding(held, own)), ids, anchor?.id ?? null) }),
  };
  const names = wordSeveral(order.filter(({ id }) => ids.includes(id)));
  if (change.now.join() === idsOf(order).join())
    throw new Refusal('invalid', `That leaves ${names} in the same place.`);
  if (idsOf(ruleset.fight.order(withPause(play, change))).join() === idsOf(order).join())
    throw new Refusal(
      'forbidden',
      'That changes nothing: those who are still to act come first, and each round has a new order.',
    );
  return rearrange(play, change, `Move ${names} ${anchor ? `before ${anchor.name}` : 'to the end'}`);
}

/** Only the game can tell, so it is asked who would act if they stood first. */
function isStillToAct(play: Play, order: number[], id: number): boolean {
  const now = [id, ...order.filter((other) => other !== id)];
  return play.ruleset.fight.next(withPause(play, { now }))?.may[0]?.actor === id;
}

export function delay(play: Play, wanted: number | undefined, until: 'next' | 'last'): string {
  const { actor } = whoIsToAct(play);
  const { id, name } = wanted === undefined ? actor : play.fighter(wanted);
  const order = idsOf(orderIn(play));
  if (id !== actor.id && !isStillToAct(play, order, id))
    throw new Refusal('forbidden', `${name} has no turn to delay just now.`);
  const later = order.slice(order.indexOf(id) + 1);
  const awaited = (until === 'next' ? later : later.toReversed()).find((other) => isStillToAct(play, order, other));
  if (awaited === undefined) throw new Refusal('forbidden', `${name} has nobody to wait for just now.`);
  const now = placed(order, [id], order[order.indexOf(awaited) + 1] ?? null);
  return rearrange(play, { now }, `${name} delays until after ${play.fighter(awaited).name}`);
}

export function resetOrder(play: Play): string {
  const { standing, now } = arrangementIn(play.scene);
  if (standing.length + now.length === 0) throw new Refusal('forbidden', 'The order is the game’s own already.');
  return rearrange(play, { standing: [], now: [] }, 'Go back to the game’s order');
}

export function group(play: Play, chosen: Fighter[]): string {
  if (chosen.length < 2) throw new Refusal('invalid', 'A group needs at least two. Select another fighter.');
  if (new Set(chosen.map(({ side }) => side)).size > 1)
    throw new Refusal('invalid', 'A group is all of one side, and these are not.');
  const held = arrangementIn(play.scene);
  const ids = idsOf(chosen);
  const now = held.now.length > 0 ? idsOf(gathered(orderIn(play), [ids])) : [];
  return rearrange(play, { groups: [...groupsWithout(held, ids), ids], now }, `Group ${wordSeveral(chosen)}`);
}

export function ungroup(play: Play, chosen: Fighter[]): string {
  const held = arrangementIn(play.scene);
  const grouped = chosen.filter(({ id }) => held.groups.some((members) => members.includes(id)));
  if (grouped.length === 0) throw new Refusal('forbidden', `No group holds ${wordSeveral(chosen)}.`);
  return rearrange(play, { groups: groupsWithout(held, idsOf(grouped)) }, `Ungroup ${wordSeveral(grouped)}`);
}

/** Unlike the others, this logs nothing. To leave a group may change who is next, so the turn in hand is put off. */
export function changeSide(play: Play, id: number, side: string): void {
  const isGrouped = arrangementIn(play.scene).groups.some((members) => members.includes(id));
  if (isGrouped && play.fighter(id).side !== side) play.scene = withPause(play, {});
  play.setSide(id, side);
}
