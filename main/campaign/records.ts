import type { Database } from 'better-sqlite3';
import type { SunlitDay, Timekeeping } from '../../shared/calendar.ts';
import type { Character } from '../../shared/character.ts';
import type { Stay } from '../../shared/encounters.ts';
import type { LineKind, Step } from '../../shared/log/steps.ts';
import type { Values } from '../../shared/ruleset.ts';
import type { Chance, Scope } from '../../shared/tables.ts';
import type { March, Wayfaring } from '../../shared/travel.ts';
import type { EncounterView, HereView } from '../../shared/views/run.ts';
import type { Fight } from '../engine/scene.ts';
import { companyRecords, type CompanyRecords } from './between/company.ts';
import { partyRecords, type PartyRecords } from './between/parties.ts';
import { thingRecords, type ThingRecords } from './between/things.ts';
import { lootRecords, type LootRecords } from './between/loot.ts';
import { awardRecords, type AwardRecords } from './between/awards.ts';
import { hearsayRecords, type HearsayRecords } from './between/hearsay.ts';
import { caseRecords, type CaseRecords } from './between/cases.ts';
import { labRecords, type LabRecords } from './lab.ts';
import { lastingRecords, type LastingRecords } from './pace/lasting.ts';
import { rulingRecords, type RulingRecords } from './pace/rulings.ts';
import { playerRecords, type PlayerRecords } from './pace/players.ts';
import { creatureRecords, type CreatureRecords } from './prep/creatures.ts';
import { noteRecords, type NoteRecords } from './prep/notes.ts';
import { npcRecords, type NpcRecords } from './prep/npcs.ts';
import { paperRecords, type PaperRecords } from './prep/paper.ts';
import { sessionRecords, type SessionRecords } from './prep/sessions.ts';
import { tableRecords, type TableRecords, type StoredEntry, type TableRow } from './prep/tables.ts';
import type { CellRow, MapRow, PathRow } from './rows-of/maps.ts';
import type { ProgressClockRow, TimerRow } from './rows-of/time.ts';
import { Rows } from './rows.ts';

export type { CellRow, MapRow, StoredEntry, TableRow, TimerRow };

export type CampaignRow = {
  id: number;
  name: string;
  /** The id of a shipped ruleset, or of one of the campaign's own. */
  ruleset: string;
  /** Without the constants. */
  options: Values;
  day: SunlitDay;
  time: number;
  /** The state of the app's dice. */
  dice: number[];
  /** Characters, maps, tables and their rows are named inside JSON, so their ids come from here and are never reused. */
  lastId: number;
  wayfaring: Partial<Wayfaring>;
  timekeeping: Partial<Timekeeping>;
  /** The party in hand, where it is not the first. */
  partyId?: number | null;
};

type SceneRow = { id: number; sessionId: number; startedAt: number; setting: Values };

export type LogRow = {
  id: number;
  sceneId: number;
  time: number;
  kind: LineKind;
  text: string;
  steps: Step[];
  secret: boolean;
  /** The action that it tells of. */
  action?: string | null;
};

type RuleRow = Scope & {
  id: number;
  mapId: number;
  /** The part of the day that it is for; empty for all. */
  part?: string;
  chance: Chance | null;
  tableId: number | null;
  forced: StoredEntry | null;
};

export type PartyRow = {
  id: number;
  name: string;
  cellId: number | null;
  checked: HereView['checked'];
  encounter: EncounterView | null;
  march: Partial<March>;
  stay: Partial<Stay>;
};

export type FightRow = Fight<unknown> & { id: number; title: string };

type FighterRow = { id: number; fightId: number; characterId: number; side: string };

/** One of the campaign's own rulesets. Its id, name, summary and base are those of `goodText`, if it has one. */
export type RulesetFileRow = {
  id: number;
  rulesetId: string;
  name: string;
  summary: string;
  /** The id of the ruleset that it extends. */
  base: string | null;
  /** As it was typed, mistakes and all. */
  text: string;
  /** The version that plays. */
  goodText: string | null;
};

/** Every table that undo and export cover, under its own name. */
export type Records = TableRecords &
  CreatureRecords &
  NpcRecords &
  NoteRecords &
  PaperRecords &
  CompanyRecords &
  PartyRecords &
  ThingRecords &
  LootRecords &
  AwardRecords &
  HearsayRecords &
  CaseRecords &
  LabRecords &
  PlayerRecords &
  LastingRecords<FightRow, FighterRow> &
  RulingRecords &
  SessionRecords & {
    campaign: Rows<CampaignRow>;
    scenes: Rows<SceneRow>;
    maps: Rows<MapRow>;
    cells: Rows<CellRow>;
    paths: Rows<PathRow>;
    encounterRules: Rows<RuleRow>;
    parties: Rows<PartyRow>;
    characters: Rows<Character>;
    fights: Rows<FightRow>;
    fighters: Rows<FighterRow>;
    timers: Rows<TimerRow>;
    progressClocks: Rows<ProgressClockRow>;
    log: Rows<LogRow>;
    rulesetFiles: Rows<RulesetFileRow>;
  };

export function recordsOf(db: Database): Records {
  return {
    campaign: new Rows(db, 'campaign', {
      options: 'steady',
      day: 'steady',
      dice: 'steady',
      wayfaring: 'steady',
      timekeeping: 'steady',
    }),
    scenes: new Rows(db, 'scenes', { setting: 'json' }),
    maps: new Rows(db, 'maps', {
      grid: 'steady',
      naming: 'steady',
      picture: 'json',
      going: 'steady',
      checking: 'steady',
    }),
    cells: new Rows(db, 'cells', { features: 'json', concealed: 'flag', links: 'json' }),
    paths: new Rows(db, 'paths', { cells: 'json', line: 'json' }),
    encounterRules: new Rows(db, 'encounterRules', { chance: 'json', forced: 'json' }),
    parties: new Rows(db, 'parties', { checked: 'steady', encounter: 'steady', march: 'steady', stay: 'steady' }),
    characters: new Rows(db, 'characters', {
      sheet: 'steady',
      tracks: 'steady',
      conditions: 'steady',
      items: 'steady',
    }),
    fights: new Rows(db, 'fights', { sides: 'json', state: 'json', arranged: 'json' }),
    fighters: new Rows(db, 'fighters'),
    timers: new Rows(db, 'timers', { hidden: 'flag', move: 'json', span: 'json', event: 'json' }),
    progressClocks: new Rows(db, 'progressClocks', { hidden: 'flag', ticking: 'json' }),
    log: new Rows(db, 'log', { steps: 'json', secret: 'flag' }),
    rulesetFiles: new Rows(db, 'rulesetFiles'),
    ...tableRecords(db),
    ...creatureRecords(db),
    ...npcRecords(db),
    ...noteRecords(db),
    ...paperRecords(db),
    ...sessionRecords(db),
    ...labRecords(db),
    ...playerRecords(db),
    ...lastingRecords<FightRow, FighterRow>(db),
    ...rulingRecords(db),
    ...caseRecords(db),
    ...hearsayRecords(db),
    ...awardRecords(db),
    ...lootRecords(db),
    ...thingRecords(db),
    ...partyRecords(db),
    ...companyRecords(db),
  };
}

/** For rows that every campaign has. */
function always<Row>(row: Row | undefined, what: string): Row {
  if (!row) throw new Error(`The campaign has no ${what}.`);
  return row;
}

export function campaignIn(records: Records): CampaignRow {
  return always(records.campaign.get(1), 'settings');
}

export function timeIn(records: Records): number {
  return campaignIn(records).time;
}

/** The party in hand: the one that travels, meets and fights. */
export function partyIn(records: Records): PartyRow {
  const { parties } = records;
  const { partyId = null } = campaignIn(records);
  return always((partyId === null ? undefined : parties.get(partyId)) ?? parties.get(parties.firstId()), 'party');
}

export function partyIdIn(records: Records): number {
  return partyIn(records).id;
}

export function sceneIn(records: Records): SceneRow {
  return always(records.scenes.last(), 'scene');
}

export function updateCampaign(records: Records, change: Partial<CampaignRow>): void {
  records.campaign.update(1, change);
}

export function freshId(records: Records): number {
  const lastId = campaignIn(records).lastId + 1;
  updateCampaign(records, { lastId });
  return lastId;
}
