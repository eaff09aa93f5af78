import type { Character } from '../../shared/character.ts';
import {
  defaultsOf,
  type Field,
  type Item,
  type ItemKind,
  type RulesetInfo,
  type Values,
} from '../../shared/ruleset.ts';
import { folded } from '../../shared/words.ts';
import type { Upkeep } from './upkeep.ts';
import { textIn } from './values.ts';

/** Gives the function that makes a piece of a game's ready gear, with its kind's defaults filled in. */
export function gearOf(kinds: ItemKind[]): (name: string, kind: string, values?: Values) => Item {
  return (name, kind, values = {}) => {
    const fields = kinds.find(({ id }) => id === kind)?.fields ?? [];
    return { name, kind, count: 1, equipped: false, values: { ...defaultsOf(fields), ...values } };
  };
}

export function carried({ items }: Character, kind: string): Item[] {
  return items.filter((item) => item.kind === kind && item.count > 0);
}

export function equipped({ items }: Character, kind: string): Item | undefined {
  return items.find((item) => item.kind === kind && item.equipped && item.count > 0);
}

/** One that does not say, as in an older campaign, is worn as the ready gear of its name is. */
function wornAs(gear: Item[], { name, kind, values }: Item): string {
  const ready = gear.find((other) => other.name === name && other.kind === kind);
  return folded(textIn(values, 'worn_as') || textIn(ready?.values ?? {}, 'worn_as'));
}

/** Whether taking up one puts the other away. */
export function areRivals(
  { itemKinds, gear }: Pick<RulesetInfo, 'itemKinds' | 'gear'>,
  one: Item,
  other: Item,
): boolean {
  if (one.kind !== other.kind) return false;
  if (one === other || !itemKinds.find(({ id }) => id === one.kind)?.several) return true;
  const place = wornAs(gear, one);
  return place !== '' && place === wornAs(gear, other);
}

export const NATURAL: Field = {
  id: 'natural',
  label: 'Natural',
  hint: 'Part of the creature, as claws are. It is never loot.',
  kind: 'flag',
  default: false,
};

/** Imported creatures, and those of older campaigns, have nothing but the name to tell by. */
const BODY_PART =
  /^(bite|claw|fang|jaw|talon|teeth|tusk|beak|sting|hoof|hoove|tentacle|slam|gore)s?( and \w+)?$|\b(touch|breath)$/i;

export function isNatural({ name, values }: Item): boolean {
  return values.natural === true || BODY_PART.test(name.trim());
}

/** Whether a thing is part of its owner, and so is never loot. */
export function isInnate({ upkeep }: { upkeep?: Pick<Upkeep<unknown>, 'innate'> }, item: Item): boolean {
  return isNatural(item) || upkeep?.innate?.(item) === true;
}
