import type { Found, Snippet } from './notes.ts';

/** What a GM would do with a thing at the table, other than open it. */
export type Deed =
  | { kind: 'roll'; tableId: number }
  /** `count` is a number or dice. With no id, they join by their name. */
  | { kind: 'bring'; creatureId: number | null; name: string; count: string }
  | { kind: 'travel'; to: string }
  | { kind: 'meet'; preparedId: number };

/** `asked`: the typed words ask for the deed, as "roll weather" and "5 goblins" do. */
export type FoundThing = Found & { deed: Deed | null; asked: boolean };

/** A section of the rules' reference, and the place of the passage in it that matches best. */
export type FoundRule = { title: string; section: number; passage: number; snippet: Snippet };

/** `about` names its action, if it has one. */
export type FoundRuling = { about: string; snippet: Snippet };

export type PaletteView = {
  /** What was typed, if it reads as dice. */
  dice: { text: string; reading: string } | null;
  /** Why what can only have been meant as dice cannot be rolled. */
  diceProblem: string | null;
  things: FoundThing[];
  /** Those who are asked into a fight under a name that the bestiary lacks. */
  strangers: Extract<Deed, { kind: 'bring' }> | null;
  rules: FoundRule[];
  rulings: FoundRuling[];
  more: boolean;
  reading: boolean;
  partial: boolean;
};
