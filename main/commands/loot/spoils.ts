import { kindName, type Character } from '../../../shared/character.ts';
import { isEmpty, NO_GOODS, type Goods, type Holder } from '../../../shared/things.ts';
import { sceneIn } from '../../campaign/records.ts';
import { beatenOf } from '../../engine/rounds.ts';
import type { Changing, Reading } from '../context.ts';
import { optionsOf, PARTY_SIDE, requireCharacter } from '../play/scenes.ts';
import { makePile, portableGoodsOf, transfer, wordGoods } from '../things/holdings.ts';
import { addGoods } from '../things/stacks.ts';

/** Those who are out because they ran are beaten, but leave nothing behind. */
const RAN = /\b(fled|fleeing|escaped|routed|broken)\b/i;

/** `owner` is the named foe who still holds the goods. Extras of one kind share a heap, and are gone with the fight. */
export type Spoil = { name: string; goods: Goods; owner: number | null };

/** Of these fighters, the foes who are beaten. */
export function beatenAmong(context: Reading, fighters: { characterId: number; side: string }[]): Character[] {
  const foes = fighters
    .filter(({ side }) => side !== PARTY_SIDE)
    .map(({ characterId, side }) => ({ ...requireCharacter(context, characterId), side }));
  return beatenOf(context.ruleset, optionsOf(context), foes)
    .filter(({ id, role }) => role !== 'pc' && !context.records.members.get(id))
    .map(({ id }) => requireCharacter(context, id));
}

export function spoilsOf(context: Reading, beaten: Character[]): Spoil[] {
  const options = optionsOf(context);
  const fallen = beaten.filter((foe) => !RAN.test(context.ruleset.out(foe, options) ?? ''));
  const kinds = Map.groupBy(fallen, (foe) => (foe.role === 'extra' ? kindName(foe) : foe.id));
  return [...kinds]
    .map(([kind, foes]) => ({
      name: foes.length > 1 ? `${kind} × ${foes.length}` : (foes[0]?.name ?? ''),
      goods: foes.map(({ id }) => portableGoodsOf(context, { kind: 'character', id })).reduce(addGoods, NO_GOODS),
      owner: typeof kind === 'number' ? kind : null,
    }))
    .filter(({ goods }) => !isEmpty(goods));
}

function leaveSpoil(context: Changing, { name, goods, owner }: Spoil): Holder {
  const line = context.ask.line('action', `On ${name}: ${wordGoods(context, goods)}`);
  const pile = makePile(context, name);
  // The line has said it all.
  transfer(context, owner === null ? null : { kind: 'character', id: owner }, pile, goods, {
    line: { ...line, steps: [] },
  });
  return pile;
}

/** Remembers the beaten among those who `leave` a fight, and gives the piles that they leave behind. */
export function leaveTheField(
  context: Changing,
  fighters: { characterId: number; side: string }[],
  leave: () => void,
): Holder[] {
  const { records } = context;
  const beaten = beatenAmong(context, fighters);
  const spoils = spoilsOf(context, beaten);
  for (const foe of beaten) records.defeats.insert({ sessionId: sceneIn(records).sessionId, foe });
  leave();
  // Leaving a fight can change what a named foe holds.
  return spoils
    .map(({ owner, ...spoil }) => ({
      ...spoil,
      owner,
      goods: owner === null ? spoil.goods : portableGoodsOf(context, { kind: 'character', id: owner }),
    }))
    .map((spoil) => leaveSpoil(context, spoil));
}
