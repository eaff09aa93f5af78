import type { Detail, Outcome } from '../../../shared/encounters.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { EncounterView } from '../../../shared/views/run.ts';
import { folded } from '../../../shared/words.ts';
import { partyIdIn, partyIn, sceneIn } from '../../campaign/records.ts';
import { infoUnder } from '../../engine/ruleset.ts';
import { rollChance } from '../../world/checks.ts';
import { withDetails } from '../../world/meeting.ts';
import type { Changing, Reading } from '../context.ts';
import { checkingHere } from './in-force.ts';
import { optionsOf } from './scenes.ts';

const ENDINGS = {
  passed: 'The encounter passes',
  talked: 'The encounter ends in talk',
  evaded: 'The encounter ends in evasion: the party gets away',
  pursued: 'The encounter ends in pursuit',
};

export function waitingEncounter({ records }: Reading): EncounterView {
  const { encounter } = partyIn(records);
  if (encounter?.status !== 'open') throw new Refusal('forbidden', 'No encounter is waiting.');
  return encounter;
}

export function keepEncounter({ records }: Changing, encounter: EncounterView): void {
  records.parties.update(partyIdIn(records), { encounter });
}

/** A game whose scenes have a reaction of their own is told of it, so that its rules do not roll another. */
function shareReaction(context: Changing, word = ''): void {
  const field = infoUnder(context.ruleset, optionsOf(context)).sceneFields.find(({ id }) => id === 'reaction');
  if (field?.kind !== 'choice') return;
  const reaction = field.options.find(({ label }) => folded(label) === folded(word))?.id ?? field.default;
  const { id, setting } = sceneIn(context.records);
  if (reaction !== (setting.reaction ?? field.default))
    context.records.scenes.update(id, { setting: { ...setting, reaction } });
}

export function rollDetails(context: Changing, encounter: EncounterView, details: Detail[]): void {
  const met = withDetails(encounter, details, checkingHere(context), context.ask);
  keepEncounter(context, met);
  if (details.includes('reaction')) shareReaction(context, met.reaction);
}

/** Makes it the party's waiting encounter, with whatever their map always rolls. */
export function openEncounter(context: Changing, encounter: EncounterView): void {
  shareReaction(context);
  rollDetails(context, encounter, encounter.foes.length > 0 ? checkingHere(context).always : []);
}

export function endEncounter(context: Changing, status: Outcome | 'passed'): void {
  keepEncounter(context, { ...waitingEncounter(context), status });
  context.ask.line('travel', ENDINGS[status]);
}

/** Call it as the party turns to something else, so that the log tells how an encounter that still waits has ended. */
export function letEncounterPass(context: Changing): void {
  if (partyIn(context.records).encounter?.status === 'open') endEncounter(context, 'passed');
}

/** Makes an encounter that ended in talk the waiting one again, with nobody surprised any longer. */
export function breakOffTalk(context: Changing): EncounterView {
  const { encounter } = partyIn(context.records);
  if (encounter?.status !== 'talked' || encounter.foes.length === 0)
    throw new Refusal('forbidden', 'The party is talking with no creatures.');
  keepEncounter(context, { ...encounter, status: 'open', surprise: undefined });
  context.ask.line('travel', 'The talk turns sour');
  return encounter;
}

/** If those who flee do not get away, the encounter goes on, with nobody surprised any longer. */
export function rollChase(context: Changing, outcome: 'evaded' | 'pursued'): void {
  const { ask } = context;
  const encounter = waitingEncounter(context);
  const { evasion, pursuit } = checkingHere(context);
  const isEvasion = outcome === 'evaded';
  const label = isEvasion ? 'Evasion' : 'Pursuit';
  const line = ask.line('check', label);
  const [yes, no] = isEvasion ? ['gets away', 'is caught'] : ['catches up', 'is left behind'];
  const { met } = rollChance(ask, isEvasion ? evasion : pursuit, { key: 'chase', label, yes, no });
  line.text = `${label}: the party ${met ? yes : no}`;
  if (met === isEvasion) return endEncounter(context, outcome);
  const chase = `The party ${met ? yes : no}`;
  keepEncounter(context, { ...encounter, chase, surprise: 'neither', distance: undefined });
}
