import { wordSteps } from '../../../shared/log/words.ts';
import { sessionTitle } from '../../../shared/views/sessions.ts';
import { plainMarkdown } from '../../../shared/words.ts';
import type { SessionRow } from '../../campaign/prep/sessions.ts';
import { campaignIn } from '../../campaign/records.ts';
import { wordTime } from '../../world/clock.ts';
import type { Reading } from '../context.ts';
import { ledgerPages } from '../paper/ledger.ts';
import { Bestiary } from '../play/bestiary.ts';
import { linesOfSession, listSession, viewSession } from '../play/sessions.ts';
import { writeCharacter } from './characters.ts';
import { writeLedger } from './ledger.ts';
import { placeMaps, writeCell, writeEncounter, writeMap } from './places.ts';
import { writeTable } from './tables.ts';
import { bullets, type Page, section, Vault } from './vault.ts';

const FOLDERS = { pc: 'Party', npc: 'NPCs', template: 'Bestiary' } as const;

/** The whole campaign as Markdown, by each file's path. */
export function campaignAsMarkdown(context: Reading): Map<string, string | Uint8Array> {
  const { records } = context;
  const vault = new Vault(context);
  const bestiary = new Bestiary(records);
  const writers: (() => void)[] = [];
  const add = (page: Page, write: (page: Page) => void): number => writers.push(() => write(page));

  // Where names clash, the first to be placed keeps its own.
  for (const { id, name, text } of records.notes.all()) {
    add(vault.place(`note ${id}`, name, 'Notes', 'note'), (page) => vault.write(page, vault.prose(text)));
  }
  for (const table of records.rollTables.all()) {
    add(vault.place(`table ${table.id}`, table.name, 'Tables', 'table'), (page) =>
      writeTable(vault, context, page, table, bestiary),
    );
  }
  for (const role of ['pc', 'npc', 'template'] as const) {
    for (const character of records.characters.all({ role })) {
      const placed = vault.place(
        `character ${character.id}`,
        character.name,
        FOLDERS[role],
        role === 'template' ? 'creature' : 'character',
      );
      add(placed, (page) => writeCharacter(vault, context, page, character));
    }
  }
  placeMaps(vault, context);
  for (const { id, name } of records.preparedEncounters.all()) {
    add(vault.place(`encounter ${id}`, name, 'Encounters', 'encounter'), (page) =>
      writeEncounter(vault, context, page, id),
    );
  }
  for (const session of records.sessions.all()) {
    const title = sessionTitle(listSession(context, session));
    add(vault.place(`session ${session.id}`, title, 'Sessions', 'session'), (page) =>
      writeSession(vault, context, page, session),
    );
  }
  for (const book of ledgerPages(context)) {
    add(vault.place(`ledger ${book.id}`, book.title, 'Books', 'ledger'), (page) => writeLedger(vault, page, book));
  }
  const home = vault.place('campaign', campaignIn(records).name, '', 'campaign');

  for (const write of writers) write();
  // A link may add a cell's page while this runs, and the loop then reaches it too.
  for (const page of vault.eachPage()) {
    const cell = page.key.startsWith('cell ') && records.cells.get(Number(page.key.slice('cell '.length)));
    if (cell) writeCell(vault, context, page, cell);
  }
  for (const map of records.maps.all())
    writeMap(vault, context, vault.place(`map ${map.id}`, map.name, 'Maps', 'map'), map);
  writeHome(vault, context, home);
  return vault.files;
}

function writeSession(vault: Vault, context: Reading, page: Page, session: SessionRow): void {
  const { days, recap } = viewSession(context, session);
  const log = linesOfSession(context, session.id).map(({ when, kind, text, steps, secret }) => {
    const words = kind === 'heading' ? `**${plainMarkdown(text)}**` : plainMarkdown(text);
    const working = steps.length > 0 ? `: ${plainMarkdown(wordSteps(steps))}` : '';
    return `> - *${plainMarkdown(when)}* ${secret ? '(secret) ' : ''}${words}${working}`;
  });
  vault.compose(page, { session: session.id, days }, [
    vault.prose(recap),
    ['> [!secret]- The whole log', ...log].join('\n'),
  ]);
}

function writeHome(vault: Vault, { records, ruleset }: Reading, page: Page): void {
  const { day, time, timekeeping } = campaignIn(records);
  const when = (at: number): string => wordTime(day, at, timekeeping.calendar);
  const marked = (hidden: boolean, text: string): string => `${plainMarkdown(text)}${hidden ? ' (secret)' : ''}`;
  const coming = [
    ...records.timers.all({}, { by: 'due' }).map(({ due, label, hidden }) => marked(hidden, `${when(due)}: ${label}`)),
    ...records.progressClocks
      .all()
      .map(({ name, filled, segments, hidden }) => marked(hidden, `${name}: ${filled} of ${segments}`)),
  ];
  const folders = Map.groupBy(
    vault.pages.filter(({ folder }) => /^[^/]+$/.test(folder)),
    ({ folder }) => folder,
  );
  vault.compose(page, { ruleset: ruleset.info.name, now: when(time) }, [
    ...[...folders].map(([folder, pages]) => section(folder, bullets(pages.map(({ key }) => vault.link(key))))),
    section('Still to come', bullets(coming)),
  ]);
}
