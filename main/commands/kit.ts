import type { Character } from '../../shared/character.ts';
import { defaultsOf, type Item, type Values } from '../../shared/ruleset.ts';
import { freshId, type Records, type StoredEntry } from '../campaign/records.ts';
import { diceOdds, parseDice } from '../dice/index.ts';
import { plainCharacter, unharmed } from '../engine/characters.ts';
import type { Carried, CastMember, Kit, WrittenEntry, WrittenTable } from '../engine/kit.ts';
import { infoUnder, type Ruleset } from '../engine/ruleset.ts';
import { checkedValues } from '../engine/values.ts';
import { addCase } from './cases/opening.ts';
import { optionsOf } from './play/scenes.ts';
import { bankTakings } from './takings.ts';

export function known<Found>(found: Found | null | undefined, name: string): Found {
  if (found === null || found === undefined) throw new Error(`A kit names ${name}, which does not exist.`);
  return found;
}

function itemsOf({ info }: Ruleset, carried: Carried[]): Item[] {
  const seen = new Set<string>();
  return carried.map((piece) => {
    const { name, kind: ownKind, count = 1, values = {} } = typeof piece === 'string' ? { name: piece } : piece;
    const ready = info.gear.find((item) => item.name === name);
    const kind = known(
      info.itemKinds.find(({ id }) => id === (ownKind ?? ready?.kind)),
      name,
    );
    const equipped = kind.equipped !== undefined && (kind.several === true || !seen.has(kind.id));
    seen.add(kind.id);
    const all = { ...defaultsOf(kind.fields), ...ready?.values, ...checkedValues(kind.fields, values) };
    return { name, kind: kind.id, count, equipped, values: all };
  });
}

export function entryOf(records: Records, [text, counts = {}]: WrittenEntry): StoredEntry {
  const creatures = Object.entries(counts).map(([name, count]) => ({
    creatureId: known(records.characters.first({ name }), name).id,
    name,
    count,
  }));
  return { text, creatures, detected: false };
}

function addTable(records: Records, { name, dice, rows, first = [] }: WrittenTable): number {
  const plain = { description: '', columns: [], weighted: false, replacement: true };
  const tableId = records.rollTables.insert({ id: freshId(records), name, dice, ...plain });
  diceOdds(parseDice(dice)).outcomes.forEach(({ total }, position) => {
    records.tableRows.insert({
      id: freshId(records),
      tableId,
      position,
      min: total,
      max: total,
      first: first[position] ? entryOf(records, first[position]) : null,
      entry: entryOf(records, known(rows[position], `row ${total} of ${name}`)),
      more: [],
      parts: [],
      once: false,
      firstUsed: false,
      drawn: false,
    });
  });
  return tableId;
}

export function castCharacter(ruleset: Ruleset, options: Values, member: CastMember, id: number): Character {
  const { role, name, look, notes = '', sheet, carried, tracks = {} } = member;
  // A kit is written for the options' defaults, and may fill fields that the campaign's own hide.
  const fields = [...infoUnder(ruleset, defaultsOf(ruleset.info.options)).fields, ...ruleset.info.fields];
  const plain = plainCharacter(ruleset, options, { id, role, name });
  const filled = { sheet: { ...plain.sheet, ...checkedValues(fields, sheet) }, items: itemsOf(ruleset, carried) };
  return unharmed(ruleset, options, { ...plain, ...filled, look, notes, tracks });
}

/** Returns the ids of its tables. */
export function addKit(records: Records, ruleset: Ruleset, { cast, tables, cases = [] }: Kit): number[] {
  const options = optionsOf({ records, ruleset });
  for (const member of cast) records.characters.insert(castCharacter(ruleset, options, member, freshId(records)));
  bankTakings({ records, ruleset });
  const tableIds = tables.map((table) => addTable(records, table));
  for (const written of cases) addCase({ records, ruleset }, written);
  return tableIds;
}
