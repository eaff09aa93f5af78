import type { Character } from '../../../shared/character.ts';
import type { ListField, Row, Values } from '../../../shared/ruleset.ts';
import { plainChoices } from '../../engine/choices.ts';
import { remembered, rememberedByText } from '../../engine/remembered.ts';
import { numberIn, rowsIn, textIn } from '../../engine/values.ts';

export const FORM_IDS = ['human', 'angelic', 'quadruped', 'draconic', 'avian'] as const;
export type Form = (typeof FORM_IDS)[number];
export const FORMS = plainChoices(FORM_IDS);

/** Where a wound is that has no one location, such as a burn from a fireball. */
export const ALL_OVER = 'all over';

export const OPENINGS: [from: number, human: string, quadruped: string, avian: string][] = [
  [1, 'right calf', 'right leg', 'right leg'],
  [2, 'left calf', 'left leg', 'left leg'],
  [3, 'right thigh', 'right thigh', 'torso'],
  [5, 'left thigh', 'right thigh', 'torso'],
  [7, 'abdomen', 'left thigh', 'torso'],
  [8, 'abdomen', 'left thigh', 'tail'],
  [9, 'abdomen', 'torso', 'right wing'],
  [11, 'chest', 'torso', 'right wing'],
  [15, 'left arm', 'torso', 'left wing'],
  [17, 'right arm', 'neck', 'left wing'],
  [18, 'right arm', 'head', 'left wing'],
  [19, 'head', 'head', 'left wing'],
  [20, 'face or neck', 'face', 'head'],
];

export const BODY_FORMS: ListField = {
  id: 'bodyForms',
  label: 'Body forms',
  hint: 'A row runs from its number on the d20 until the next row. An empty cell carries on the one above.',
  group: 'Hit locations',
  kind: 'list',
  noun: 'row',
  columns: [
    { id: 'from', label: 'From', kind: 'number', default: 1, min: 1, max: 20 },
    ...FORMS.map(({ id, label }) => ({ id, label, kind: 'text' as const, default: '' })),
  ],
  default: OPENINGS.map(([from, human, quadruped, avian]) => ({
    from,
    human,
    angelic: human,
    quadruped,
    draconic: quadruped,
    avian,
  })),
};

export function usesLocations(options: Values): boolean {
  return options.locations === true;
}

export function formOf({ sheet }: Character): Form {
  return FORM_IDS.find((id) => id === sheet.form) ?? 'human';
}

/** Locations are typed by hand in several places, and must match whatever their capitals. */
export function placeIn(row: Row, column: string): string {
  return textIn(row, column).trim().toLowerCase();
}

const openingsUnder = remembered((options: Values) =>
  rememberedByText((form) =>
    rowsIn(options, 'bodyForms')
      .map((row) => ({ from: numberIn(row, 'from'), location: placeIn(row, form) }))
      .filter(({ location }) => location !== '')
      .sort((a, b) => a.from - b.from),
  ),
);

export function locationAt(form: Form, roll: number, options: Values): string {
  const rows = openingsUnder(options)(form);
  return (rows.findLast(({ from }) => from <= roll) ?? rows[0])?.location ?? ALL_OVER;
}

export function locationsOf(forms: readonly Form[], options: Values): string[] {
  return [...new Set(forms.flatMap((form) => openingsUnder(options)(form).map(({ location }) => location)))];
}
