import { plainDie } from '../../../shared/dice.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { NpcPart } from '../../../shared/views/npcs.ts';
import { folded, freeName, LONGEST_STEM } from '../../../shared/words.ts';
import type { Records, TableRow } from '../../campaign/records.ts';
import { STARTER_TABLES } from '../../world/npc-tables.ts';
import type { Changing } from '../context.ts';
import { addTables } from './table-saving.ts';
import { requireTable, rollText } from './tables.ts';

const MOST_TRIES = 8;

/** A table of the GM's own that has the starter's name is taken for it. */
function starterFor(records: Records, part: NpcPart): number {
  const { name, description, rows } = STARTER_TABLES[part];
  const present = records.rollTables.all().find((table) => folded(table.name) === folded(name));
  if (present) return present.id;
  const faces = rows.map((text, at) => ({ min: at + 1, max: at + 1, entry: { text, creatures: [] } }));
  const [id = 0] = addTables(records, [{ name, description, dice: plainDie(rows.length), rows: faces }]);
  return id;
}

export function chooseTable(context: Changing, part: NpcPart, tableId: number | null): TableRow {
  const { records } = context;
  const table = requireTable(context, tableId ?? starterFor(records, part));
  const chosen = records.npcTables.first({ part });
  if (chosen) records.npcTables.update(chosen.id, { tableId: table.id });
  else records.npcTables.insert({ part, tableId: table.id });
  return table;
}

/** Tries for something that is none of `taken`. The log's lines are secret, as the party has met nobody yet. */
export function rollPart(context: Changing, part: NpcPart, taken: string[]): string {
  const { records, ask } = context;
  const table =
    records.rollTables.get(records.npcTables.first({ part })?.tableId ?? 0) ?? chooseTable(context, part, null);
  const used = new Set(taken.map(folded));
  const logged = ask.lines.length;
  let text = '';
  let whyNot = 'Its rows are empty.';
  ask.leftToChance(() => {
    for (let tries = 0; tries < MOST_TRIES && (text === '' || used.has(folded(text))); tries += 1) {
      const rolled = rollText(context, table);
      if (rolled.missed) whyNot = rolled.text;
      else text = rolled.text.trim();
    }
  });
  if (text === '') throw new Refusal('invalid', `The table “${table.name}” gave no ${part}. ${whyNot}`);
  for (const line of ask.lines.slice(logged)) line.secret = true;
  return part === 'name' ? freeName(text.replace(/\s+/g, ' ').slice(0, LONGEST_STEM).trim(), taken) : text;
}
