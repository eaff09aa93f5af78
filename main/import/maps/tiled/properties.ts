import { fieldsOf, listOf, textOf, type Fields } from '../reading/json.ts';

/** The text of the first custom property with one of these names. Of a class, the first text among its members. */
export function propertyOf({ properties }: Fields, names: string[]): string {
  // Before Tiled 1.2, JSON had an object here.
  const entries = Array.isArray(properties)
    ? listOf(properties).map((property) => [fieldsOf(property).name, fieldsOf(property).value])
    : Object.entries(fieldsOf(properties));
  const named = (wanted: string): unknown => entries.find(([name]) => textOf(name).toLowerCase() === wanted)?.[1];
  return names.map((name) => firstText(named(name))).find(Boolean) ?? '';
}

function firstText(value: unknown): string {
  return textOf(value) || (Object.values(fieldsOf(value)).map(firstText).find(Boolean) ?? '');
}
