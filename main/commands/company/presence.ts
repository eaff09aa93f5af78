import type { Character } from '../../../shared/character.ts';
import { isGoneForGood, type Presence } from '../../../shared/company.ts';
import { partyIn } from '../../campaign/records.ts';
import { noteForRecap } from '../awards/deeds.ts';
import type { Changing } from '../context.ts';
import { bringIn, dismiss, settleFight } from '../play/rules.ts';
import { PARTY_SIDE } from '../play/scenes.ts';
import { cellToLeaveAt, placeOf, wordPresence } from './finding.ts';
import { joinsFights } from './followers.ts';
import { membershipOf, presentIn, setMembership } from './members.ts';
import { earnsWage, restartWage } from './wages.ts';

/** Brings someone into the running fight or out of it, as their presence now has it. */
export function fitToFight(context: Changing, id: number): void {
  const { records } = context;
  if (records.fights.count() === 0) return;
  const present = presentIn(records).find((member) => member.id === id);
  const isFighting = records.fighters.count({ characterId: id }) > 0;
  if (present && !isFighting && joinsFights(records, id)) {
    bringIn(context, [{ creatureId: id, name: present.name, count: 1, side: PARTY_SIDE }]);
  } else if (!present && isFighting) {
    dismiss(context, id);
    settleFight(context);
  }
}

/** One who was left at a cell joins whichever party has come for them. */
function partyToRejoin({ records, ask }: Changing, { id, name }: Character): number {
  const { presence, partyId, cellId } = membershipOf(records, id);
  if (presence === 'present' || presence === 'away') return partyId;
  const inHand = partyIn(records);
  const place = placeOf(records, cellId);
  if (!place || inHand.cellId === cellId) return inHand.id;
  const there = records.parties.first({ cellId });
  if (!there) ask.forbid(`${name} was left at ${place.title}, and no party is there.`);
  return (there ?? inHand).id;
}

/** Logs it, but leaves any fight as it is. */
export function notePresence(context: Changing, who: Character, presence: Presence, at?: string): void {
  const { records, ask } = context;
  const { id, name } = who;
  const was = membershipOf(records, id);
  const from = wordPresence(records, id);
  const wasEarning = earnsWage(records, id);
  const cellId = presence === 'left' ? cellToLeaveAt(records, id, at).id : null;
  if (was.presence === presence && was.cellId === cellId) return;
  setMembership(records, id, {
    presence,
    cellId,
    ...(presence === 'present' && { partyId: partyToRejoin(context, who) }),
  });
  const to = wordPresence(records, id);
  const text =
    presence === 'present' ? `${name} is back` : presence === 'retired' ? `${name} retires` : `${name} is ${to}`;
  ask.line('edit', text).steps.push({ kind: 'changed', label: 'Presence', from, to });
  const isNews = [presence, was.presence].some((one) => isGoneForGood(one) || one === 'left');
  if (isNews) noteForRecap(records, 'company', text);
  if (wasEarning !== earnsWage(records, id)) restartWage(context, id, { settling: wasEarning });
}
