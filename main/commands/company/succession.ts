import { isGoneForGood } from '../../../shared/company.ts';
import { Refusal } from '../../../shared/failure.ts';
import { editByHand } from '../../engine/edits.ts';
import { noteForRecap } from '../awards/deeds.ts';
import type { Changing } from '../context.ts';
import { runRule } from '../play/rules.ts';
import { peacefulStage, requireCharacter } from '../play/scenes.ts';
import { portableGoodsOf, transfer } from '../things/holdings.ts';
import { membershipOf, setMembership } from './members.ts';
import { fitToFight, notePresence } from './presence.ts';
import { endService } from './wages.ts';

type Succession = { id: number; fate: 'dead' | 'retired'; inherits: boolean };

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
  fitToFight(context, heirId);
  fitToFight(context, id);
  return `Replace ${fallen.name} with ${heir.name}`;
}
