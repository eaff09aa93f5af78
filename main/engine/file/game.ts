import type { Character } from '../../../shared/character.ts';
import type { RulesetFile } from '../../../shared/rulefile/schema.ts';
import type { Values } from '../../../shared/ruleset.ts';
import type { CodedRuleset } from '../ruleset.ts';
import type { Member, Names } from './formula/scope.ts';
import type { Value } from './formula/values.ts';
import type { Declared } from './sheet/declarations.ts';
import type { Figure, Sheet } from './sheet/sheet.ts';
import type { Person } from './sheet/things.ts';

/** A name on a sheet. It is `read` straight off the character, or else `work`ed out once for each state of them. */
export type SheetMember = Member & {
  /** Whether the file sets or changes it. */
  isMoved?: boolean;
  id: string;
  read?: (person: Person) => Value;
  work?: (sheet: Sheet) => Figure;
};

/** A file's declarations and names, on which its steps are compiled. `file` is merged with the files that it extends. */
export type Game = Names & {
  file: RulesetFile;
  coded: CodedRuleset | null;
  declared: Declared;
  members: Map<string, SheetMember>;
  sheetOf(character: Character, options: Values): Sheet;
};
