import { resolve } from 'node:path';
import { rangeWords } from '../../../shared/tables.ts';
import { counted } from '../../../shared/words.ts';
import {
  importCreatures,
  importMap,
  importTables,
  inspectCreatures,
  inspectMap,
  inspectTables,
  type Tally,
} from '../../commands/scripting.ts';
import { columns, printResult, tell, type Format } from './output.ts';

export type FileKind = 'map' | 'tables' | 'creatures';

function report<Result extends { warnings: string[] }>(
  result: Result,
  format: Format,
  inWords: (result: Result) => string,
): void {
  for (const warning of result.warnings) tell(`Warning: ${warning}`);
  printResult(result, format, inWords);
}

function wordCounts(noun: string, { added, updated }: Tally): string {
  return `Added ${counted(added, noun)}${updated > 0 ? `, and updated ${updated}` : ''}.`;
}

export function importFile(campaign: string, kind: FileKind, file: string, format: Format): void {
  const [path, source] = [resolve(campaign), resolve(file)];
  if (kind === 'tables') report(importTables(path, source), format, (done) => wordCounts('table', done));
  else if (kind === 'creatures') report(importCreatures(path, source), format, (done) => wordCounts('creature', done));
  else {
    const map = importMap(path, source);
    report(map, format, ({ name, cells }) => `Imported the map "${name}", with ${counted(cells, 'cell')}.`);
  }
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

function wordTables({ tables }: ReturnType<typeof inspectTables>): string {
  return tables
    .map(({ name, dice, rows }) => {
      const lines = rows.map((row) => [rangeWords(row), row.text.replaceAll('\n', ' ')]);
      return `${name} (${dice})\n${columns(lines)}`;
    })
    .join('\n\n');
}

function wordCreatures({ creatures }: ReturnType<typeof inspectCreatures>): string {
  return columns([
    ['name', 'AC', 'HP', 'attacks'],
    ...creatures.map(({ name, ac, hp, attacks }) => [
      name,
      String(ac ?? '-'),
      String(hp ?? '-'),
      attacks.map((attack) => `${attack.name} ${attack.damage ?? ''}`.trim()).join(', '),
    ]),
  ]);
}

export function inspectFile(kind: FileKind, file: string, format: Format): void {
  const source = resolve(file);
  if (kind === 'tables') report(inspectTables(source), format, wordTables);
  else if (kind === 'creatures') report(inspectCreatures(source), format, wordCreatures);
  else report(inspectMap(source), format, wordMap);
}
