import type { Character } from '../../../shared/character.ts';
import { Refusal } from '../../../shared/failure.ts';
import { defaultsOf, type Values } from '../../../shared/ruleset.ts';
import { campaignIn, sceneIn, updateCampaign, type FightRow } from '../../campaign/records.ts';
import { lastRemembered } from '../../engine/remembered.ts';
import { infoUnder, type Ruleset } from '../../engine/ruleset.ts';
import type { Fighter, Scene } from '../../engine/scene.ts';
import { readClock } from '../../world/clock.ts';
import { membershipOf, partiesOfPresent, presentIn } from '../company/members.ts';
import type { Changing, Reading, Ruled } from '../context.ts';
import { isOnTheClock, keepConditionTimers } from '../lasting/clock.ts';

export const PARTY_SIDE = 'party';

/** A scene, and the fight that it is saved to. */
export type Stage = { scene: Scene; fightId: number | null };

const optionsUnder = lastRemembered(({ info: { options } }: Ruleset, chosen: Values): Values => {
  const constants = options.filter(({ constant }) => constant);
  return Object.freeze({ ...defaultsOf(options), ...chosen, ...defaultsOf(constants) });
});

export function optionsOf({ records, ruleset }: Ruled): Values {
  return optionsUnder(ruleset, campaignIn(records).options);
}

/** Constants belong to the rules, and so are never kept with the campaign. */
export function withoutConstants({ info }: Ruleset, options: Values): Values {
  const constants = new Set(info.options.filter(({ constant }) => constant).map(({ id }) => id));
  return Object.fromEntries(Object.entries(options).filter(([id]) => !constants.has(id)));
}

export function settingOf(context: Reading, options = optionsOf(context)): Values {
  const { sceneFields } = infoUnder(context.ruleset, options);
  return { ...defaultsOf(sceneFields), ...sceneIn(context.records).setting };
}

function surroundings(context: Reading): Omit<Scene, 'fighters' | 'fight'> {
  const { day, time, options: chosen } = campaignIn(context.records);
  const { day: today, part } = readClock(day, time);
  const options = optionsUnder(context.ruleset, chosen);
  const parties = partiesOfPresent(context.records);
  return { options, setting: settingOf(context, options), time, day: today, part, parties };
}

export function requireCharacter({ records }: Reading, id: number): Character {
  const character = records.characters.get(id);
  if (!character) throw new Refusal('not-found', 'That character is no longer in the campaign.', { field: 'id' });
  return character;
}

export function requireFight({ records }: Reading): FightRow {
  const fight = records.fights.first();
  if (!fight) throw new Refusal('forbidden', 'No fight is running.');
  return fight;
}

/** A fight is the party in hand's, so parties stay as they are until it ends. */
export function refuseMidFight({ records }: Reading): void {
  if (records.fights.first()) throw new Refusal('forbidden', 'A fight is running. End or park it first.');
}

export function fightStage(context: Reading, { id, sides, round, turn, state, arranged }: FightRow): Stage {
  const fighters = context.records.fighters
    .all({ fightId: id })
    .map(({ characterId, side }) => ({ ...requireCharacter(context, characterId), side }));
  const parked = context.records.parkedFights
    .select<{ id: number }>("SELECT value ->> 'characterId' AS id FROM parkedFights, json_each(fighters)")
    .map((fighter) => fighter.id);
  return {
    scene: { ...surroundings(context), fighters, parked, fight: { sides, round, turn, state, arranged } },
    fightId: id,
  };
}

export function peacefulStage(context: Reading, characters: Character[]): Stage {
  const fighters = characters.map((character): Fighter => ({ ...character, side: PARTY_SIDE }));
  return { scene: { ...surroundings(context), fighters, fight: null }, fightId: null };
}

/** All but the bestiary, in or out of a fight, for what reaches them all. */
export function everyoneStage(context: Reading): Stage {
  const roles = ['pc', 'npc', 'extra'] as const;
  return peacefulStage(
    context,
    roles.flatMap((role) => context.records.characters.all({ role })),
  );
}

/** The fight that a character is in, or else the party with them in it. */
export function stageAround(context: Reading, id: number): Stage {
  const { records } = context;
  const fightId = records.fighters.first({ characterId: id })?.fightId;
  const fight = fightId === undefined ? undefined : records.fights.get(fightId);
  if (fight) return fightStage(context, fight);
  const character = requireCharacter(context, id);
  const isMember = character.role === 'pc' || records.members.get(id) !== undefined;
  const party = presentIn(records, isMember ? membershipOf(records, id).partyId : undefined);
  return peacefulStage(context, party.some((member) => member.id === id) ? party : [character, ...party]);
}

/** Writes what a rule changed. Rules make new objects for what they change, so the rest is skipped. */
export function saveScene({ records, ruleset }: Changing, { scene: before, fightId }: Stage, after: Scene): void {
  const timed = new Set(before.fighters.filter(isOnTheClock).map(({ id }) => id));
  for (const fighter of after.fighters) {
    if (before.fighters.includes(fighter)) continue;
    const { side, ...character } = fighter;
    // To set the role, even to itself, would rewrite its index.
    const role = before.fighters.find(({ id }) => id === fighter.id)?.role === fighter.role ? undefined : fighter.role;
    records.characters.update(character.id, { ...character, role });
    if (isOnTheClock(fighter) || timed.has(fighter.id)) keepConditionTimers({ records, ruleset }, character);
    const place = fightId === null ? undefined : records.fighters.first({ fightId, characterId: character.id });
    if (place && place.side !== side) records.fighters.update(place.id, { side });
  }
  if (after.options !== before.options) updateCampaign(records, { options: withoutConstants(ruleset, after.options) });
  if (after.setting !== before.setting) records.scenes.update(sceneIn(records).id, { setting: after.setting });
  if (fightId !== null && after.fight) records.fights.update(fightId, after.fight);
}
