import { cellName, parseCellName } from '../../../shared/cell-names.ts';
import type { encounterCommands } from '../../../shared/commands/encounters.ts';
import { checkingOf } from '../../../shared/encounters.ts';
import { Refusal } from '../../../shared/failure.ts';
import { BY_DAY, BY_NIGHT, type Chance, type Scope } from '../../../shared/tables.ts';
import type { Tally } from '../../../shared/views/encounters.ts';
import { folded, listed } from '../../../shared/words.ts';
import { campaignIn } from '../../campaign/records.ts';
import { parseDice } from '../../dice/index.ts';
import { wordRule } from '../../world/checks.ts';
import type { Handlers, Reading } from '../context.ts';
import { Bestiary } from '../play/bestiary.ts';
import { rulesOf } from '../play/in-force.ts';
import { requireCell, requireMap } from '../play/places.ts';
import { requireTable } from '../play/tables.ts';

const CELLS_BY_PATH = `
  SELECT kind AS name, count(DISTINCT cells.id) AS cells
  FROM paths CROSS JOIN json_each(paths.cells) AS step CROSS JOIN cells
  WHERE paths.mapId = ? AND cells.mapId = paths.mapId
    AND cells.col = step.value ->> 'col' AND cells."row" = step.value ->> 'row'
  GROUP BY kind ORDER BY 2 DESC, min(paths.id)`;

function tally({ records }: Reading, mapId: number, column: 'terrain' | 'region'): Tally[] {
  const sql = `SELECT ${column} AS name, count(*) AS cells FROM cells WHERE mapId = ? GROUP BY 1 ORDER BY 2 DESC, min(id)`;
  return records.cells.select<Tally>(sql, mapId);
}

/** With the one spelling of its target that a rule is kept under. */
function settledScope(context: Reading, mapId: number, { kind, target }: Scope): Scope {
  const { naming } = requireMap(context, mapId);
  if (kind === 'region' && !target) throw new Refusal('invalid', 'A region has a name.', { field: 'scope.target' });
  if (kind !== 'cell') return { kind, target: kind === 'map' ? '' : target };
  const cell = parseCellName(naming, target);
  if (!cell) throw new Refusal('invalid', `“${target}” is not the name of a cell.`, { field: 'scope.target' });
  return { kind, target: cellName(naming, requireCell(context, { mapId, ...cell })) };
}

const partsOfDay = ({ records }: Reading): string[] => campaignIn(records).day.parts.map(({ name }) => name);

/** A part that the day has lost is still known while a rule has it, so that the rule can be cleared. */
function settledPart(context: Reading, mapId: number, part: string): string {
  const parts = partsOfDay(context);
  const ruled = context.records.encounterRules.all({ mapId }).map((rule) => rule.part ?? '');
  const known = [...ruled, '', BY_DAY, BY_NIGHT, ...parts].find((other) => folded(other) === folded(part));
  if (known !== undefined) return known;
  throw new Refusal('invalid', `The day has no part “${part}”. It has ${listed(parts)}.`, { field: 'part' });
}

function refuseOverCertain(chances: Record<string, Chance | null | undefined>): void {
  for (const [field, chance] of Object.entries(chances)) {
    if (chance && chance.in > chance.of)
      throw new Refusal('invalid', `A chance of ${chance.in} in ${chance.of} is more than certain.`, { field });
  }
}

type Commands = typeof encounterCommands;

export const encounterRuleHandlers: Handlers<Pick<Commands, keyof Commands & `map.${string}`>> = {
  'map.rules'({ mapId }, context) {
    requireMap(context, mapId);
    return {
      rules: rulesOf(context, mapId),
      terrains: tally(context, mapId, 'terrain'),
      regions: tally(context, mapId, 'region').filter(({ name }) => name !== ''),
      pathKinds: context.records.paths.select<Tally>(CELLS_BY_PATH, mapId),
    };
  },

  'map.setRule'({ mapId, chance, tableId, forced, ...input }, context) {
    const { records } = context;
    const scope = settledScope(context, mapId, input.scope);
    const part = settledPart(context, mapId, input.part ?? '');
    refuseOverCertain({ chance });
    if (tableId) requireTable(context, tableId);
    const unset = { chance: null, tableId: null, forced: null };
    const before = records.encounterRules.first({ mapId, ...scope, part });
    const id = before?.id ?? records.encounterRules.insert({ mapId, ...scope, part, ...unset });
    const stored = forced && new Bestiary(records).store(forced, before?.forced);
    records.encounterRules.update(id, { chance, tableId, forced: stored });
    records.encounterRules.delete({ id, ...unset });
    return { label: `Set encounters for ${wordRule({ scope, part })}` };
  },

  'map.checking': ({ mapId }, context) => ({ ...checkingOf(requireMap(context, mapId)), parts: partsOfDay(context) }),

  'map.setChecking'({ mapId, ...change }, context) {
    const { name, checking } = requireMap(context, mapId);
    const { surprise, evasion, pursuit, distance, reaction } = change;
    refuseOverCertain({ surprise, evasion, pursuit });
    for (const dice of [distance?.dice, distance?.close, reaction?.dice]) if (dice !== undefined) parseDice(dice);
    const steps = reaction?.steps ?? [];
    const early = steps.find(({ upTo }, at) => upTo <= (steps[at - 1]?.upTo ?? -Infinity));
    if (early) {
      const message = `“${early.word}” must run up to a higher total than the reaction before it.`;
      throw new Refusal('invalid', message, { field: 'reaction' });
    }
    context.records.maps.update(mapId, { checking: { ...checking, ...change } });
    return { label: `Set how encounters go on ${name}` };
  },
};
