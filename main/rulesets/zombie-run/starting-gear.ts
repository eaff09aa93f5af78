import type { Item } from '../../../shared/ruleset.ts';
import { listed } from '../../../shared/words.ts';
import { total } from '../../engine/ask.ts';
import type { Play } from '../../engine/play.ts';
import { ownerOf } from '../../engine/scene.ts';
import { numberIn } from '../../engine/values.ts';
import { AMMUNITION, CROSSBOW, DOUBLE_BARREL, RIFLE, rounds, thing } from './gear.ts';
import type { State } from './state.ts';

const holding = (gun: Item, loaded: number): Item => ({ ...gun, values: { ...gun.values, loaded } });

/** From a total of 1 or less up to 12. The one with no items is the stash. */
export const FINDS: { text: string; items: Item[] }[] = [
  { text: 'a flask of brine', items: [thing('Flask of brine')] },
  { text: 'one tin of beans', items: [thing('Tin of beans')] },
  { text: 'several tins of food', items: [thing('Tin of food', 4)] },
  { text: 'soap', items: [thing('Soap')] },
  { text: 'a cowboy hat', items: [thing('Cowboy hat')] },
  { text: 'a fine shirt', items: [thing('Fine shirt')] },
  { text: 'a crossbow and 2 bolts', items: [CROSSBOW, rounds('arrows', 1)] },
  { text: 'a double-barrel shotgun and 1 shell', items: [holding(DOUBLE_BARREL, 1)] },
  { text: 'a scoped rifle, empty', items: [{ ...holding(RIFLE, 0), name: 'Scoped rifle' }] },
  { text: 'a good car, nearly dry', items: [thing('Good car, nearly dry')] },
  { text: 'a stash of batteries, fuel or ammunition', items: [] },
  { text: 'a utility belt with shark repellent', items: [thing('Utility belt, with shark repellent')] },
];

/** From a total of 13 up. */
export const WINDFALLS = [
  { rolls: 2, keeps: 1 },
  { rolls: 3, keeps: 1 },
  { rolls: 2, keeps: 2 },
  { rolls: 3, keeps: 2 },
  { rolls: 3, keeps: 3 },
];

const STASHES = [
  { id: 'ammunition', label: 'Ammunition', items: AMMUNITION.map(({ id }) => rounds(id, 1)) },
  { id: 'batteries', label: 'Batteries', items: [thing('AA batteries'), thing('9-volt batteries')] },
  { id: 'fuel', label: 'Fuel', items: [thing('Gallons of fuel')] },
];

/** A found gun has the figures that a ruleset file may have given it, and only the rounds that were found. */
function asInForce({ info }: Play<State>, found: Item): Item {
  const ready = info.gear.find(({ kind, name }) => kind === 'gun' && name === found.name);
  return ready ? holding(ready, numberIn(found.values, 'loaded')) : found;
}

function rollStash(play: Play<State>, id: number): Item[] {
  const options = STASHES.map((stash) => ({ id: stash.id, label: stash.label }));
  const picked = play.ask.choose('stash', { label: 'What is in the stash?', options, default: 'ammunition' });
  const owner = ownerOf(play.fighter(id));
  return (STASHES.find((stash) => stash.id === picked)?.items ?? []).map((item) => ({
    ...item,
    count: play.ask.roll('stashed', { label: item.name, caption: item.name, owner, dice: 'd6', read: total }),
  }));
}

function keepSome({ ask }: Play<State>, finds: typeof FINDS, keeps: number): typeof FINDS {
  if (keeps === 0 || keeps >= finds.length) return finds.slice(0, keeps);
  const options = finds.map(({ text }, at) => ({ id: String(at), label: text }));
  const label = keeps === 1 ? 'Which do they keep?' : 'Which do they leave behind?';
  const picked = Number(ask.choose('keep', { label, options, default: '0' }));
  return finds.filter((_find, at) => (at === picked) === (keeps === 1));
}

export function rollGear(play: Play<State>, id: number): void {
  const { ask } = play;
  const survivor = play.fighter(id);
  const line = ask.line('roll', `${survivor.name}’s starting gear`);
  const request = { label: 'Starting gear', owner: ownerOf(survivor), dice: '2d6', read: total };
  const sum = ask.equals('gear total', ask.roll('gear', request) + ask.plus('Luck', numberIn(survivor.sheet, 'luck')));
  const findAt = (result: number): typeof FINDS => FINDS.slice(Math.max(1, result) - 1).slice(0, 1);

  const windfall = sum > FINDS.length ? (WINDFALLS[sum - FINDS.length - 1] ?? WINDFALLS.at(-1)) : undefined;
  const rolled = Array.from({ length: windfall?.rolls ?? 0 }, () => findAt(ask.roll('gear again', request))).flat();
  const finds = windfall ? keepSome(play, rolled, windfall.keeps) : findAt(sum);
  const items = finds.flatMap((find) => (find.items.length > 0 ? find.items : rollStash(play, id)));
  const inHand = items.findIndex(({ kind }) => kind === 'gun');
  play.update(id, { items: items.map((item, at) => ({ ...asInForce(play, item), equipped: at === inHand })) });
  line.text = `${survivor.name} starts with ${listed(finds.map(({ text }) => text))}`;
}
