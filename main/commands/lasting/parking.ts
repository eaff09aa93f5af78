import { Refusal } from '../../../shared/failure.ts';
import type { ParkedFight } from '../../../shared/views/lasting.ts';
import { campaignIn, partyIdIn, partyIn, timeIn, updateCampaign, type Records } from '../../campaign/records.ts';
import type { Fighter } from '../../engine/scene.ts';
import { wordTime } from '../../world/clock.ts';
import { placeOf, whyAbsent } from '../company/finding.ts';
import type { Changing, Reading } from '../context.ts';
import { dismiss, runRule } from '../play/rules.ts';
import { fightStage, PARTY_SIDE, peacefulStage, requireCharacter, requireFight } from '../play/scenes.ts';
import { spendSurprise } from '../play/surprise.ts';
import { keepRollNames } from '../players/rolls.ts';
import { shelfOf } from '../rulesets/in-force.ts';
import { promoteDrafts } from '../rulesets/saving.ts';

const familyIn = (records: Records): string => JSON.stringify(shelfOf(records).fightsOf(campaignIn(records).ruleset));

/** Those who have a life outside the fight. */
const individualsAmong = (fighters: Fighter[]): number[] =>
  fighters.flatMap(({ id, role }) => (role === 'extra' ? [] : id));

export function viewParked({ records }: Reading): ParkedFight[] {
  const { day, timekeeping } = campaignIn(records);
  return records.parkedFights.all().map(({ id, fight, time, cellId, partyId }) => ({
    id,
    title: fight.title,
    round: fight.round,
    when: wordTime(day, time, timekeeping.calendar),
    place: placeOf(records, cellId)?.title ?? null,
    party: records.parties.count() > 1 ? (records.parties.get(partyId ?? 0)?.name ?? null) : null,
  }));
}

function setAside(context: Changing): string {
  const { records, ruleset, ask } = context;
  const fight = requireFight(context);
  const { fighters } = fightStage(context, fight).scene;
  const { id: partyId, cellId } = partyIn(records);
  records.parkedFights.insert({
    partyId,
    cellId,
    time: timeIn(records),
    family: familyIn(records),
    fight,
    fighters: records.fighters.all(),
    sightings: records.sightings.all(),
    held: Object.fromEntries(fighters.map(({ id, conditions }) => [id, conditions.map((held) => held.id)])),
  });
  keepRollNames(records);
  records.fights.delete({ id: fight.id });
  spendSurprise(context);
  ask.line('heading', `The fight is parked in round ${fight.round}`);
  const individuals = individualsAmong(fighters).map((id) => requireCharacter(context, id));
  runRule(context, peacefulStage(context, individuals), (play) => {
    for (const { id } of individuals) ruleset.fight.park?.(play, id);
  });
  return fight.title;
}

/** Gives the fight's title. */
export function parkFight(context: Changing): string {
  const title = setAside(context);
  promoteDrafts(context);
  return title;
}

/** Takes a parked fight in hand, with its party, and gives its title. */
export function resumeFight(context: Changing, id: number): string {
  const { records, ruleset, ask } = context;
  const parked = records.parkedFights.get(id);
  if (!parked) throw new Refusal('not-found', 'That fight is no longer parked.', { field: 'id' });
  if (records.fights.first()) setAside(context);
  records.parkedFights.delete({ id });
  const { fight, partyId } = parked;
  if (partyId !== null && partyId !== partyIdIn(records)) updateCampaign(records, { partyId });

  const goesOn = parked.family === familyIn(records);
  records.fights.insert(goesOn ? fight : { ...fight, round: 0, turn: null, state: ruleset.fight.initial });
  ask.line('heading', `Fight resumed: ${fight.title}`);
  if (!goesOn) ask.line('edit', 'The rules now keep turns in another way, so the fight begins its rounds afresh');
  else if (fight.round > 0) ask.line('heading', `Round ${fight.round}`);

  for (const place of parked.fighters) {
    const who = records.characters.get(place.characterId);
    if (!who || who.role === 'template') continue;
    const absence = place.side === PARTY_SIDE ? whyAbsent(records, who) : null;
    if (absence === null) {
      records.fighters.insert(place);
    } else {
      ask.line('action', `${who.name} leaves the fight`).steps.push({ kind: 'note', text: absence });
      dismiss(context, who.id);
    }
  }
  for (const sighting of parked.sightings) if (records.fighters.get(sighting.id)) records.sightings.insert(sighting);
  runRule(context, fightStage(context, requireFight(context)), (play) => {
    for (const back of individualsAmong(play.scene.fighters)) ruleset.fight.resume?.(play, back);
  });
  return fight.title;
}
