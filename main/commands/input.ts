import type { z } from 'zod';
import type { Command } from '../../shared/commands/define.ts';
import { commands, type CommandName } from '../../shared/commands/index.ts';
import { Refusal } from '../../shared/failure.ts';
import { capitalised, listed } from '../../shared/words.ts';

export function commandNamed(name: string): Command {
  if (!Object.hasOwn(commands, name)) throw new Refusal('unknown-command', `There is no command “${name}”.`);
  return commands[name as CommandName];
}

const KINDS: Record<string, string> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  record: 'an object',
};

function wordIssue(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? 'is missing' : `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case 'too_small':
      if (issue.origin === 'string' || issue.origin === 'array') return 'cannot be empty';
      return `must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
    case 'too_big': {
      const unit = issue.origin === 'string' ? ' characters' : issue.origin === 'array' ? ' entries' : '';
      return `can be at most ${issue.maximum.toLocaleString('en')}${unit}`;
    }
    case 'invalid_value':
      return `must be ${listed(issue.values.map(String), 'or')}`;
    case 'unrecognized_keys':
      return `has no field ${listed(
        issue.keys.map((key) => `“${key}”`),
        'or',
      )}`;
    default:
      return 'is not of a kind that this command takes';
  }
}

/** Refuses input that does not fit, naming the field. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input === undefined ? {} : input, { reportInput: true });
  if (parsed.success) return parsed.data;
  // A misspelt field is also a missing one, and the misspelling is the cause.
  const { issues } = parsed.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const field = issue?.path.join('.');
  const subject = issue?.path.findLast((part) => typeof part === 'string');
  const message = `${subject === 'name' ? 'the name' : subject ? `“${subject}”` : 'the input'} ${issue ? wordIssue(issue) : 'is wrong'}.`;
  throw new Refusal('invalid', capitalised(message), field ? { field } : undefined);
}
