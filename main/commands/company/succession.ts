import type { Character } from '../../../shared/character.ts';
import { isGoneForGood } from '../../../shared/company.ts';
import { Refusal } from '../../../shared/failure.ts';
import { partyIdIn } from '../../campaign/records.ts';
import { editByHand } from '../../engine/edits.ts';
import { Play } from '../../engine/play.ts';
import { noteForRecap } from '../awards/deeds.ts';
import type { Changing } from '../context.ts';
import { membersOf, requireParty } from '../parties/finding.ts';
import { moveMember } from '../parties/splitting.ts';
import { runRule, settleFight } from '../play/rules.ts';
import { fightStage, PARTY_SIDE, peacefulStage, refuseMidFight, requireCharacter, saveScene } from '../play/scenes.ts';
import { changeSide } from '../roster/order.ts';
import { portableGoodsOf, transfer } from '../things/holdings.ts';
import { membershipOf, setMembership } from './members.ts';
import { fitToFight, notePresence } from './presence.ts';
import { endService } from './wages.ts';

type Succession = { id: number; fate: 'dead' | 'retired'; inherits: boolean };

/** One who is with another party brings their followers. */
function comeOver(context: Changing, heir: Character, partyId: number): void {
  const { records } = context;
  const former = membershipOf(records, heir.id).partyId;
  const companions = membersOf(records, former);
  if (former === partyId || !companions.some(({ id }) => id === heir.id)) return;
  // Their party may end, which would put another in hand.
  if (partyId !== partyIdIn(records)) refuseMidFight(context);
  const retinue = companions.filter(({ id }) => records.followers.get(id)?.employerId === heir.id);
  moveMember(context, heir, requireParty(records, partyId), retinue);
}

/** A foe comes over to the party's side. A newcomer stands where the GM had put the one whom they replace. */
function takePlaceInFight(context: Changing, heir: Character, fallenId: number): void {
  const { records, ruleset, ask } = context;
  const fight = records.fights.first();
  const place = records.fighters.first({ characterId: heir.id });
  if (fight && place && place.side !== PARTY_SIDE) {
    const stage = fightStage(context, fight);
    const play = new Play(ruleset, stage.scene, ask);
    changeSide(play, heir.id, PARTY_SIDE);
    saveScene(context, stage, play.scene);
    ask.step({ kind: 'note', text: `${heir.name} changes sides` });
  }
  if (place || !fight?.arranged) return;
  const { standing, now, groups } = fight.arranged;
  const swapped = (ids: number[]): number[] =>
    ids.includes(fallenId) ? ids.filter((id) => id !== heir.id).map((id) => (id === fallenId ? heir.id : id)) : ids;
  const wasWithParty = records.fighters.first({ characterId: fallenId })?.side === PARTY_SIDE;
  const arranged = {
    ...fight.arranged,
    standing: swapped(standing),
    now: swapped(now),
    groups: wasWithParty ? groups.map(swapped) : groups,
  };
  records.fights.update(fight.id, { arranged });
}

/** The heir takes a player character's place in their party, and their followers. Gives the step's name. */
export function succeed(context: Changing, heirId: number, { id, fate, inherits }: Succession): string {
  const { records, ask } = context;
  const fallen = requireCharacter(context, id);
  const heir = requireCharacter(context, heirId);
  if (fallen.role !== 'pc') throw new Refusal('forbidden', `${fallen.name} is not a player character.`);
  if (heirId === id) throw new Refusal('invalid', `${heir.name} cannot take their own place.`, { field: 'heir' });
  if (heir.role !== 'pc' && heir.role !== 'npc') {
    throw new Refusal('forbidden', `${heir.name} is a bestiary entry. Make a character from it.`, { field: 'heir' });
  }
  if (membershipOf(records, heirId).presence === 'dead') ask.forbid(`${heir.name} is dead.`);

  const { presence, partyId } = membershipOf(records, id);
  if (!isGoneForGood(presence)) notePresence(context, fallen, fate);
  comeOver(context, heir, partyId);
  endService(context, heirId);
  // Apart from any fight, which must not move on until both have their places.
  if (heir.role !== 'pc')
    runRule(context, peacefulStage(context, [heir]), (play) => editByHand(play, heirId, { role: 'pc' }));
  const text = `${heir.name} takes the place of ${fallen.name}`;
  ask.line('edit', text);
  noteForRecap(records, 'company', text);
  setMembership(records, heirId, { presence: 'present', cellId: null, partyId });
  if (inherits) {
    const from = { kind: 'character', id } as const;
    transfer(context, from, { kind: 'character', id: heirId }, portableGoodsOf(context, from), { gain: false });
  }
  for (const follower of records.followers.all({ employerId: id })) {
    records.followers.update(follower.id, { employerId: heirId });
    ask.step({ kind: 'note', text: `${requireCharacter(context, follower.id).name} now serves ${heir.name}` });
  }
  // The heir first, so that the fight is not decided in between.
  takePlaceInFight(context, heir, id);
  fitToFight(context, heirId);
  fitToFight(context, id);
  settleFight(context);
  return `Replace ${fallen.name} with ${heir.name}`;
}
