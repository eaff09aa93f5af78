import type { z } from 'zod';
import { appCommands, campaignCommands, historyCommands } from './app.ts';
import { backupCommands } from './backups.ts';
import { characterCommands, fightCommands } from './characters.ts';
import { clockCommands } from './clock.ts';
import { creatureCommands } from './creatures.ts';
import type { CommandKind } from './define.ts';
import { diceCommands } from './dice.ts';
import { encounterCommands } from './encounters.ts';
import { exportCommands } from './exports.ts';
import { mapImportCommands } from './map-import.ts';
import { mapViewCommands } from './map-views.ts';
import { mapCommands } from './maps.ts';
import { noteCommands } from './notes.ts';
import { npcCommands } from './npcs.ts';
import { paperCommands } from './paper.ts';
import { pictureCommands } from './pictures.ts';
import { rulesetCommands } from './rulesets.ts';
import { tableImportCommands } from './table-import.ts';
import { tableCommands } from './tables.ts';
import { companyCommands } from './company.ts';
import { followerCommands } from './followers.ts';
import { partyCommands } from './parties.ts';
import { thingCommands } from './things.ts';
import { lootCommands } from './loot.ts';
import { supplyCommands } from './supplies.ts';
import { awardCommands } from './awards.ts';
import { hearsayCommands } from './hearsay.ts';
import { caseCommands } from './cases.ts';
import { chanceCommands } from './chances.ts';
import { labCommands } from './lab.ts';
import { scenarioCommands } from './scenarios.ts';
import { rosterCommands } from './roster.ts';
import { lastingCommands } from './lasting.ts';
import { rulingCommands } from './rulings.ts';
import { paletteCommands } from './palette.ts';
import { playerCommands, playerWindowCommands } from './players.ts';
import { readCommands } from './reads.ts';
import { travelCommands } from './travel.ts';

export const commands = {
  ...appCommands,
  ...readCommands,
  ...backupCommands,
  ...campaignCommands,
  ...historyCommands,
  ...clockCommands,
  ...diceCommands,
  ...mapCommands,
  ...mapViewCommands,
  ...mapImportCommands,
  ...pictureCommands,
  ...encounterCommands,
  ...travelCommands,
  ...tableCommands,
  ...characterCommands,
  ...fightCommands,
  ...rulesetCommands,
  ...tableImportCommands,
  ...creatureCommands,
  ...npcCommands,
  ...noteCommands,
  ...exportCommands,
  ...paperCommands,
  ...scenarioCommands,
  ...labCommands,
  ...chanceCommands,
  ...caseCommands,
  ...hearsayCommands,
  ...awardCommands,
  ...supplyCommands,
  ...lootCommands,
  ...thingCommands,
  ...partyCommands,
  ...followerCommands,
  ...companyCommands,
  ...paletteCommands,
  ...playerCommands,
  ...playerWindowCommands,
  ...rulingCommands,
  ...lastingCommands,
  ...rosterCommands,
};

type Commands = typeof commands;

export type CommandName<Kind extends CommandKind = CommandKind> = {
  [Name in keyof Commands]: Commands[Name]['kind'] extends Kind ? Name : never;
}[keyof Commands];

/** What a caller sends, before defaults are filled in. */
export type InputOf<Name extends CommandName> = z.input<Commands[Name]['input']>;
export type ParsedInputOf<Name extends CommandName> = z.output<Commands[Name]['input']>;
export type ResultOf<Name extends CommandName> = Exclude<Commands[Name]['result'], undefined>;
