import type { Character } from '../../../shared/character.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { Foes } from '../../../shared/views/run.ts';
import { folded, listed } from '../../../shared/words.ts';
import { freshId, partyIdIn, partyIn, type FightRow } from '../../campaign/records.ts';
import { unharmed } from '../../engine/characters.ts';
import { whyAbsent } from '../company/finding.ts';
import { joinsFights } from '../company/followers.ts';
import { presentIn, setMembership } from '../company/members.ts';
import type { Changing } from '../context.ts';
import { maskLikeKin } from '../players/masks.ts';
import { copyPurse } from '../things/holdings.ts';
import { Bestiary } from './bestiary.ts';
import { copyDossier } from './dossiers.ts';
import { plainExtra } from './plain.ts';
import { optionsOf, PARTY_SIDE, requireFight } from './scenes.ts';

export const MOST_FIGHTERS = 500;

export type Joining = Foes & { side: string };

export function requireRoomFor(size: number): void {
  if (size > MOST_FIGHTERS)
    throw new Refusal('invalid', `A fight holds at most ${MOST_FIGHTERS} fighters, not ${size}.`);
}

function wordJoining(joining: Foes[]): string {
  return listed(joining.map(({ name, count }) => (count === 1 ? name : `${name} × ${count}`)));
}

/** The id of the side with this id or name. An unknown name makes a new side. */
export function sideNamed(context: Changing, name: string): string {
  const { id, sides } = requireFight(context);
  const known = sides.find((side) => side.id === name || folded(side.name) === folded(name));
  if (known) return known.id;
  const added = { id: `side ${sides.length + 1}`, name };
  context.records.fights.update(id, { sides: [...sides, added] });
  return added.id;
}

/** Puts creatures in the running fight, or opens one between them and the party. `label` names the step. */
export function muster(context: Changing, wanted: Joining[]): { label: string; entered: number[] } {
  const { records, ask, ruleset } = context;
  const bestiary = new Bestiary(records);
  const joining = wanted
    .filter(({ count }) => count > 0)
    .map((group) => {
      const source = records.characters.get(group.creatureId ?? 0) ?? bestiary.find(group);
      const individual = source?.role === 'pc' || source?.role === 'npc';
      return { ...group, source, individual, name: source?.name ?? group.name, count: individual ? 1 : group.count };
    });
  if (joining.length === 0) throw new Refusal('invalid', 'Nobody was picked to fight.');

  for (const { source, side } of joining) if (source && side === PARTY_SIDE) callBack(context, source);

  const running = records.fights.first();
  const present = new Set(records.fighters.all().map(({ characterId }) => characterId));
  const fight = running ?? openFight(context, joining);
  const size = joining.reduce((sum, { count }) => sum + count, records.fighters.count({ fightId: fight.id }));
  requireRoomFor(size);

  for (const { source, individual, name, count, side } of joining) {
    const several = joining.filter((group) => group.name === name).length > 1 || count > 1;
    const horde = source && !individual && ruleset.fight.gather?.(source, count);
    const ids =
      source && individual
        ? [source.id]
        : source && horde
          ? copies(context, { ...source, ...horde }, horde.name, 1, false)
          : copies(context, source, name, count, several);
    if (running && !individual) maskLikeKin(records, ids, name);
    for (const characterId of ids) {
      const place = records.fighters.first({ characterId });
      if (place && !running && side === PARTY_SIDE && place.side === side) continue;
      if (place) throw new Refusal('forbidden', `${name} is in the fight already.`);
      records.fighters.insert({ fightId: fight.id, characterId, side: sideNamed(context, side) });
    }
  }
  const label = running ? `Bring in ${wordJoining(joining)}` : `Fight ${fight.title}`;
  if (running) ask.line('action', `Joining the fight: ${wordJoining(joining)}`);
  else ask.line('heading', `Fight: ${fight.title}`);
  return {
    label,
    entered: records.fighters.all().flatMap(({ characterId }) => (present.has(characterId) ? [] : characterId)),
  };
}

/** One of the company who fights beside the party is with it, so the GM is asked about any who is not. */
function callBack({ records, ask }: Changing, who: Character): void {
  const because = whyAbsent(records, who);
  if (because === null) return;
  ask.forbid(because);
  setMembership(records, who.id, { presence: 'present', cellId: null, partyId: partyIdIn(records) });
}

function openFight(context: Changing, joining: (Joining & { source: Character | undefined })[]): FightRow {
  const { records, ruleset } = context;
  const foes = joining.filter(({ side }) => side !== PARTY_SIDE);
  const party = partyIn(records);
  // A follower may be picked as a foe, and then does not begin on the party's side.
  const hasTurned = ({ id, role }: Character): boolean =>
    role === 'npc' && foes.some(({ source }) => source?.id === id);
  const members = presentIn(records).filter((member) => joinsFights(records, member.id) && !hasTurned(member));
  if (members.length === 0 && foes.length === joining.length) {
    const because =
      records.characters.count({ role: 'pc' }) > 0
        ? `Nobody is present in ${party.name} to fight. Mark someone present, or put someone on its side.`
        : 'The party has no characters to fight with. Make one, or put someone on its side.';
    throw new Refusal('forbidden', because);
  }
  if (foes.length === 0) throw new Refusal('invalid', 'A fight needs someone on the other side.');
  const sides = [
    { id: PARTY_SIDE, name: party.name },
    { id: 'foes', name: 'The foes' },
  ];
  const fight = { title: wordJoining(foes), sides, round: 0, turn: null, state: ruleset.fight.initial };
  const id = records.fights.insert(fight);
  for (const member of members) records.fighters.insert({ fightId: id, characterId: member.id, side: PARTY_SIDE });
  if (party.encounter?.status === 'open') {
    records.parties.update(party.id, { encounter: { ...party.encounter, status: 'fought' } });
  }
  return { ...fight, id };
}

/** Numbered on from any of the same name that are there. One alone needs no number. */
export function copies(
  context: Changing,
  template: Character | undefined,
  name: string,
  count: number,
  several: boolean,
): number[] {
  const { records, ruleset } = context;
  const options = optionsOf(context);
  const numbers = records.characters.all({ role: 'extra' }).map((extra) => {
    if (extra.name === name) return 1;
    const suffix = extra.name.startsWith(`${name} `) ? extra.name.slice(name.length + 1) : '';
    return /^\d{1,6}$/.test(suffix) ? Number(suffix) : 0;
  });
  // The copy of an individual is the second of that name.
  const taken = Math.max(template?.role === 'pc' || template?.role === 'npc' ? 1 : 0, ...numbers);
  const pattern = template ?? plainExtra(context, name);
  return Array.from({ length: count }, (_unused, at) => {
    const who = {
      id: freshId(records),
      role: 'extra' as const,
      name: several || taken > 0 ? `${name} ${taken + at + 1}` : name,
    };
    records.characters.insert(unharmed(ruleset, options, { ...pattern, ...who }));
    if (template) {
      copyDossier(records, template.id, who.id);
      copyPurse(records, template.id, who.id);
    }
    return who.id;
  });
}
