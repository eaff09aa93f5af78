import type { z } from 'zod';

/**
 * A `change` is one transaction and one undo step. A `query` only reads. A `job` reads, and then works on other
 * threads, with progress and cancel. An `app` operation needs no campaign.
 */
export type CommandKind = 'change' | 'query' | 'job' | 'app';

export type Command<Kind extends CommandKind = CommandKind, Input extends z.ZodType = z.ZodType, Result = unknown> = {
  kind: Kind;
  readonly input: Input;
  /** Marks a command that scripts may call, and says what it does. It must then keep working for ever. */
  public?: string;
  /** Never set: it carries the result's type. */
  result?: Result;
};

function definer<Kind extends CommandKind>(kind: Kind) {
  return <Result = null>() =>
    <Input extends z.ZodType>(makeInput: () => Input, offer?: { public: string }): Command<Kind, Input, Result> => {
      let input: Input | undefined;
      // To build every command's schema would hold up the start, and an evening uses few of them.
      return {
        kind,
        get input() {
          return (input ??= makeInput());
        },
        ...offer,
      };
    };
}

/** Called twice, as `change<Result>()(() => schema)`, so that the result's type is stated and the input's inferred. */
export const change = definer('change');
export const query = definer('query');
export const job = definer('job');
export const app = definer('app');
