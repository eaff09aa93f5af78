import { resolve } from 'node:path';
import { Refusal } from '../../../shared/failure.ts';
import { exportCampaign, listRulesets, newCampaign, publicCommands, runPublic } from '../../commands/scripting.ts';
import { columns, indentedJson, print, printResult, type Format } from './output.ts';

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
