import type { z } from 'zod';
import { appCommands, campaignCommands, historyCommands } from './app.ts';
import { characterCommands, fightCommands } from './characters.ts';
import type { CommandKind } from './define.ts';
import { clockCommands, diceCommands, mapCommands, tableCommands, travelCommands } from './world.ts';

export const commands = {
  ...appCommands,
  ...campaignCommands,
  ...historyCommands,
  ...clockCommands,
  ...diceCommands,
  ...mapCommands,
  ...travelCommands,
  ...tableCommands,
  ...characterCommands,
  ...fightCommands,
};

type Commands = typeof commands;

export type CommandName<Kind extends CommandKind = CommandKind> = {
  [Name in keyof Commands]: Commands[Name]['kind'] extends Kind ? Name : never;
}[keyof Commands];

/** What a caller sends, before defaults are filled in. */
export type InputOf<Name extends CommandName> = z.input<Commands[Name]['input']>;
export type ParsedInputOf<Name extends CommandName> = z.output<Commands[Name]['input']>;
export type ResultOf<Name extends CommandName> = Exclude<Commands[Name]['result'], undefined>;
