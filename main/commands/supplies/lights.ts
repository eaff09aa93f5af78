import { HOUR } from '../../../shared/calendar.ts';
import type { Item } from '../../../shared/ruleset.ts';
import type { Holder } from '../../../shared/things.ts';
import type { LightView } from '../../../shared/views/supplies.ts';
import { byName, duration } from '../../../shared/words.ts';
import { campaignIn, partyIn, timeIn } from '../../campaign/records.ts';
import { endOf } from '../../world/clock.ts';
import type { Changing, Reading } from '../context.ts';
import { nameKey } from '../loot/reading.ts';
import { optionsOf } from '../play/scenes.ts';
import { holderName, transfer } from '../things/holdings.ts';
import { gearIn, thingNamed, lotsIn, lotsOf, totalOf } from './stock.ts';

const TORCH = 'Torch';

/** For a game that says nothing of them. */
const USUAL = new Map(
  Object.entries({ [TORCH]: HOUR, Candle: HOUR, 'Lamp oil': 4 * HOUR, 'Flask of oil': 4 * HOUR }).map(
    ([name, seconds]) => [nameKey(name), seconds],
  ),
);

function ownLight({ records }: Reading, name: string): { id: number; seconds: number } | undefined {
  return records.lights.all().find((light) => nameKey(light.name) === nameKey(name));
}

/** In seconds, by the GM's word, or else the game's. 0 is for what is no light. */
export function burnTime(context: Reading, item: Item): number {
  const own = ownLight(context, item.name);
  if (own) return own.seconds;
  const use = context.ruleset.upkeep?.useOf?.(item, optionsOf(context));
  if (!use) return USUAL.get(nameKey(item.name)) ?? 0;
  const { day, time } = campaignIn(context.records);
  return 'burns' in use ? endOf(day, time, use.burns) - time : 0;
}

export function lightsIn(context: Reading): LightView[] {
  const { records } = context;
  const { id } = partyIn(records);
  const items = [
    ...lotsIn(context, id).map(({ item }) => item),
    ...gearIn(context),
    ...[TORCH, ...records.lights.all().map(({ name }) => name)].map((name) => thingNamed(context, name, 1)),
  ];
  const lights = new Map<string, LightView>();
  for (const item of items) {
    const key = nameKey(item.name);
    const seconds = lights.has(key) ? 0 : burnTime(context, item);
    if (seconds > 0) lights.set(key, { name: item.name, seconds, count: totalOf(lotsOf(context, id, item.name)) });
  }
  return [...lights.values()].sort(byName);
}

export function setBurning(context: Changing, name: string, seconds: number): void {
  const own = ownLight(context, name);
  if (own) context.records.lights.update(own.id, { seconds });
  else context.records.lights.insert({ name, seconds });
  context.ask.line('edit', seconds > 0 ? `${name} burns for ${duration(seconds)}` : `${name} is no light`);
}

/** With no holder, the GM has allowed one that nobody had. */
export function light(context: Changing, holder: Holder | null, item: Item, seconds: number): string {
  const { records, ask } = context;
  const who = holder?.kind === 'character' ? holderName(context, holder) : partyIn(records).name;
  ask.line('action', `${who} lights ${item.name}, for ${duration(seconds)}`);
  if (holder) transfer(context, holder, null, { coins: {}, items: [{ ...item, count: 1 }] });
  records.timers.insert({
    due: timeIn(records) + seconds,
    label: `${item.name} burns out`,
    hidden: false,
    event: { when: { kind: 'after', seconds }, note: '', tableId: null },
    tag: null,
    characterId: null,
    move: null,
    span: null,
  });
  return `Light ${item.name}`;
}

export function lightFromParty(context: Changing, name: string): string {
  const party = partyIn(context.records);
  const [lot] = lotsOf(context, party.id, name);
  const item = lot?.item ?? thingNamed(context, name, 1);
  if (!lot) context.ask.forbid(`${party.name} has no ${item.name} to light.`);
  return light(context, lot?.holder ?? null, item, burnTime(context, item) || HOUR);
}
