import { rulesetJsonSchema } from '../../../shared/rulefile/schema.ts';

/** As much of JSON Schema as the format's own uses. */
export type Shape = {
  $ref?: string;
  $defs?: Record<string, Shape>;
  anyOf?: Shape[];
  type?: string | string[];
  description?: string;
  properties?: Record<string, Shape>;
  additionalProperties?: Shape | boolean;
  items?: Shape;
  enum?: unknown[];
  const?: unknown;
};

const SCHEMA: Shape = rulesetJsonSchema();

/** All that a shape may be, with its references and alternatives unfolded. */
export function alternativesOf(shape: Shape): Shape[] {
  const referred = SCHEMA.$defs?.[shape.$ref?.split('/').at(-1) ?? ''];
  return [shape, ...[...(referred ? [referred] : []), ...(shape.anyOf ?? [])].flatMap(alternativesOf)];
}

function childOf({ properties = {}, additionalProperties, items }: Shape, key: string | null): Shape | undefined {
  if (key === null) return items;
  if (Object.hasOwn(properties, key)) return properties[key];
  return typeof additionalProperties === 'object' ? additionalProperties : undefined;
}

/** What may stand at the end of a path of keys, in which null is an item of a list. */
export function shapesAt(path: (string | null)[]): Shape[] {
  return path.reduce(
    (shapes, key) => shapes.flatMap((shape) => childOf(shape, key) ?? []).flatMap(alternativesOf),
    [SCHEMA],
  );
}

export function isStep(shapes: Shape[]): boolean {
  return shapes.some((shape) => shape === SCHEMA.$defs?.steps?.items);
}

export function refersTo(shapes: Shape[], definition: 'formula' | 'words' | 'steps'): boolean {
  return shapes.some(({ $ref }) => $ref === `#/$defs/${definition}`);
}

export function typesOf(shapes: Shape[]): string[] {
  return [...new Set(shapes.flatMap(({ type }) => type ?? []))].filter((type) => type !== 'null');
}

/** The few words that a value may be, if it can be nothing else. */
export function fixedValuesOf(shapes: Shape[]): string[] {
  const listed = shapes.flatMap((shape) => shape.enum ?? (shape.const === undefined ? [] : [shape.const]));
  if (listed.length > 0) return listed.map(String);
  return typesOf(shapes).join() === 'boolean' ? ['true', 'false'] : [];
}
