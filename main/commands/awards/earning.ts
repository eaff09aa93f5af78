import type { Character } from '../../../shared/character.ts';
import type { Field } from '../../../shared/ruleset.ts';
import type { Ready } from '../../../shared/views/awards.ts';
import { isGoneForGood } from '../../../shared/company.ts';
import type { Records } from '../../campaign/records.ts';
import type { Earner } from '../../engine/upkeep.ts';
import { membersNamed } from '../company/finding.ts';
import { shareOf } from '../company/followers.ts';
import { everyMember, membershipOf } from '../company/members.ts';
import type { Reading } from '../context.ts';
import { defeatedThisSession } from '../loot/fallen.ts';
import { optionsOf, peacefulStage, type Stage } from '../play/scenes.ts';
import { coinOfTheRules, treasureGained, worthOf } from '../things/holdings.ts';

/** For a game with no method of its own. */
const PLAIN_METHOD =
  'This game has no awards of its own. Whatever experience you give is divided by shares, and tallied.';
const PLAIN_FIELDS: Field[] = [{ id: 'experience', label: 'Experience to divide', kind: 'number', default: 0, min: 0 }];

export type Earning = { stage: Stage; earners: Earner[]; method: string; fields: Field[] };

/** Those who are present, in whichever party, and have a share. */
export function sharersIn(records: Records): Character[] {
  return everyMember(records).filter(
    ({ id }) => membershipOf(records, id).presence === 'present' && shareOf(records, id) > 0,
  );
}

export function earningOf(context: Reading, without: (number | string)[] = []): Earning {
  const { records, ruleset } = context;
  const passedOver = new Set(membersNamed(records, without, 'without').map(({ id }) => id));
  const characters = sharersIn(records).filter(({ id }) => !passedOver.has(id));
  const stage = peacefulStage(context, characters);
  const earners = characters.map(({ id }) => ({ id, share: shareOf(records, id) }));
  const awards = ruleset.upkeep?.awards;
  if (!awards) return { stage, earners, method: PLAIN_METHOD, fields: earners.length > 0 ? PLAIN_FIELDS : [] };

  const treasure = Math.floor(worthOf(context, treasureGained(context).coins) / (coinOfTheRules(context)?.worth ?? 1));
  const earnings = { defeated: defeatedThisSession(records), treasure };
  const fields = earners.length > 0 ? awards.fields(stage.scene, earners, earnings) : [];
  return { stage, earners, method: awards.method(stage.scene.options), fields };
}

export function readyToAdvance(context: Reading): Ready[] {
  const { records, ruleset } = context;
  const options = optionsOf(context);
  return everyMember(records).flatMap((character) => {
    const { id, name } = character;
    if (isGoneForGood(membershipOf(records, id).presence) || shareOf(records, id) === 0) return [];
    const ready = ruleset.upkeep?.awards?.ready(character, options);
    return ready ? [{ id, name, ...ready }] : [];
  });
}
