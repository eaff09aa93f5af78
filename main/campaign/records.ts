import type { Database } from 'better-sqlite3';
import type { Character } from '../../shared/character.ts';
import type { LineKind, Step } from '../../shared/log/steps.ts';
import type { Grid, MapCell, MapPath, Naming } from '../../shared/map.ts';
import type { Values } from '../../shared/ruleset.ts';
import type { Chance, Entry, Scope } from '../../shared/tables.ts';
import type { EncounterView, HereView } from '../../shared/views/run.ts';
import type { Fight, Move } from '../engine/scene.ts';
import { Rows } from './rows.ts';

export type CampaignRow = {
  id: number;
  name: string;
  ruleset: string;
  options: Values;
  day: { startsAt: number; parts: { name: string; seconds: number }[] };
  time: number;
  /** The state of the app's dice. */
  dice: number[];
  /** Characters, maps, tables and their rows are named inside JSON, so their ids come from here and are never reused. */
  lastId: number;
};

type SceneRow = { id: number; sessionId: number; startedAt: number; setting: Values };

type LogRow = {
  id: number;
  sceneId: number;
  time: number;
  kind: LineKind;
  text: string;
  steps: Step[];
  secret: boolean;
};

export type MapRow = { id: number; name: string; grid: Grid; naming: Naming };
export type CellRow = MapCell & { id: number; mapId: number; source: string; notes: string; secret: string };

/** `detected`: the links were read from the text, and so follow the text and the bestiary. */
export type StoredEntry = Entry & { detected: boolean };

export type TableRow = { id: number; name: string; dice: string };

type EntryRow = {
  id: number;
  tableId: number;
  position: number;
  min: number | null;
  max: number | null;
  first: StoredEntry | null;
  entry: StoredEntry;
  firstUsed: boolean;
};

type RuleRow = Scope & {
  id: number;
  mapId: number;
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
};

export type FightRow = Fight<unknown> & { id: number; title: string };

export type TimerRow = {
  id: number;
  due: number;
  label: string;
  hidden: boolean;
  tag: string | null;
  characterId: number | null;
  move: Move | null;
};

/** Every table that undo and export cover, under its own name. */
export type Records = {
  campaign: Rows<CampaignRow>;
  sessions: Rows<{ id: number; startedAt: number }>;
  scenes: Rows<SceneRow>;
  maps: Rows<MapRow>;
  cells: Rows<CellRow>;
  paths: Rows<MapPath & { id: number; mapId: number }>;
  rollTables: Rows<TableRow>;
  tableRows: Rows<EntryRow>;
  encounterRules: Rows<RuleRow>;
  parties: Rows<PartyRow>;
  characters: Rows<Character>;
  fights: Rows<FightRow>;
  fighters: Rows<{ id: number; fightId: number; characterId: number; side: string }>;
  timers: Rows<TimerRow>;
  log: Rows<LogRow>;
};

export function recordsOf(db: Database): Records {
  return {
    campaign: new Rows(db, 'campaign', { options: 'json', day: 'json', dice: 'json' }),
    sessions: new Rows(db, 'sessions'),
    scenes: new Rows(db, 'scenes', { setting: 'json' }),
    maps: new Rows(db, 'maps', { grid: 'json' }),
    cells: new Rows(db, 'cells'),
    paths: new Rows(db, 'paths', { cells: 'json' }),
    rollTables: new Rows(db, 'rollTables'),
    tableRows: new Rows(db, 'tableRows', { first: 'json', entry: 'json', firstUsed: 'flag' }),
    encounterRules: new Rows(db, 'encounterRules', { chance: 'json', forced: 'json' }),
    parties: new Rows(db, 'parties', { checked: 'json', encounter: 'json' }),
    characters: new Rows(db, 'characters', { sheet: 'json', tracks: 'json', conditions: 'json', items: 'json' }),
    fights: new Rows(db, 'fights', { sides: 'json', state: 'json' }),
    fighters: new Rows(db, 'fighters'),
    timers: new Rows(db, 'timers', { hidden: 'flag', move: 'json' }),
    log: new Rows(db, 'log', { steps: 'json', secret: 'flag' }),
  };
}

/** For rows that every campaign has. */
function always<Row>(row: Row | undefined, what: string): Row {
  if (!row) throw new Error(`The campaign has no ${what}.`);
  return row;
}

export function campaignIn(records: Records): CampaignRow {
  return always(records.campaign.first(), 'settings');
}

export function partyIn(records: Records): PartyRow {
  return always(records.parties.first(), 'party');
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
