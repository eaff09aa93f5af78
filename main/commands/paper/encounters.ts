import { kindName, type Character } from '../../../shared/character.ts';
import type { PreparedFoe } from '../../../shared/views/npcs.ts';
import type { EncounterSheet, FoeGroup } from '../../../shared/views/paper.ts';
import type { PreparedRow } from '../../campaign/prep/npcs.ts';
import type { FightRow } from '../../campaign/records.ts';
import { diceOdds, parseDice } from '../../dice/index.ts';
import { unharmed, viewCharacter } from '../../engine/characters.ts';
import type { Reading } from '../context.ts';
import { MOST_FIGHTERS } from '../play/muster.ts';
import { viewPrepared } from '../play/prepared.ts';
import { plainExtra } from '../play/plain.ts';
import { fightStage, optionsOf, PARTY_SIDE } from '../play/scenes.ts';
import { viewPerson } from './people.ts';

/** Dice that explode have no highest total, so they get lines enough for this share of their rolls. */
const NEARLY_ALWAYS = 0.99;

function mostOf(count: string): number {
  const dice = parseDice(count);
  if (dice.highest <= MOST_FIGHTERS) return Math.max(0, Math.floor(dice.highest));
  let share = 0;
  const enough = diceOdds(dice).outcomes.find(({ p }) => (share += p) >= NEARLY_ALWAYS);
  return Math.max(0, Math.min(MOST_FIGHTERS, enough?.total ?? MOST_FIGHTERS));
}

function memberOf(context: Reading, character: Character): FoeGroup['members'][number] {
  const { name, tracks, displays, conditions, out } = viewCharacter(context.ruleset, optionsOf(context), character);
  return { name, tracks, displays, conditions, out };
}

/** As a fight would bring them: an individual as they now are, a horde as one, and others as fresh copies. */
function preparedGroup(context: Reading, { creatureId, name, count, individual }: PreparedFoe): FoeGroup {
  const { records, ruleset } = context;
  const options = optionsOf(context);
  const source = records.characters.get(creatureId ?? 0);
  const creature = source ? viewPerson(context, source) : null;
  if (source && individual) return { name, count, creature, members: [memberOf(context, source)] };

  const length = mostOf(count);
  const pattern = source ?? plainExtra(context, name);
  const horde = source && ruleset.fight.gather?.(source, length);
  const fresh = memberOf(context, unharmed(ruleset, options, { ...pattern, ...horde, role: 'extra' }));
  const numbered = (): FoeGroup['members'] =>
    Array.from({ length }, (_unused, at) => ({ ...fresh, name: `${name} ${at + 1}` }));
  return { name, count, creature, members: horde || length === 1 ? [fresh] : numbered() };
}

export function preparedSheet(context: Reading, prepared: PreparedRow): EncounterSheet {
  const { name, text, notes, cells, foes } = viewPrepared(context, prepared);
  const where = cells.map((cell) => `${cell.mapName} ${cell.name}`).join(', ');
  return { name, where, text, notes, groups: foes.map((foe) => preparedGroup(context, foe)) };
}

/** All but the player characters, as they now stand. Copies share a stat block for as long as they are alike. */
export function fightSheet(context: Reading, fight: FightRow): EncounterSheet {
  const fighters = fightStage(context, fight)
    .scene.fighters.filter(({ role, side }) => role !== 'pc' || side !== PARTY_SIDE)
    .toSorted((a, b) => Number(a.side === PARTY_SIDE) - Number(b.side === PARTY_SIDE));

  const alike = Map.groupBy(fighters, (fighter) => {
    const { id, role, side, items, look, notes } = fighter;
    const { stats } = context.ruleset.profile(fighter, optionsOf(context));
    return role === 'extra' ? JSON.stringify([kindName(fighter), side, stats, items, look, notes]) : id;
  });
  const groups = [...alike.values()].flatMap((members): FoeGroup[] =>
    members.slice(0, 1).map((first) => ({
      name: `${kindName(first)}${first.side === PARTY_SIDE ? ', with the party' : ''}`,
      count: String(members.length),
      creature: viewPerson(context, { ...first, conditions: [] }),
      members: members.map((member) => memberOf(context, member)),
    })),
  );
  return { name: fight.title, where: `round ${Math.max(1, fight.round)}`, text: '', notes: '', groups };
}
