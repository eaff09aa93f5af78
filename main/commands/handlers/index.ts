import type { Reads } from '../context.ts';
import { campaignHandlers } from './campaign.ts';
import { characterHandlers } from './characters.ts';
import { clockHandlers } from './clock.ts';
import { creatureHandlers, creatureReads } from './creatures.ts';
import { diceHandlers } from './dice.ts';
import { encounterHandlers, encounterReads } from './encounters.ts';
import { exportHandlers, exportReads } from './exports.ts';
import { fightHandlers } from './fight.ts';
import { mapImportHandlers, mapImportReads } from './map-import.ts';
import { mapViewHandlers, mapViewReads } from './map-views.ts';
import { mapHandlers, mapReads } from './maps.ts';
import { noteHandlers, noteReads } from './notes.ts';
import { npcHandlers, npcReads } from './npcs.ts';
import { paletteHandlers } from './palette.ts';
import { paperHandlers, paperReads } from './paper.ts';
import { pictureHandlers, pictureReads } from './pictures.ts';
import { rulesetHandlers } from './rulesets.ts';
import { tableImportHandlers, tableImportReads } from './table-import.ts';
import { tableHandlers, tableReads } from './tables.ts';
import { companyHandlers, companyReads } from './company.ts';
import { followerHandlers, followerReads } from './followers.ts';
import { partyHandlers, partyReads } from './parties.ts';
import { thingHandlers, thingReads } from './things.ts';
import { lootHandlers, lootReads } from './loot.ts';
import { supplyHandlers, supplyReads } from './supplies.ts';
import { awardHandlers, awardReads } from './awards.ts';
import { hearsayHandlers, hearsayReads } from './hearsay.ts';
import { caseHandlers, caseReads } from './cases.ts';
import { chanceHandlers, chanceReads } from './chances.ts';
import { labHandlers, labReads } from './lab.ts';
import { scenarioHandlers, scenarioReads } from './scenarios.ts';
import { rosterHandlers, rosterReads } from './roster.ts';
import { lastingHandlers, lastingReads } from './lasting.ts';
import { rulingHandlers, rulingReads } from './rulings.ts';
import { playerHandlers, playerReads } from './players.ts';
import { travelHandlers, travelReads } from './travel.ts';

/** Undo, redo and the replays are the dispatcher's own. */
export const HANDLERS = {
  ...campaignHandlers,
  ...characterHandlers,
  ...clockHandlers,
  ...diceHandlers,
  ...fightHandlers,
  ...encounterHandlers,
  ...mapHandlers,
  ...mapImportHandlers,
  ...mapViewHandlers,
  ...pictureHandlers,
  ...rulesetHandlers,
  ...tableHandlers,
  ...travelHandlers,
  ...tableImportHandlers,
  ...creatureHandlers,
  ...npcHandlers,
  ...noteHandlers,
  ...exportHandlers,
  ...paletteHandlers,
  ...paperHandlers,
  ...scenarioHandlers,
  ...labHandlers,
  ...chanceHandlers,
  ...caseHandlers,
  ...hearsayHandlers,
  ...awardHandlers,
  ...supplyHandlers,
  ...lootHandlers,
  ...thingHandlers,
  ...partyHandlers,
  ...followerHandlers,
  ...companyHandlers,
  ...playerHandlers,
  ...rulingHandlers,
  ...lastingHandlers,
  ...rosterHandlers,
};

export const READS_ONLY: Reads = {
  ...encounterReads,
  ...mapImportReads,
  ...mapViewReads,
  ...mapReads,
  ...pictureReads,
  ...travelReads,
  ...tableReads,
  ...tableImportReads,
  ...creatureReads,
  ...npcReads,
  ...noteReads,
  ...exportReads,
  ...paperReads,
  ...scenarioReads,
  ...labReads,
  ...chanceReads,
  ...caseReads,
  ...hearsayReads,
  ...awardReads,
  ...supplyReads,
  ...lootReads,
  ...thingReads,
  ...partyReads,
  ...followerReads,
  ...companyReads,
  ...playerReads,
  ...rulingReads,
  ...lastingReads,
  ...rosterReads,
  'dice.odds': [],
  'ruleset.check': ['rulesetFiles', 'campaign', 'fights'],
  'ruleset.text': ['rulesetFiles'],
  'ruleset.trial': ['rulesetFiles', 'campaign'],
};
