import { isDeepStrictEqual } from 'node:util';
import type { Character } from '../../../shared/character.ts';
import { Refusal } from '../../../shared/failure.ts';
import {
  defaultsOf,
  rowsOf,
  type Field,
  type Item,
  type ItemKind,
  type Row,
  type Values,
} from '../../../shared/ruleset.ts';
import { plainCharacter, unharmed } from '../../engine/characters.ts';
import { advise } from '../../engine/file/text/suggest.ts';
import { withoutAsides } from '../../engine/refit-values.ts';
import type { Rules } from '../../engine/refit.ts';
import { allTracks, infoUnder } from '../../engine/ruleset.ts';
import { checkedValues, same } from '../../engine/values.ts';
import { castCharacter } from '../kit.ts';
import type { WrittenFighter, WrittenItem } from './file-shape.ts';

/** A sheet as a scenario file has it: only what differs from a blank one. */

/** Runs a part of the reading, and adds its place in the file to whatever it refuses. */
export function within<Result>(path: (string | number)[], read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { code, message, place } = error.failure;
    throw new Refusal(code, message, { field: [...path, ...(place?.field ? [place.field] : [])].join('.') });
  }
}

export function unknown(what: string, word: string, known: string[], field: string): Refusal {
  return new Refusal('invalid', `There is no ${what} “${word}”. ${advise(word, known).advice}`.trim(), { field });
}

export function readValues(what: string, fields: Field[], values: Values = {}): Values {
  const ids = [...new Set(fields.map(({ id }) => id))];
  const stray = Object.keys(values).find((id) => !ids.includes(id));
  if (stray !== undefined) throw unknown(what, stray, ids, stray);
  return checkedValues(fields, values);
}

/** Each with those that the options hide. */
function declared({ ruleset, options }: Rules): {
  fields: Field[];
  kinds: ItemKind[];
  gear: Item[];
  conditions: string[];
} {
  const [shown, all] = [infoUnder(ruleset, options), ruleset.info];
  return {
    fields: [...shown.fields, ...all.fields],
    kinds: [...shown.itemKinds, ...all.itemKinds],
    gear: all.gear,
    conditions: [...new Set([...shown.conditions, ...all.conditions].map(({ id }) => id))],
  };
}

function usualValues(kind: ItemKind, name: string, gear: Item[]): Values {
  return { ...defaultsOf(kind.fields), ...gear.find((item) => item.name === name && item.kind === kind.id)?.values };
}

function readItem(rules: Rules, { name, kind: stated, count = 1, equipped = false, values, kept }: WrittenItem): Item {
  const { kinds, gear } = declared(rules);
  const kindId = stated ?? gear.find((item) => item.name === name)?.kind;
  if (kindId === undefined)
    throw unknown(
      'ready item',
      name,
      gear.map((item) => item.name),
      'name',
    );
  const kind = kinds.find(({ id }) => id === kindId);
  if (!kind) throw unknown('kind of item', kindId, [...new Set(kinds.map(({ id }) => id))], 'kind');
  const given = within(['values'], () => readValues('field', kind.fields, values));
  return {
    name,
    kind: kind.id,
    count,
    equipped,
    values: { ...usualValues(kind, name, gear), ...tidied(kept), ...given },
  };
}

function startOf({ ruleset, options }: Rules, { kit, name }: WrittenFighter, id: number): Character {
  if (kit === undefined) {
    if (name === undefined) throw new Refusal('invalid', 'A fighter needs a “name”, or a “kit” to start from.');
    return plainCharacter(ruleset, options, { id, role: 'template', name });
  }
  const { cast } = ruleset.kit;
  const member = cast.find((other) => other.name === kit);
  if (!member)
    throw unknown(
      'one in the starter kit named',
      kit,
      cast.map((other) => other.name),
      'kit',
    );
  return { ...castCharacter(ruleset, options, member, id), look: '', notes: '' };
}

export function readFighter(rules: Rules, written: WrittenFighter, id: number): Character {
  const { ruleset, options } = rules;
  const { fields, conditions: conditionIds } = declared(rules);
  const start = startOf(rules, written, id);
  const { name = start.name, role = start.role, tracks = {}, conditions = [] } = written;
  const given = within(['sheet'], () => readValues('field', fields, written.sheet));
  const trackIds = allTracks(ruleset, options).map((track) => track.id);
  const stray = Object.keys(tracks).find((track) => !trackIds.includes(track));
  if (stray !== undefined) throw unknown('track', stray, trackIds, `tracks.${stray}`);

  const whole = unharmed(ruleset, options, {
    ...start,
    name,
    role: role === 'creature' ? 'template' : role,
    sheet: { ...start.sheet, ...tidied(written.kept), ...given },
    tracks: { ...start.tracks, ...tracks },
    items: written.items?.map((item, at) => within(['items', at], () => readItem(rules, item))) ?? start.items,
    conditions: conditions.map(({ id: condition, rounds = null }, at) => {
      if (!conditionIds.includes(condition)) throw unknown('condition', condition, conditionIds, `conditions.${at}`);
      return { id: condition, rounds };
    }),
  });
  return { ...whole, tracks: { ...whole.tracks, ...tracks } };
}

/** Without what was set aside for other rules. */
export function tidied(values: Values = {}): Values {
  return Object.fromEntries(
    Object.entries(withoutAsides(values)).map(([id, value]) => {
      const rows = rowsOf(value);
      return [id, rows.length > 0 ? rows.map((row) => withoutAsides(row) as Row) : value];
    }),
  );
}

export function unlessEmpty<Whole extends object>(whole: Whole): Whole | undefined {
  return Object.keys(whole).length > 0 ? whole : undefined;
}

export function differing<Value>(values: Record<string, Value>, usual: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(Object.entries(values).filter(([id, value]) => !same(value, usual[id])));
}

/** Whether reading it would give it back unchanged. */
function survivesCheck(fields: Field[], values: Values): boolean {
  try {
    return isDeepStrictEqual(checkedValues(fields, values), values);
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

function writeValues(fields: Field[], values: Values, usual: Values): { fitting?: Values; kept?: Values } {
  const fitting: Values = {};
  const kept: Values = {};
  for (const [id, value] of Object.entries(differing(tidied(values), usual))) {
    (survivesCheck(fields, { [id]: value }) ? fitting : kept)[id] = value;
  }
  return { fitting: unlessEmpty(fitting), kept: unlessEmpty(kept) };
}

/** Items, tracks and conditions that are left over from another game are left out, as no rule reads them. */
export function writeFighter(rules: Rules, who: Character, count: number): WrittenFighter {
  const { ruleset, options } = rules;
  const { fields, kinds, gear, conditions } = declared(rules);
  const { fitting: sheet, kept } = writeValues(fields, who.sheet, plainCharacter(ruleset, options, who).sheet);
  const { maxima } = ruleset.profile(who, options);
  const tracks = allTracks(ruleset, options).flatMap(({ id, rising }) => {
    const value = who.tracks[id] ?? 0;
    return value === (rising ? 0 : (maxima[id] ?? 0)) ? [] : [[id, value] as const];
  });
  const items = who.items.flatMap(({ name, kind: kindId, count: held, equipped, values }): WrittenItem[] => {
    const kind = kinds.find(({ id }) => id === kindId);
    if (!kind) return [];
    const own = writeValues(kind.fields, values, usualValues(kind, name, gear));
    const stock = { count: held === 1 ? undefined : held, equipped: equipped || undefined };
    return [{ name, kind: kindId, ...stock, values: own.fitting, kept: own.kept }];
  });
  return {
    name: who.name,
    count: count === 1 ? undefined : count,
    ...(who.role !== 'template' && { role: who.role, id: who.id }),
    sheet,
    kept,
    tracks: unlessEmpty(Object.fromEntries(tracks)),
    conditions: unlessEmpty(
      who.conditions
        .filter(({ id }) => conditions.includes(id))
        .map(({ id, rounds }) => ({ id, rounds: rounds ?? undefined })),
    ),
    items: unlessEmpty(items),
  };
}
