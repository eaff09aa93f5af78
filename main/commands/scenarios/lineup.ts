import type { Character } from '../../../shared/character.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { ScenarioSide, Tactics } from '../../../shared/playtest.ts';
import { numeral } from '../../../shared/words.ts';
import { unharmed } from '../../engine/characters.ts';
import type { Rules } from '../../engine/refit.ts';

const MOST_IN_A_SCENARIO = 500;

export type Ranks = { id?: string; name: string; tactics: Tactics; groups: { who: Character; count: number }[] };

/** As a campaign names them, since a rule may bring creatures in on a side. */
export function sideIdAt(place: number): string {
  return ['party', 'foes'][place] ?? `side ${place + 1}`;
}

/** Makes each group its fighters: a horde where the game has them, or else numbered copies. The first keeps its id. */
export function linedUp({ ruleset, options }: Rules, sides: Ranks[], others: Character[]): ScenarioSide[] {
  if (sides.length < 2) throw new Refusal('invalid', 'A fight needs two sides.');
  const gathered = sides.map((side) => {
    const groups = side.groups
      .filter(({ count }) => count > 0)
      .map(({ who, count }) => {
        const horde = who.role === 'template' && ruleset.fight.gather?.(who, count);
        return horde ? { who: unharmed(ruleset, options, { ...who, ...horde }), count: 1 } : { who, count };
      });
    if (groups.length === 0) throw new Refusal('invalid', `Nobody is on the side of ${side.name}. Add someone to it.`);
    return { ...side, groups };
  });
  const groups = gathered.flatMap((side) => side.groups);
  const size = groups.reduce((sum, { count }) => sum + count, 0);
  if (size > MOST_IN_A_SCENARIO) {
    throw new Refusal('invalid', `A fight holds at most ${MOST_IN_A_SCENARIO} fighters, not ${numeral(size)}.`);
  }

  let lastId = [...groups.map(({ who }) => who), ...others].reduce((most, { id }) => Math.max(most, id), 0);
  const ids = new Set<number>();
  const names = new Set(groups.map(({ who }) => who.name));
  const fighterOf = (who: Character): Character => {
    const id = who.role === 'template' || ids.has(who.id) ? ++lastId : who.id;
    ids.add(id);
    const isAlone = groups.every((group) => group.who.name !== who.name || (group.who === who && group.count === 1));
    let { name } = who;
    if (!isAlone) for (let copy = 1; names.has(name); copy++) name = `${who.name} ${copy}`;
    names.add(name);
    return { ...who, id, name, role: who.role === 'template' ? 'extra' : who.role };
  };
  return gathered.map(({ id, name, tactics, groups }, place) => ({
    id: id ?? sideIdAt(place),
    name,
    tactics,
    fighters: groups.flatMap(({ who, count }) => Array.from({ length: count }, () => fighterOf(who))),
  }));
}
