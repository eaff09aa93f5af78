import type { CommandName, ParsedInputOf, ResultOf } from '../../shared/commands/index.ts';
import type { History } from '../campaign/history.ts';
import type { Images } from '../campaign/images.ts';
import type { Records } from '../campaign/records.ts';
import type { Topic } from '../campaign/remembered.ts';
import type { SearchIndex } from '../campaign/search/index.ts';
import type { Ask } from '../engine/ask.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Work } from './jobs/running.ts';

/** A campaign, and the rules that it is read under. */
export type Ruled = { records: Records; ruleset: Ruleset };

/** `damage` tells why the rules in force cannot be played. `ruleset` is then a stand-in with no rules. */
export type Reading = Ruled & { history: History; images: Images; search: SearchIndex; damage: string | null };

export type Changing = Reading & {
  ask: Ask;
  /** How many timers this command has set off, and how many of those are still running, each within the last. */
  fired: { all: number; nested: number };
  /** Gives the next dice these faces. Any that are left over refuse the command. */
  typeAhead(faces: number[] | undefined): void;
  /** Writes the log lines so far under the present time and scene. Call it before changing either. */
  flushLog(): void;
};

/** `label` names the step in the history. */
type Changed<Result> = [Result] extends [null] ? { label: string } : { label: string; result: Result };

type Handler<Name extends CommandName> =
  Name extends CommandName<'query'>
    ? (input: ParsedInputOf<Name>, context: Reading) => ResultOf<Name>
    : Name extends CommandName<'job'>
      ? (input: ParsedInputOf<Name>, context: Reading) => Work<ResultOf<Name>>
      : (input: ParsedInputOf<Name>, context: Changing) => Changed<ResultOf<Name>>;

/** A handler for every command of a group. */
export type Handlers<Group> = { [Name in keyof Group & CommandName]: Handler<Name> };

/** The costly queries, with the tables or topics that they read. Any other is asked again after every change. */
export type Reads = Partial<Record<string, (keyof Records | Topic)[]>>;
