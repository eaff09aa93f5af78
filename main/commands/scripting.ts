import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { z } from 'zod';
import type { Command } from '../../shared/commands/define.ts';
import { commands, type ResultOf } from '../../shared/commands/index.ts';
import { Refusal } from '../../shared/failure.ts';
import type { Grid, MapPath } from '../../shared/map.ts';
import type { RulesetListing } from '../../shared/views/app.ts';
import { listed } from '../../shared/words.ts';
import { CampaignFile } from '../campaign/file.ts';
import { FORMAT } from '../campaign/schema.ts';
import { onFile } from '../campaign/trouble.ts';
import { readMap, type ImportedMap } from '../import/map.ts';
import { DEFAULT_RULESET, RULESETS } from '../rulesets/index.ts';
import { dispatch } from './dispatcher.ts';
import { homeFolder } from './home.ts';
import { createCampaign, createSample } from './new-campaign.ts';

/** What the command line offers. Each function throws a Refusal for what it cannot take. */

/** Far past any importer's own limit: a file this large is not even read. */
const LARGEST_FILE = 256 * 2 ** 20;

const PUBLIC = Object.entries<Command>(commands).filter(([, command]) => command.public !== undefined);

function withCampaign<Result>(path: string, writes: boolean, work: (file: CampaignFile) => Result): Result {
  const file = CampaignFile.open(path, writes ? homeFolder() : null);
  try {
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

function readWhole(path: string): Buffer {
  return onFile('read', path, () => {
    if (statSync(path).size > LARGEST_FILE) throw new Refusal('unreadable', `${path} is too large to import.`);
    return readFileSync(path);
  });
}

/** A map may include the files in its own folder, and no others. */
function readMapFile(path: string): { map: ImportedMap; files: Map<string, Buffer>; bytes: Buffer } {
  const files = new Map<string, Buffer>();
  const bytes = readWhole(path);
  const map = readMap(bytes, (name) => {
    const beside = basename(name.replaceAll('\\', '/'));
    try {
      if (!statSync(join(dirname(path), beside)).isFile()) return null;
      files.set(beside, readWhole(join(dirname(path), beside)));
    } catch {
      return null;
    }
    return files.get(beside) ?? null;
  });
  return { map, files, bytes };
}

export function importMap(path: string, source: string): { name: string; cells: number; warnings: string[] } {
  const { files, bytes } = readMapFile(source);
  const upload = (name: string, content: Buffer): object => ({ name, base64: content.toString('base64') });
  const input = { file: upload(basename(source), bytes), beside: [...files].map((beside) => upload(...beside)) };
  const done = withCampaign(path, true, (file) => runUnattended(file, 'map.import', input));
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
  const { grid, cells, paths, warnings } = readMapFile(source).map;
  return {
    grid: grid.shape,
    shift: grid.shift,
    cells: cells.map(({ col, row, source: terrain, label }) => ({ col, row, terrain, label })),
    paths,
    warnings,
  };
}

export function listRulesets(): RulesetListing[] {
  return RULESETS.map(({ info: { id, name, summary } }) => ({ id, name, kind: 'code', summary }));
}
