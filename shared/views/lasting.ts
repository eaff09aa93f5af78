export type ParkedFight = {
  id: number;
  title: string;
  round: number;
  /** When it was parked, and where. */
  when: string;
  place: string | null;
  /** Given only where the campaign has several. */
  party: string | null;
};

export type FightSummary = {
  title: string;
  outcome: string;
  rounds: number;
  /** Those who fought on the party's side. `state` is their tracks, and `keeps` the conditions that go on. */
  party: { name: string; out: string | null; state: string; keeps: string[] }[];
  /** The others, by kind: "Goblin × 3". */
  beaten: string[];
  standing: string[];
  /** The conditions that ended with the fight: "Prone (Wren)". */
  cleared: string[];
  loot: string | null;
};
