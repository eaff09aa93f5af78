import { basename, parse } from 'node:path';
import { z } from 'zod';
import type { Command } from '../../shared/commands/define.ts';
import { commands, type ResultOf } from '../../shared/commands/index.ts';
import { Refusal } from '../../shared/failure.ts';
import type { Grid, MapPath } from '../../shared/map.ts';
import type { RulesetListing } from '../../shared/views/app.ts';
import { listed } from '../../shared/words.ts';
import { refuseAmongBackups } from '../campaign/backups/shelf.ts';
import { CampaignFile } from '../campaign/file.ts';
import { FORMAT } from '../campaign/migrations.ts';
import { readCreatures } from '../import/creatures.ts';
import { readTables } from '../import/tables.ts';
import { tableOdds } from '../world/table-odds.ts';
import { DEFAULT_RULESET, shippedRulesets } from '../rulesets/index.ts';
import { backUpIfDue } from './backups/keeper.ts';
import { dispatch } from './dispatcher.ts';
import { readFileOrFolder } from './files-on-disk.ts';
import { homeFolder } from './home.ts';
import { holdReading } from './map-import/held.ts';
import { readMapFile } from './map-import/on-disk.ts';
import { createCampaign, createSample } from './new-campaign.ts';

/** What the command line offers. Each function throws a Refusal for what it cannot take. */

const PUBLIC = Object.entries<Command>(commands).filter(([, command]) => command.public !== undefined);

function withCampaign<Result>(path: string, writes: boolean, work: (file: CampaignFile) => Result): Result {
  const file = CampaignFile.open(path, writes ? homeFolder() : null);
  try {
    const unsaved = writes && backUpIfDue(homeFolder(), file);
    if (unsaved) console.warn(unsaved.message);
    return work(file);
  } finally {
    file.close();
  }
}

function runUnattended(file: CampaignFile, name: string, input: unknown): unknown {
  const { reply } = dispatch(file, name, input, { answers: {}, realDice: null });
  if (reply.kind === 'asking') throw new Error(`${name} asked a question, with nobody there to answer.`);
  return reply.result;
}

export function newCampaign(
  path: string,
  { ruleset, sample, empty }: { ruleset?: string; sample?: string; empty?: boolean },
): void {
  refuseAmongBackups(homeFolder(), path);
  if (sample === undefined) createCampaign(path, parse(path).name, ruleset ?? DEFAULT_RULESET, !empty);
  else createSample(path, sample);
}

export function runPublic(path: string, name: string, input: unknown): unknown {
  const command = PUBLIC.find(([other]) => other === name)?.[1];
  if (!command) {
    const offered = listed(PUBLIC.map(([other]) => other).sort());
    throw new Refusal('unknown-command', `There is no public command “${name}”. They are ${offered}.`);
  }
  return withCampaign(path, command.kind === 'change', (file) => runUnattended(file, name, input));
}

export function publicCommands(): { name: string; description: string; input: object }[] {
  return PUBLIC.map(([name, command]) => ({
    name,
    description: command.public ?? '',
    input: z.toJSONSchema(command.input, { io: 'input' }),
  })).sort((a, b) => (a.name < b.name ? -1 : 1));
}

export function exportCampaign(path: string): object {
  return withCampaign(path, false, (file) =>
    file.read(() => ({
      format: FORMAT,
      ...Object.fromEntries(Object.entries(file.records).map(([table, rows]) => [table, rows.all()])),
    })),
  );
}

export function importMap(path: string, source: string): { name: string; cells: number; warnings: string[] } {
  const file = holdReading(basename(source), readMapFile(source));
  const done = withCampaign(path, true, (campaign) => runUnattended(campaign, 'map.import', { file }));
  const { name, cells, warnings } = done as ResultOf<'map.import'>;
  return { name, cells, warnings };
}

type InspectedMap = {
  grid: Grid['shape'];
  shift: Grid['shift'];
  cells: { col: number; row: number; terrain: string; label: string }[];
  paths: MapPath[];
  warnings: string[];
};

export function inspectMap(source: string): InspectedMap {
  const { grid, cells, paths, warnings } = readMapFile(source);
  return {
    grid: grid.shape,
    shift: grid.shift,
    cells: cells.map(({ col, row, source: terrain, label }) => ({ col, row, terrain, label })),
    paths: paths.map(({ kind, label, cells: route }) => ({ kind, label, cells: route })),
    warnings,
  };
}

export type Tally = { added: number; updated: number; warnings: string[] };

function importFiles(path: string, command: string, source: string, more = {}): unknown {
  const files = readFileOrFolder(source).map(({ name, bytes }) => ({ name, base64: bytes.toString('base64') }));
  return withCampaign(path, true, (campaign) => runUnattended(campaign, command, { files, ...more }));
}

export function importTables(path: string, source: string): Tally {
  const { tables, warnings } = importFiles(path, 'table.import', source) as ResultOf<'table.import'>;
  const updated = tables.filter(({ replaced }) => replaced).length;
  return { added: tables.length - updated, updated, warnings };
}

export function importCreatures(path: string, source: string): Tally {
  const done = importFiles(path, 'creature.import', source, { source: parse(source).name.slice(0, 200) });
  const { added, updated, warnings } = done as ResultOf<'creature.import'>;
  return { added, updated, warnings };
}

type InspectedTable = { name: string; dice: string; rows: { min: number | null; max: number | null; text: string }[] };

export function inspectTables(source: string): { tables: InspectedTable[]; warnings: string[] } {
  const { tables, warnings } = readTables(readFileOrFolder(source));
  return {
    tables: tables.map(({ name, dice, rows }) => ({
      name,
      dice,
      rows: rows.map(({ min, max, text }) => ({ min, max, text })),
    })),
    warnings: [
      ...warnings,
      ...tables.flatMap(({ name, dice, rows, warnings: own }) =>
        [...own, ...tableOdds(dice, rows).warnings].map((text) => `${name}: ${text}`),
      ),
    ],
  };
}

type InspectedCreature = {
  name: string;
  ac: number | null;
  hp: number | null;
  attacks: { name: string; damage: string | null }[];
};

export function inspectCreatures(source: string): { creatures: InspectedCreature[]; warnings: string[] } {
  const { creatures, warnings } = readCreatures(readFileOrFolder(source));
  if (creatures.length === 0) throw new Refusal('unreadable', warnings.join(' '));
  return {
    creatures: creatures.map(({ name, ac, hp, attacks }) => ({
      name,
      ac,
      hp,
      attacks: attacks.map((attack) => ({ name: attack.name, damage: attack.damage })),
    })),
    warnings,
  };
}

export function listRulesets(): RulesetListing[] {
  return shippedRulesets();
}
