import type { Character, Stat } from '../../shared/character.ts';
import type { Display } from '../../shared/display.ts';
import type { Day, Field, Reference, RulesetInfo, Track, Values } from '../../shared/ruleset.ts';
import type { Review } from '../../shared/views/characters.ts';
import type { Forecast } from './chances/forecast.ts';
import type { Kit } from './kit.ts';
import type { Play } from './play.ts';
import type { Habits } from './playtest/habits.ts';
import { remembered } from './remembered.ts';
import type { Fighter, Move, Scene, Span } from './scene.ts';
import type { Upkeep } from './upkeep.ts';

/** What the rules make of a sheet. */
export type Profile = {
  title: string;
  /** By track. One that is left out has no maximum; one at 0 does not concern this character. */
  maxima: Record<string, number>;
  stats: Stat[];
  displays?: Display[];
  /** The groups of fields that do not concern this character. Their values are kept. */
  omits?: string[];
  /** How badly hurt they are, from 0 to 1, in a game where no track tells. */
  harm?: number;
};

export type Wording = { text: string; cost?: string };

export type Action<State = unknown> = {
  id: string;
  label: string;
  text: string;
  cost?: string;
  /** Its text and cost, where they quote a constant. */
  wording?: (options: Values) => Wording;
  /** Puts a rarer action in a menu, under this heading. */
  group?: string;
  /** What a simulated fighter would take it for. */
  tactic: 'attack' | 'heal' | 'defend' | 'pass' | 'other';
  /** Of an action that a file gives no tactic. It `saps` a foe's other numbers and not their life, or `readies` its taker. */
  aim?: 'saps' | 'readies';
  /** `turn`: in a fight, when it is the actor's to take. `free`: in a fight, at any moment. With none, only a timer or a camp runs it. */
  when: ('turn' | 'free' | 'outside')[];
  /** It changes a character for good, and so sees their sheet without what a ruleset file's `changes` add. */
  grows?: true;
  /** Whether this actor has the action at all. */
  offered?(scene: Scene<State>, actor: Fighter): boolean;
  inputs?(scene: Scene<State>, actor: Fighter): Field[];
  /** The legal targets, the likeliest first. */
  targets?(scene: Scene<State>, actor: Fighter): Fighter[];
  /** Why the rules forbid it now. What depends on the inputs is for `run` to `forbid`. */
  blocked?(scene: Scene<State>, actor: Fighter): string | null;
  /**
   * Makes it a rest of the whole party, which a camp can take, and gives its length: null if only `run` can tell.
   * The camp spends that time itself, and drops whatever time `run` spends.
   */
  rest?(scene: Scene<State>, actor: Fighter, inputs: Values): Span | null;
  run(play: Play<State>, move: Move): void;
};

/** Where a round stands. */
export type Next = {
  phase: string;
  /** Whose turn it is, in a game that has turns. The turn hooks run when this changes. */
  turn: number | null;
  /** Who may act, the likeliest first; `actions` narrows what they may do. */
  may: { actor: number; actions?: string[] }[];
  /** The action by which the first of them moves the fight on, where that is not a pass. */
  onward?: string;
};

export type FightRules<State> = {
  initial: State;
  /** Nobody has a turn of their own, so what a file's rules have due at a turn's start or end is due at the round's. */
  turnless?: true;
  /** Who has spent this round's action, in a game without turns. The GM's conditions take that action as their turn. */
  acted?(scene: Scene<State>): number[];
  /** Whose turns are over for this round, whatever their place. If left out, it is `acted`. */
  turnsSpent?(scene: Scene<State>): number[];
  roundSeconds(scene: Scene<State>): number;
  /** Null once the round is spent. */
  next(scene: Scene<State>): Next | null;
  /** The fighters, as the roster lists them. It and `next` heed the GM's changes: see `arranged`. */
  order(scene: Scene<State>): Fighter[];
  /** Where the order is drawn anew each round, the GM's changes last for one. It is `standing`, if left out. */
  ordering?(scene: Scene<State>): 'standing' | 'each round' | 'none';
  /** What stands under the roster. */
  displays?(scene: Scene<State>): Display[];
  /** A few words each, beside a fighter's name: a stance, this round's defence. */
  tags?(scene: Scene<State>, fighter: Fighter): string[];
  /** Makes one fighter of so many of a creature, such as a horde. Null leaves them as numbered copies. */
  gather?(creature: Character, count: number): Pick<Character, 'name' | 'sheet'> | null;
  /** Runs for each who enters, before the first round or in a later one. A duplicate's sheet has been through it. */
  join?(play: Play<State>, id: number, isDuplicate?: boolean): void;
  /** Runs for each whom the GM takes out, while they are still in the fight. */
  takeOut?(play: Play<State>, id: number): void;
  /** Runs for each individual as their fight is parked, in a scene that has no fight. */
  park?(play: Play<State>, id: number): void;
  /** Runs for each individual who is back in a resumed fight. */
  resume?(play: Play<State>, id: number): void;
  /** Runs for each individual who leaves, in a scene that has no fight any more. */
  leave?(play: Play<State>, id: number): void;
  beginRound?(play: Play<State>): void;
  endRound?(play: Play<State>): void;
  beginTurn?(play: Play<State>, id: number): void;
  endTurn?(play: Play<State>, id: number): void;
  /** Whose turns have begun this round, in a game where someone who stands may have none. Theirs go by at its end. */
  turnsBegun?(scene: Scene<State>): number[];
  /** Whether the rules end a condition at its holder's turn, though it holds no end of its own. */
  endsWithTurn?(holder: Character, condition: string): boolean;
  /** How simulated fighters behave in this game. */
  habits?: Habits<State>;
};

/** One way to make a character: a form to fill in, questions along the way, or both. */
export type CreationWay<State = unknown> = {
  id: string;
  label: string;
  text: string;
  /** `info` has the gear and the choices in force, which a file may have changed. */
  fields?(options: Values, info?: RulesetInfo): Field[];
  /** Shown while the form is filled in. A fault stops the creation, unless the GM allows it. */
  review?(values: Values, options: Values): Review;
  /** Begins with the plain sheet. Tracks that have a maximum are set afterwards. */
  run(play: Play<State>, id: number, values: Values): void;
};

/** What the clock sets off again and again. It runs in a scene of everyone but the bestiary. */
export type TimedEvent<State = unknown> = {
  id: string;
  label: string;
  hidden: boolean;
  every: Span;
  run(play: Play<State>): void;
};

/** The game's own ways, for the actions of a ruleset file that extends it. They log on the open line. */
export type HouseParts<State> = {
  /** Makes an action cost, in a fight, what an ordinary one of this game does. */
  inTurn(action: Action<State>): Action<State>;
  /** Damage that has passed every defence. */
  hurt(play: Play<State>, id: number, amount: number): void;
  heal(play: Play<State>, id: number, amount: number): void;
};

export type Harm<State = unknown> = Pick<HouseParts<State>, 'hurt' | 'heal'>;

/** A game. Every function is pure: rolls and choices come through `play.ask`, and the rest goes out as effects. */
export type Ruleset<State = unknown> = {
  info: RulesetInfo;
  /** The declarations that depend on options. A value that is no longer declared stays on its sheet. */
  infoUnder?(options: Values): Partial<RulesetInfo>;
  reference: Reference;
  kit: Kit;
  profile(character: Character, options: Values): Profile;
  /** The profile's `maxima` alone, where they cost much less than the whole. Read them through `maximaOf`. */
  maxima?(character: Character, options: Values): Record<string, number>;
  /** Why a character cannot act, in a word; null if they can. */
  out(character: Character, options: Values): string | null;
  creation: CreationWay<State>[];
  /** Makes a character in one click. The app rolls its dice and picks its choices, and forms take their defaults. */
  createAtRandom(play: Play<State>, id: number): void;
  actions: Action<State>[];
  fight: FightRules<State>;
  /** Runs when a scene, a session or a day begins, on everyone but the bestiary, after their tracks are refreshed. */
  renew?(play: Play<State>, period: NonNullable<Track['refresh']>): void;
  /** Where a new plain sheet departs from the fields' defaults. Those must stay, as saved files leave them unsaid. */
  plainValues?: (character: Character) => Values;
  /** Runs after the GM has changed a character by hand, or a condition has run out. */
  edited?(play: Play<State>, before: Fighter): void;
  /** The parts of the day, in a game that has its own. */
  day?(options: Values): Day | null;
  events?(options: Values): TimedEvent<State>[];
  upkeep?: Upkeep<State>;
  /** What a number that the GM types does, on the open line. A coded game that leaves it out has its `house` used. */
  byHand?: Harm<State>;
  /** Runs harm that reaches several at one moment. What follows from a fall waits until all have had theirs. */
  atOnce?(play: Play<State>, harm: () => void): void;
  /** How an action's chances are told, where the plain way falls short. */
  forecast?: Forecast<State>;
};

/** A game that is written in code. */
export type CodedRuleset<State = unknown> = Ruleset<State> & { house: HouseParts<State> };

const infosOf = remembered((ruleset: Pick<Ruleset, 'info' | 'infoUnder'>) =>
  remembered((options: Values): RulesetInfo => ({ ...ruleset.info, ...ruleset.infoUnder?.(options) })),
);

export function infoUnder<State>(ruleset: Ruleset<State>, options: Values): RulesetInfo {
  return infosOf(ruleset)(options);
}

export function maximaOf<State>(
  ruleset: Ruleset<State>,
  character: Character,
  options: Values,
): Record<string, number> {
  return ruleset.maxima?.(character, options) ?? ruleset.profile(character, options).maxima;
}

/** With those that the options hide, which are kept up for when the GM changes them back. */
export function allTracks<State>(ruleset: Ruleset<State>, options: Values): Track[] {
  const { tracks } = infoUnder(ruleset, options);
  return [...tracks, ...ruleset.info.tracks.filter((track) => !tracks.some(({ id }) => id === track.id))];
}
