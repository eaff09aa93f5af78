import type { Character } from '../../../shared/character.ts';
import type { Item } from '../../../shared/ruleset.ts';
import { remembered } from '../../engine/remembered.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { CLOSE, MEDIUM, rangeId, rangeOf, wordRanges } from './ranges.ts';

const SPRAY_SHOTS = 3;

/** One way to fire an item, which stands at `at` in its owner's gear. `shots` is what each attack spends. */
export type Gun = {
  id: string;
  name: string;
  at: number;
  inHand: boolean;
  ammo: string;
  action: string;
  attribute: string;
  damage: number;
  loaded: number;
  clip: number;
  clipDie: boolean;
  nearest: number;
  farthest: number;
  splits: number;
  shots: number;
  spentBarrel: string;
};

function gunOf({ name, equipped, values }: Item, at: number, id: string): Gun {
  const ends = [rangeOf(values.nearest), rangeOf(values.farthest)];
  return {
    id,
    name,
    at,
    inHand: equipped,
    ammo: textIn(values, 'ammo'),
    action: textIn(values, 'action'),
    attribute: values.heavy === true ? 'physique' : 'coordination',
    damage: Math.max(1, numberIn(values, 'damage')),
    loaded: numberIn(values, 'loaded'),
    clip: numberIn(values, 'clip'),
    clipDie: values.clipDie === true,
    nearest: Math.min(...ends),
    farthest: Math.max(...ends),
    splits: numberIn(values, 'splits'),
    shots: 1,
    spentBarrel: textIn(values, 'spentBarrel'),
  };
}

const gunsAmong = remembered((items: Item[]): Gun[] =>
  items
    .flatMap((item, at) => {
      if (item.kind !== 'gun' || item.count === 0) return [];
      const first = items.findIndex(({ name }) => name === item.name) === at;
      return gunOf(item, at, first ? item.name : `${item.name} #${at + 1}`);
    })
    .sort((a, b) => Number(b.inHand) - Number(a.inHand)),
);

/** The one in hand comes first. */
export function gunsOf({ items }: Character): Gun[] {
  return [...gunsAmong(items)];
}

/** Every gun, and after each that can spray, its spray. */
export function modesOf(character: Character): Gun[] {
  const sprayOf = (gun: Gun): Gun => ({
    ...gun,
    id: `${gun.id}, spray`,
    name: `${gun.name}, spray`,
    damage: gun.damage + 1,
    farthest: Math.max(gun.nearest, Math.min(gun.farthest, MEDIUM)),
    splits: gun.splits + 1,
    shots: SPRAY_SHOTS,
  });
  const modes: Gun[] = [];
  for (const gun of gunsOf(character)) modes.push(...(gun.action === 'spray' ? [gun, sprayOf(gun)] : [gun]));
  return modes;
}

export function isLoud({ ammo }: Gun): boolean {
  return ammo !== 'arrows';
}

export function spareFor({ items }: Character, { ammo }: Gun): number {
  return items.reduce((sum, item) => sum + (item.kind === 'ammo' && item.values.ammo === ammo ? item.count : 0), 0);
}

export function whyEmpty({ name, loaded, shots }: Gun, attacks = 1): string | null {
  if (loaded >= shots * attacks) return null;
  return loaded === 0 ? `${name} is empty.` : `${name} has ${loaded} loaded, and that takes ${shots * attacks}.`;
}

export function whyOutOfRange(gun: Gun, range: number): string | null {
  if (range < gun.nearest || range > gun.farthest)
    return `${gun.name} fires at ${wordRanges(gun.nearest, gun.farthest)} range, not at ${rangeId(range)}.`;
  const spent = gun.action === 'double' && range !== CLOSE && gun.loaded < gun.clip;
  return spent && gun.spentBarrel === rangeId(range) ? `${gun.name} has fired its ${gun.spentBarrel} barrel.` : null;
}

export function mostShots({ sheet }: Character, gun: Gun): number {
  const rank = numberIn(sheet, gun.attribute);
  return Math.max(1, gun.action === 'pump' ? Math.floor(rank / 2) : rank) + gun.splits;
}
