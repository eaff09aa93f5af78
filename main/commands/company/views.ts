import type { Character } from '../../../shared/character.ts';
import type { CompanyView, FollowersView, MemberView } from '../../../shared/views/company.ts';
import { capitalised } from '../../../shared/words.ts';
import { partyIn } from '../../campaign/records.ts';
import type { Reading } from '../context.ts';
import { optionsOf, requireCharacter } from '../play/scenes.ts';
import { placeOf } from './finding.ts';
import { isMount } from './followers.ts';
import { everyMember, membershipOf } from './members.ts';
import { ridingOf } from './riding.ts';
import { employerName, wordArrears, wordDue, wordWage } from './wages.ts';

function viewMember(context: Reading, character: Character): MemberView {
  const { records, ruleset } = context;
  const { id, name, role } = character;
  const { presence, partyId, cellId } = membershipOf(records, id);
  const kind = role === 'pc' ? 'character' : isMount(records, id) ? 'mount' : 'follower';
  const terms = role === 'pc' ? undefined : records.followers.get(id);
  const employer = records.characters.get(terms?.employerId ?? 0);
  return {
    id,
    name,
    kind,
    detail: terms ? `${capitalised(terms.job || kind)}${employer ? `, with ${employer.name}` : ''}` : '',
    presence,
    partyId,
    partyName: records.parties.get(partyId)?.name ?? '',
    leftAt: placeOf(records, cellId),
    out: ruleset.out(character, optionsOf(context)),
  };
}

export function viewCompany(context: Reading): CompanyView {
  const { records } = context;
  return {
    members: everyMember(records).map((member) => viewMember(context, member)),
    inHand: partyIn(records).id,
    isSplit: records.parties.count() > 1,
  };
}

export function viewFollowers(context: Reading): FollowersView {
  const { records } = context;
  const followers = records.followers.all().map((row) => {
    const { name, role } = requireCharacter(context, row.id);
    return {
      ...row,
      name,
      presence: role === 'npc' ? (records.members.get(row.id)?.presence ?? null) : null,
      employer: employerName(records, row),
      pay: wordWage(context, row),
      due: wordDue(context, row),
      arrears: wordArrears(context, row),
    };
  });
  return { followers, riding: ridingOf(context) };
}
