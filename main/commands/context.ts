import type { CommandName, ParsedInputOf, ResultOf } from '../../shared/commands/index.ts';
import type { History } from '../campaign/history.ts';
import type { Records } from '../campaign/records.ts';
import type { Ask } from '../engine/ask.ts';
import type { Ruleset } from '../engine/ruleset.ts';

export type Reading = { records: Records; ruleset: Ruleset; history: History };

export type Changing = Reading & {
  ask: Ask;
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
    : (input: ParsedInputOf<Name>, context: Changing) => Changed<ResultOf<Name>>;

/** A handler for every command of a group. */
export type Handlers<Group> = { [Name in keyof Group & CommandName]: Handler<Name> };
