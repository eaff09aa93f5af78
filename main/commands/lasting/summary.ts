import { kindName, wordHarm, type Character } from '../../../shared/character.ts';
import { conditionLabel } from '../../../shared/conditions.ts';
import type { FightSummary } from '../../../shared/views/lasting.ts';
import { listed } from '../../../shared/words.ts';
import { timeIn } from '../../campaign/records.ts';
import { viewCharacter } from '../../engine/characters.ts';
import { beatenOf, isDecided, sidesStanding } from '../../engine/rounds.ts';
import { hasCondition, type Fighter, type Scene } from '../../engine/scene.ts';
import type { Changing, Reading } from '../context.ts';
import { PARTY_SIDE } from '../play/scenes.ts';

function outcomeOf({ ruleset }: Reading, scene: Scene): string {
  if (!isDecided(ruleset, scene)) return 'The fight is broken off';
  const [winner] = sidesStanding(ruleset, scene);
  if (!winner) return 'Nobody is left standing';
  return winner.id === PARTY_SIDE ? 'The party has won' : 'The party has lost';
}

function byKind(fighters: Fighter[]): string[] {
  const kinds = Map.groupBy(fighters, kindName);
  return [...kinds].map(([name, { length }]) => (length > 1 ? `${name} × ${length}` : name));
}

/** Of a fighter who stands for many, and is not beaten as a whole. */
function lossesOf({ ruleset }: Reading, fighter: Fighter): string[] {
  const { all = 0, left = 0 } = ruleset.fight.habits?.heads?.(fighter) ?? {};
  return all > left ? [`${fighter.name} (${all - left} of ${all})`] : [];
}

function memberOf({ ruleset }: Reading, { options }: Scene, who: Character): FightSummary['party'][number] {
  const { name, out, tracks, stats, conditions } = viewCharacter(ruleset, options, who);
  const state = tracks
    .filter(({ max }) => max !== 0)
    // The first is mostly health. Of the rest, only what is not as it starts is news.
    .filter(({ value, max, rising }, at) => at === 0 || (rising ? value > 0 : max !== null && value < max))
    .map(({ short, value, max }) => `${short} ${value}${max === null ? '' : `/${max}`}`);
  const keeps = conditions.map(({ id }) => conditionLabel(ruleset.info, id)).filter((label) => label !== out);
  return { name, out, state: [...wordHarm(stats), ...state].join(' · '), keeps };
}

/** `scene` is the fight at its last moment. Everybody has left it since. */
export function keepSummary(context: Changing, title: string, scene: Scene, loot: string | null): void {
  const { records, ruleset } = context;
  const nowOf = (fighter: Fighter): Character => records.characters.get(fighter.id) ?? fighter;
  const foes = scene.fighters.filter(({ side }) => side !== PARTY_SIDE);
  const beaten = beatenOf(ruleset, scene.options, foes);
  const standing = foes.filter((foe) => !beaten.includes(foe));
  const lost = scene.fighters.flatMap((fighter) =>
    fighter.conditions.flatMap(({ id }) => (hasCondition(nowOf(fighter), id) ? [] : { id, name: fighter.name })),
  );
  const summary: FightSummary = {
    title,
    outcome: outcomeOf(context, scene),
    rounds: scene.fight?.round ?? 0,
    party: scene.fighters.flatMap((one) => (one.side === PARTY_SIDE ? memberOf(context, scene, nowOf(one)) : [])),
    beaten: [...byKind(beaten), ...standing.flatMap((foe) => lossesOf(context, foe))],
    standing: byKind(standing),
    cleared: [...Map.groupBy(lost, ({ id }) => id)].map(
      ([id, holders]) => `${conditionLabel(ruleset.info, id)} (${listed(holders.map(({ name }) => name))})`,
    ),
    loot,
  };
  records.fightSummaries.delete({});
  records.fightSummaries.insert({ time: timeIn(records), summary });
}

export function freshSummary({ records }: Reading): FightSummary | null {
  const latest = records.fightSummaries.last();
  return latest?.time === timeIn(records) && records.fights.count() === 0 ? latest.summary : null;
}
