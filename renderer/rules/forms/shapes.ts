import { z } from 'zod';
import { Formula, Value, Words } from '../../../shared/rulefile/parts.ts';
import { RulesetFile } from '../../../shared/rulefile/schema.ts';
import { Step, Steps } from '../../../shared/rulefile/steps.ts';
import type { Data } from './text/data.ts';

/** The format's schema, boiled down to which control each key needs. */
export type Shape =
  | { kind: 'words' | 'word' | 'formula' | 'whole' | 'flag' | 'value' | 'steps' }
  | { kind: 'enum'; options: string[] }
  | { kind: 'list'; of: Shape }
  | { kind: 'record'; of: Shape }
  | { kind: 'object'; keys: Keys }
  | { kind: 'either'; shapes: Shape[] };

export type Keys = Map<string, { shape: Shape; help: string }>;

function shapeOf(schema: z.core.$ZodType): Shape {
  if (schema === Formula) return { kind: 'formula' };
  if (schema === Words) return { kind: 'words' };
  if (schema === Value) return { kind: 'value' };
  if (schema === Steps) return { kind: 'steps' };
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) return shapeOf(schema.unwrap());
  if (schema instanceof z.ZodEnum) return { kind: 'enum', options: schema.options.map(String) };
  if (schema instanceof z.ZodArray) return { kind: 'list', of: shapeOf(schema.element) };
  if (schema instanceof z.ZodRecord) return { kind: 'record', of: shapeOf(schema.valueType) };
  if (schema instanceof z.ZodObject) return { kind: 'object', keys: keysIn(schema) };
  if (schema instanceof z.ZodNumber) return { kind: 'whole' };
  if (schema instanceof z.ZodBoolean || schema instanceof z.ZodLiteral) return { kind: 'flag' };
  if (!(schema instanceof z.ZodUnion)) return { kind: 'word' };

  const shapes = schema.options.map(shapeOf);
  const isPlain = shapes.every(({ kind }) => ['whole', 'word', 'words', 'flag'].includes(kind));
  return isPlain ? { kind: 'value' } : { kind: 'either', shapes };
}

function keysIn({ shape }: { shape: Record<string, z.ZodType> }): Keys {
  return new Map(Object.entries(shape).map(([key, of]) => [key, { shape: shapeOf(of), help: of.description ?? '' }]));
}

export const FILE_KEYS = keysIn(RulesetFile);
export const STEP_KEYS = keysIn(Step);

/** The keys of an entry in its longhand, or of each entry in a section. */
export function keysOf(shape: Shape | undefined): Keys {
  if (shape?.kind === 'object') return shape.keys;
  if (shape?.kind === 'record') return keysOf(shape.of);
  return shape?.kind === 'either'
    ? (shape.shapes.map(keysOf).find(({ size }) => size > 0) ?? keysOf(undefined))
    : keysIn({ shape: {} });
}

export const only = (keys: Keys, names: readonly string[]): Keys =>
  new Map(names.flatMap((name) => (keys.has(name) ? [[name, keys.get(name)!]] : [])));

const isList = ({ kind }: Shape): boolean => kind === 'list' || kind === 'steps';
const isMap = ({ kind }: Shape): boolean => kind === 'object' || kind === 'record';

/** The one of a key's shapes that the file uses. Undefined where it holds something that no control can show. */
export function fitting(shape: Shape, data: Data | undefined): Shape | undefined {
  const shapes = shape.kind === 'either' ? shape.shapes : [shape];
  if (data === undefined || data === null || shape.kind === 'value') return shapes[0];
  return shapes.find((each) => isList(each) === Array.isArray(data) && isMap(each) === data instanceof Map);
}
