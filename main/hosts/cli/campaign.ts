import { resolve } from 'node:path';
import { Refusal } from '../../../shared/failure.ts';
import {
  exportCampaign,
  importMap,
  inspectMap,
  listRulesets,
  newCampaign,
  publicCommands,
  runPublic,
} from '../../commands/scripting.ts';
import { columns, counted, indentedJson, print, printResult, tell, type Format } from './output.ts';

export type CampaignSource = { ruleset?: string; sample?: string; empty?: boolean };

export function create(path: string, { json, ...from }: CampaignSource & Format): void {
  const created = { path: resolve(path) };
  newCampaign(created.path, from);
  printResult(created, { json }, () => `Created ${created.path}`);
}

function parseInput(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal('invalid', `The command's input is not JSON: ${(error as SyntaxError).message}.`);
  }
}

export function run(path: string, name: string, input = '{}'): void {
  print(JSON.stringify(runPublic(resolve(path), name, parseInput(input)) ?? null));
}

export function showCommands(format: Format): void {
  printResult(publicCommands(), format, (all) => columns(all.map(({ name, description }) => [name, description])));
}

export function showRulesets(format: Format): void {
  printResult(listRulesets(), format, (all) => columns(all.map(({ id, name, summary }) => [id, name, summary])));
}

export function showCampaign(path: string, format: Format): void {
  printResult(exportCampaign(resolve(path)), format, indentedJson);
}

function requireMap(kind: string): void {
  if (kind !== 'map') throw new Refusal('forbidden', `This version of Sixwatch reads maps only, not ${kind}.`);
}

function warn(warnings: string[]): void {
  for (const warning of warnings) tell(`Warning: ${warning}`);
}

export function importFile(path: string, kind: string, file: string, format: Format): void {
  requireMap(kind);
  const imported = importMap(resolve(path), resolve(file));
  warn(imported.warnings);
  printResult(imported, format, ({ name, cells }) => `Imported the map "${name}", with ${counted(cells, 'cell')}.`);
}

function wordMap({ grid, shift, cells, paths }: ReturnType<typeof inspectMap>): string {
  const shifted = shift ? `, ${shift} ${grid === 'hex-flat' ? 'columns pushed down' : 'rows pushed right'}` : '';
  return [
    `Grid: ${grid}${shifted}. ${counted(cells.length, 'cell')}, ${counted(paths.length, 'path')}.`,
    '',
    columns([
      ['col', 'row', 'terrain', 'label'],
      ...cells.map(({ col, row, terrain, label }) => [String(col), String(row), terrain, label ?? '']),
    ]),
  ].join('\n');
}

export function inspectFile(kind: string, file: string, format: Format): void {
  requireMap(kind);
  const map = inspectMap(resolve(file));
  warn(map.warnings);
  printResult(map, format, wordMap);
}
