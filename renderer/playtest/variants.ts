import { picksOf, type Field, type FieldValue } from '../../shared/ruleset.ts';
import type { Setup } from '../../shared/setup.ts';
import type { SetupView } from '../../shared/views/scenarios.ts';
import { wordOption } from './words.ts';

/** A value other than the present one, for version B to begin with. */
export function anotherValue(field: Field, value: FieldValue = field.default): FieldValue {
  switch (field.kind) {
    case 'flag':
      return value !== true;
    case 'number':
      return Number(value) + (field.max !== undefined && Number(value) >= field.max ? -1 : 1);
    case 'choice':
      return field.options.find(({ id }) => id !== value)?.id ?? value;
    case 'picks':
      return picksOf(value).slice(1);
    case 'list':
    case 'text':
      return value;
  }
}

/** The same for two setups that play by the same rules, whether they name them or not. */
export function rulesKey({ rules }: Setup, view: SetupView): string {
  return rules && 'text' in rules ? rules.text : view.rules.id;
}

/** Names each version by what sets it apart from the other. */
export function versionNames(first: SetupView, second: SetupView, otherRules: boolean): [string, string] {
  const differing = second.optionFields.filter(
    ({ id }) => id in first.options && JSON.stringify(first.options[id]) !== JSON.stringify(second.options[id]),
  );
  const nameOf = (view: SetupView, suffix: string): string =>
    [
      ...(otherRules ? [view.rules.name + suffix] : []),
      ...differing.map((field) => wordOption(field, view.options[field.id])),
    ].join(', ') || 'The same rules';
  return [nameOf(first, ''), nameOf(second, first.rules.name === second.rules.name ? ', the other version' : '')];
}
