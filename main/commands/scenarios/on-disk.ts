import { readFileSync, statSync } from 'node:fs';
import { Refusal } from '../../../shared/failure.ts';
import type { Scenario } from '../../../shared/playtest.ts';
import type { Field, FieldValue, Values } from '../../../shared/ruleset.ts';
import { onFile } from '../../campaign/trouble.ts';
import type { Rules } from '../../engine/refit.ts';
import { checkSize, readScenario } from './reading.ts';
import { completed, underOptions } from './scenario.ts';
import { readValues } from './written-sheets.ts';

/** An option's id, and its value as it was typed. */
export type TypedOption = [id: string, value: string];

const FLAGS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

function typedValue(field: Field | undefined, text: string): FieldValue {
  if (field?.kind === 'number' && /^-?\d+$/.test(text)) return Number(text);
  if (field?.kind === 'flag') return FLAGS.get(text.toLowerCase()) ?? text;
  return field?.kind === 'picks' ? text.split(',').filter(Boolean) : text;
}

function typedOptions({ ruleset }: Rules, typed: TypedOption[]): Values {
  const fields = ruleset.info.options.filter(({ constant }) => !constant);
  const values = typed.map(
    ([id, text]) =>
      [
        id,
        typedValue(
          fields.find((field) => field.id === id),
          text,
        ),
      ] as const,
  );
  return readValues('option', fields, Object.fromEntries(values));
}

export type OpenedScenario = { name: string; game: string; under(options: TypedOption[]): Scenario };

export function scenarioAt(path: string): OpenedScenario {
  const bytes = onFile('read', path, () => {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new Refusal('unreadable', `${path} is a folder. Name one scenario file.`);
    checkSize(path, stats.size);
    return readFileSync(path);
  });
  const { name, draft } = readScenario(path, bytes);
  return {
    name,
    game: draft.played.ruleset.info.name,
    under: (options) => completed(underOptions(draft, typedOptions(draft.played, options))),
  };
}
