import { plainDie } from '../../shared/dice.ts';
import {
  BY_DAY,
  BY_NIGHT,
  USUAL_CHANCE,
  wordPart,
  type Chance,
  type EncounterRule,
  type Entry,
  type Scope,
} from '../../shared/tables.ts';
import { folded } from '../../shared/words.ts';
import { GM, total, type Ask } from '../engine/ask.ts';

export type Surroundings = { name: string; terrain: string; region: string; paths: string[] };
export type TimeOfDay = { part: string; isNight: boolean };

/** Each value in force at a cell, with the rule that gave it in words. */
export type Check = {
  chance: (Chance & { from: string }) | null;
  table: { id: number; from: string } | null;
  forced: Entry | null;
  /** The narrowest first. One that is not `now` is for another time of day. */
  covering: (EncounterRule & { from: string; now: boolean })[];
};

function wordScope({ kind, target }: Scope): string {
  if (kind === 'map') return 'the whole map';
  return kind === 'path' ? `the ${target}` : target || 'bare ground';
}

export function wordRule({ scope, part }: Pick<EncounterRule, 'scope' | 'part'>): string {
  return part ? `${wordScope(scope)}, ${wordPart(part)}` : wordScope(scope);
}

/**
 * The chance and the table are looked up apart, so that a road can be safer and still use its terrain's table.
 * The place counts before the time: only among one place's rules does the narrower time win.
 */
export function checkAt(rules: EncounterRule[], where: Surroundings, { part, isNight }: TimeOfDay): Check {
  const scopes: Scope[] = [
    { kind: 'cell', target: where.name },
    ...where.paths.map((target): Scope => ({ kind: 'path', target })),
    { kind: 'region', target: where.region },
    { kind: 'terrain', target: where.terrain },
    { kind: 'map', target: '' },
  ];
  const times = [folded(part), isNight ? BY_NIGHT : BY_DAY, ''];
  const rank = (rule: EncounterRule): number => times.indexOf(folded(rule.part));
  const covering = scopes.flatMap(({ kind, target }) =>
    rules
      .filter(({ scope }) => scope.kind === kind && scope.target === target)
      .sort((one, other) => rank(one) - rank(other))
      .map((rule) => ({ ...rule, from: wordRule(rule), now: rank(rule) >= 0 })),
  );

  const check: Check = { chance: null, table: null, forced: null, covering };
  for (const { chance, tableId, forced, from } of covering.filter(({ now }) => now)) {
    if (chance) check.chance ??= { ...chance, from };
    if (tableId !== null) check.table ??= { id: tableId, from };
    check.forced ??= forced;
  }
  if (check.table) check.chance ??= { ...USUAL_CHANCE, from: 'the usual chance' };
  return check;
}

export type Trial = { key: string; label: string; caption?: string; yes: string; no: string };

/** Rolls so many in so many, on the open line. */
export function rollChance(ask: Ask, chance: Chance, trial: Trial): { total: number; met: boolean } {
  const { key, caption, yes, no } = trial;
  const dice = plainDie(chance.of);
  const label = `${trial.label}, ${chance.in} in ${chance.of}`;
  const rolled = ask.roll(key, { label, caption, owner: GM, dice, read: total });
  const needs = chance.in === 1 ? '1' : `${chance.in} or less`;
  return { total: rolled, met: ask.verdict('met', rolled <= chance.in, { needs, yes, no }) };
}

export function rollCheck(chance: Chance & { from: string }, ask: Ask): { total: number; met: boolean } {
  const line = ask.line('check', 'Encounter check');
  ask.step({ kind: 'note', text: `${chance.in} in ${chance.of} (${chance.from})` });
  const rolled = rollChance(ask, chance, {
    key: 'check',
    label: 'Encounter check',
    yes: 'an encounter',
    no: 'nothing',
  });
  line.text = rolled.met ? 'Encounter check: something comes' : 'Encounter check: all quiet';
  return rolled;
}
