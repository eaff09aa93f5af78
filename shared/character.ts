import type { Item, Values } from './ruleset.ts';

/**
 * A `pc` or `npc` is an individual, whose wounds and belongings last. A `template` is a bestiary entry:
 * a fight copies it into an `extra`, and never alters it.
 */
export type Role = 'pc' | 'npc' | 'template' | 'extra';

/**
 * The start or end of a fighter's turn, which is expected in `round`. `begun` once that turn is under way. With
 * `noSooner`, a turn of theirs in an earlier round does not count.
 */
export type TurnEnd = {
  kind: 'turn';
  edge: 'start' | 'end';
  who: number;
  name: string;
  round: number;
  begun: boolean;
  noSooner?: boolean;
};

/** `rounds` counts down as each round ends. With neither that nor `until`, it lasts until something removes it. */
export type Condition = { id: string; rounds: number | null; until?: TurnEnd | { kind: 'time'; at: number } };

export type Character = {
  id: number;
  role: Role;
  name: string;
  /** What the players see, to read aloud. */
  look: string;
  notes: string;
  sheet: Values;
  tracks: Record<string, number>;
  conditions: Condition[];
  items: Item[];
};

/**
 * A figure that the rules work out from the sheet. Those marked `glance` show on the roster too. One marked `harm`
 * tells of wounds that no track holds, and shows wherever health does.
 */
export type Stat = { id: string; label: string; value: string; because?: string; glance?: true; harm?: true };

export function wordHarm(stats: Stat[]): string[] {
  return stats.flatMap(({ label, value, harm }) => (harm ? `${label} ${value}` : []));
}

/** "Goblin", of "Goblin 4". */
export const unnumbered = (name: string): string => name.replace(/ \d+$/, '');

/** What a fight's copies have in common: "Bandit 2" is a Bandit. An individual's number is part of their name. */
export function kindName({ role, name }: Pick<Character, 'role' | 'name'>): string {
  return role === 'extra' ? unnumbered(name) : name;
}
