import type { Character } from '../../../shared/character.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { Goods } from '../../../shared/things.ts';
import { duration, folded, freeName, listed } from '../../../shared/words.ts';
import { freshId, updateCampaign, type PartyRow, type Records } from '../../campaign/records.ts';
import { noteForRecap } from '../awards/deeds.ts';
import { membershipOf, presentIn, setMembership } from '../company/members.ts';
import type { Changing } from '../context.ts';
import { goodsOf, transfer } from '../things/holdings.ts';
import { membersOf, requireParty } from './finding.ts';
import { lagOf, setLag } from './time.ts';
import { placeOf } from './views.ts';

export function requireFreeName(records: Records, name: string, but?: number): void {
  if (records.parties.all().some((other) => other.id !== but && folded(other.name) === folded(name)))
    throw new Refusal('invalid', `There is a party called “${name}” already.`, { field: 'name' });
}

function nameAfter(records: Records, leader: Character): string {
  const taken = records.parties.all().map(({ name }) => name);
  return freeName(`${leader.name}’s party`, taken);
}

/** What cannot be divided stays behind. */
function portionOf({ coins, items }: Goods, going: number, all: number): Goods {
  const part = (count: number): number => Math.floor((count * going) / all);
  return {
    coins: Object.fromEntries(
      Object.entries(coins).flatMap(([id, count]) => (part(count) > 0 ? [[id, part(count)]] : [])),
    ),
    items: items.map((item) => ({ ...item, count: part(item.count) })).filter(({ count }) => count > 0),
  };
}

/** Gives the new party's id. */
export function split(context: Changing, going: Character[], given: string | undefined, share: boolean): number {
  const { records, ask } = context;
  const [leader] = going;
  const parties = new Set(going.map(({ id }) => membershipOf(records, id).partyId));
  if (!leader || parties.size > 1)
    throw new Refusal('invalid', 'Those who go must all be in one party.', { field: 'members' });
  const from = requireParty(records, membershipOf(records, leader.id).partyId);
  const present = presentIn(records, from.id);
  for (const { id, name } of going) {
    if (!present.some((one) => one.id === id)) ask.forbid(`${name} is not present.`);
  }
  const staying = present.filter(({ id }) => !going.some((one) => one.id === id));
  if (staying.length === 0)
    throw new Refusal('invalid', `Somebody who is present must stay with “${from.name}”.`, { field: 'members' });
  const name = given ?? nameAfter(records, leader);
  requireFreeName(records, name);

  const { pace, doors, mistaken, leg, using } = from.march;
  const id = records.parties.insert({
    id: freshId(records),
    name,
    cellId: from.cellId,
    checked: null,
    encounter: null,
    march: { pace, doors, mistaken, leg, using },
    stay: from.stay,
  });
  setLag(records, id, lagOf(records, from.id));
  for (const member of going) setMembership(records, member.id, { partyId: id });
  updateCampaign(records, { partyId: id });

  const place = placeOf(context, from);
  const names = listed(going.map((member) => member.name));
  const text = `${names} ${going.length > 1 ? 'split' : 'splits'} off${place ? ` at ${place.name}` : ''}, as “${name}”`;
  ask.line('travel', text);
  noteForRecap(records, 'company', `${text}.`);
  if (share) {
    const held = goodsOf(context, { kind: 'party', id: from.id });
    const portion = portionOf(held, present.length - staying.length, present.length);
    transfer(context, { kind: 'party', id: from.id }, { kind: 'party', id }, portion);
  }
  return id;
}

function forbidApart(context: Changing, one: PartyRow, other: PartyRow): void {
  if (one.cellId === other.cellId) return;
  const where = (party: PartyRow): string => {
    const place = placeOf(context, party);
    return place ? `at ${place.name} of ${place.map}` : 'on no map';
  };
  context.ask.forbid(`“${one.name}” is ${where(one)}, and “${other.name}” is ${where(other)}.`);
}

/** Two parties meet at the later of their times: whichever came first has waited. */
function meet({ records, ask }: Changing, pair: PartyRow[]): void {
  const lag = Math.min(...pair.map(({ id }) => lagOf(records, id)));
  for (const { id, name } of pair) {
    const waited = lagOf(records, id) - lag;
    if (waited > 0) ask.step({ kind: 'note', text: `“${name}” waited ${duration(waited)}` });
    setLag(records, id, lag);
  }
}

export function merge(context: Changing, from: PartyRow, into: PartyRow): void {
  const { records, ask } = context;
  if (from.id === into.id) throw new Refusal('invalid', 'A party cannot join itself.', { field: 'into' });
  forbidApart(context, from, into);
  const place = placeOf(context, into);
  const text = `“${from.name}” and “${into.name}” are one party again${place ? `, at ${place.name}` : ''}`;
  ask.line('travel', text);
  noteForRecap(records, 'company', `${text}.`);
  meet(context, [from, into]);
  const stores = { kind: 'party', id: from.id } as const;
  transfer(context, stores, { kind: 'party', id: into.id }, goodsOf(context, stores));
  for (const { id } of membersOf(records, from.id)) setMembership(records, id, { partyId: into.id });
  for (const { id } of records.parkedFights.all({ partyId: from.id }))
    records.parkedFights.update(id, { partyId: into.id });
  // What the newcomers ran into on arriving still waits for them all.
  if (from.cellId === into.cellId && from.encounter?.status === 'open' && into.encounter?.status !== 'open')
    records.parties.update(into.id, { encounter: from.encounter, checked: from.checked });
  if (from.stay.unfinished) {
    if (from.cellId === into.cellId && !into.stay.unfinished) records.parties.update(into.id, { stay: from.stay });
    else ask.step({ kind: 'note', text: `“${from.name}” gives up its ${from.stay.unfinished.kind}` });
  }
  updateCampaign(records, { partyId: into.id });
  records.parties.delete({ id: from.id });
}

/** `retinue` are of the member's party, and go along. The last of a party to leave bring all that it holds, and it ends. */
export function moveMember(context: Changing, member: Character, to: PartyRow, retinue: Character[] = []): void {
  const { records, ask } = context;
  const { partyId, presence } = membershipOf(records, member.id);
  const from = requireParty(records, partyId);
  if (from.id === to.id) throw new Refusal('invalid', `${member.name} is with “${to.name}” already.`);
  if (membersOf(records, from.id).length === 1 + retinue.length) return merge(context, from, to);
  if (presence === 'present') forbidApart(context, from, to);
  const going = [member, ...retinue];
  const names = listed(going.map(({ name }) => name));
  ask.line('travel', `${names} ${going.length > 1 ? 'go' : 'goes'} over from “${from.name}” to “${to.name}”`);
  if (presence === 'present' && from.cellId === to.cellId) meet(context, [from, to]);
  for (const { id } of going) setMembership(records, id, { partyId: to.id });
}
