import { USUAL_CHANCE, type Chance, type EncounterRule, type Entry, type Scope } from '../../shared/tables.ts';
import { GM, total, type Ask } from '../engine/ask.ts';

export type Surroundings = { name: string; terrain: string; paths: string[] };

/** Each value in force at a cell, with the rule that gave it in words. */
export type Check = {
  chance: (Chance & { from: string }) | null;
  table: { id: number; from: string } | null;
  forced: Entry | null;
};

export function wordScope({ kind, target }: Scope): string {
  if (kind === 'map') return 'the whole map';
  return kind === 'path' ? `the ${target}` : target || 'bare ground';
}

/** The chance and the table are looked up apart, so that a road can be safer and still use its terrain's table. */
export function checkAt(rules: EncounterRule[], { name, terrain, paths }: Surroundings): Check {
  const narrowestFirst: Scope[] = [
    { kind: 'cell', target: name },
    ...paths.map((target): Scope => ({ kind: 'path', target })),
    { kind: 'terrain', target: terrain },
    { kind: 'map', target: '' },
  ];
  const check: Check = { chance: null, table: null, forced: null };
  for (const scope of narrowestFirst) {
    const rule = rules.find((other) => other.scope.kind === scope.kind && other.scope.target === scope.target);
    if (!rule) continue;
    const from = wordScope(scope);
    if (rule.chance) check.chance ??= { ...rule.chance, from };
    if (rule.tableId !== null) check.table ??= { id: rule.tableId, from };
    check.forced ??= rule.forced;
  }
  if (check.table) check.chance ??= { ...USUAL_CHANCE, from: 'the usual chance' };
  return check;
}

export function rollCheck(chance: Chance & { from: string }, ask: Ask): { total: number; met: boolean } {
  const line = ask.line('check', 'Encounter check');
  const odds = `${chance.in} in ${chance.of}`;
  ask.step({ kind: 'note', text: `${odds} (${chance.from})` });
  // In brackets, as a d66 would be read as tens and units.
  const dice = chance.of === 66 ? 'd(66)' : `d${chance.of}`;
  const rolled = ask.roll('check', { label: `Encounter check, ${odds}`, owner: GM, dice, read: total });
  const needs = chance.in === 1 ? '1' : `${chance.in} or less`;
  const met = ask.verdict('met', rolled <= chance.in, { needs, yes: 'an encounter', no: 'nothing' });
  line.text = met ? 'Encounter check: something comes' : 'Encounter check: all quiet';
  return { total: rolled, met };
}
