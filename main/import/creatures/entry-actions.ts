import { listOf } from '../maps/reading/json.ts';
import { attackInProse } from './attacks.ts';
import { describe, type Entry, isEntry, labelOf } from './describe.ts';
import type { Draft } from './draft.ts';
import { proseOf, withoutTags } from './five-etools-text.ts';
import { findDamage, leadingNumber, plain } from './values.ts';

interface Passage {
  name: string;
  text: string;
  entry: Entry;
}

/** Of `{name, desc}`, `{name, entries}`, `{Name, Content}` or `[name, desc]`. */
function passageOf(item: unknown): Passage {
  if (Array.isArray(item)) return { name: describe(item[0]), text: describe(item.slice(1)), entry: {} };
  if (!isEntry(item)) return { name: '', text: describe(item), entry: {} };
  const { name, Name, desc, Content, usage, Usage, ...others } = item;
  const limit = describe(usage ?? Usage).replace(/^type /, '');
  // Beside a description, the other keys only say the same again for machines.
  const text = describe(desc ?? Content) || proseOf(others.entries) || describe(others);
  return { name: withoutTags(describe(name ?? Name)), text: limit ? `(${limit}) ${text}` : text, entry: item };
}

export function isPassageList(value: unknown): value is unknown[] {
  return listOf(value).some((item) => isEntry(item) && ('desc' in item || 'Content' in item));
}

/** Traits, reactions and the like, each under its own name. */
export function keepPassages(draft: Draft, key: string, items: unknown[]): void {
  const kind = /^(?:traits|special_?abilities)/i.test(key) ? '' : labelOf(key).replace(/s$/, '');
  for (const { name, text } of items.map(passageOf)) {
    draft.keep([kind, name].filter(Boolean).join(': '), text || name);
  }
}

export function readActions(draft: Draft, items: unknown[]): void {
  for (const { name, text, entry } of items.map(passageOf)) {
    const told = attackInProse(name, text);
    const damage = listedDamage(entry.damage) ?? told?.damage ?? mergedDamage(entry);
    const stated = leadingNumber(describe(entry.attack_bonus))?.value ?? null;
    // Older files give a bonus of 0 to what is no attack.
    const bonus = told?.bonus ?? (stated === 0 ? null : stated);
    if (!told && damage === null && bonus === null) draft.keep(name || 'Action', text || name);
    else draft.creature.attacks.push({ name: name || 'Attack', count: 1, bonus, damage, text });
  }
}

function listedDamage(damages: unknown): string | null {
  if (!Array.isArray(damages)) return findDamage(plain(describe(damages)))?.dice ?? null;
  const options = listOf(damages)
    .filter(isEntry)
    .flatMap((damage) => (damage.from ? listOf(isEntry(damage.from) ? damage.from.options : damage.from) : [damage]));
  return options.filter(isEntry).map(mergedDamage).find(Boolean) ?? null;
}

function mergedDamage({ damage_dice, damage_bonus }: Entry): string | null {
  const bonus = leadingNumber(describe(damage_bonus))?.value ?? 0;
  const dice = plain(describe(damage_dice));
  const added = bonus === 0 ? '' : `${bonus > 0 && dice ? '+' : ''}${bonus}`;
  return findDamage(dice + added)?.dice ?? null;
}
