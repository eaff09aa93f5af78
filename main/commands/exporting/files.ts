import { strToU8, zipSync } from 'fflate';
import type { ExportedFile } from '../../../shared/commands/exports.ts';
import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import { Refusal } from '../../../shared/failure.ts';
import { campaignIn } from '../../campaign/records.ts';
import type { Reading } from '../context.ts';
import { fileNameFor, FileNames } from '../file-names.ts';
import { requireTable } from '../play/tables.ts';
import { campaignAsMarkdown } from './campaign.ts';
import { creaturesAsCsv } from './creature-sheet.ts';
import { tableAsCsv } from './tables.ts';

function zipped(folder: string, files: Iterable<[string, string | Uint8Array]>): ExportedFile {
  const entries = [...files].map(
    ([path, content]) => [`${folder}/${path}`, typeof content === 'string' ? strToU8(content) : content] as const,
  );
  const base64 = Buffer.from(zipSync(Object.fromEntries(entries))).toString('base64');
  return { name: `${folder}.zip`, type: 'application/zip', base64 };
}

function sheet(stem: string, text: string): ExportedFile {
  return { name: `${stem}.csv`, type: 'text/csv', base64: Buffer.from(text).toString('base64') };
}

export function exportFile(context: Reading, { what, id }: ParsedInputOf<'export.file'>): ExportedFile {
  const { records } = context;
  const campaign = fileNameFor(campaignIn(records).name);
  if (what === 'vault') return zipped(campaign, campaignAsMarkdown(context));
  if (what === 'creatures') {
    if (records.characters.count({ role: 'template' }) === 0) throw new Refusal('not-found', 'The bestiary is empty.');
    return sheet(`${campaign} bestiary`, creaturesAsCsv(context));
  }
  if (id !== undefined) {
    const table = requireTable(context, id);
    const stem = fileNameFor(table.name);
    return sheet(stem, tableAsCsv(context, table, stem));
  }
  const names = new FileNames();
  const files = records.rollTables.all().map((table): [string, string] => {
    const stem = names.take(table.name, 'table');
    return [`${stem}.csv`, tableAsCsv(context, table, stem)];
  });
  if (files.length === 0) throw new Refusal('not-found', 'The campaign has no tables.');
  return zipped(`${campaign} tables`, files);
}
