import { Refusal } from '../../../shared/failure.ts';
import type { Choice, Item, Values } from '../../../shared/ruleset.ts';
import { total } from '../../engine/ask.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { ownerOf, type Fighter } from '../../engine/scene.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { rounds } from './gear.ts';
import { gunsOf, isLoud, spareFor, type Gun } from './guns.ts';
import { rangeId } from './ranges.ts';
import { isUp, whyHelpless } from './sheet.ts';
import { closeTurn, type State } from './state.ts';

function valuesOf(play: Play<State>, id: number, { at }: Gun): Values {
  return play.fighter(id).items[at]?.values ?? {};
}

function alter(play: Play<State>, id: number, { at }: Gun, change: Values): void {
  const changed = (item: Item): Item => ({ ...item, values: { ...item.values, ...change } });
  play.update(id, { items: play.fighter(id).items.map((item, index) => (index === at ? changed(item) : item)) });
}

export function gunChoices(guns: Gun[]): Choice[] {
  return guns.map(({ id, loaded, clip }) => ({ id, label: `${id} (${loaded}/${clip})` }));
}

/** Takes a gun in hand, and settles the size of a clip that is still to be rolled. */
export function takeUp(play: Play<State>, actor: Fighter, gun: Gun): Gun {
  const items = actor.items.map((item, at) => (item.kind === 'gun' ? { ...item, equipped: at === gun.at } : item));
  if (!gun.inHand) play.update(actor.id, { items });
  if (!gun.clipDie) return gun;
  const { ask } = play;
  ask.line('roll', `${actor.name} checks the ${gun.name}’s clip`);
  const roll = ask.roll('clip', { label: `${gun.name}’s clip`, owner: ownerOf(actor), dice: 'd6', read: total });
  const clip = Math.min(100, Math.max(1, ask.equals('clip size', roll + ask.plus('clip of', gun.clip))));
  const sized = { clip, loaded: gun.loaded >= gun.clip ? clip : gun.loaded, clipDie: false };
  alter(play, actor.id, gun, sized);
  return { ...gun, ...sized };
}

/** Spends one attack's ammunition, and gives the gun as it then is. */
export function discharge(play: Play<State>, id: number, gun: Gun, range: number): Gun {
  const spent = Math.min(gun.loaded, gun.shots);
  const after = { loaded: gun.loaded - spent, spentBarrel: gun.action === 'double' ? rangeId(range) : '' };
  const loosed = numberIn(valuesOf(play, id, gun), 'loosed') + (gun.ammo === 'arrows' ? spent : 0);
  alter(play, id, gun, { ...after, loosed });
  if (spent > 0) play.ask.step({ kind: 'changed', label: 'Loaded', from: gun.loaded, to: after.loaded });
  if (isLoud(gun)) play.setState({ noisy: true });
  return { ...gun, ...after };
}

/** Takes from, or adds to, the spare ammunition. An emptied pile stays on the sheet, to be filled again. */
function changeSpare(play: Play<State>, id: number, gun: Gun, by: number): void {
  const owner = play.fighter(id);
  let left = by;
  const items = owner.items.map((item) => {
    if (item.kind !== 'ammo' || item.values.ammo !== gun.ammo) return item;
    const count = Math.max(0, item.count + left);
    left -= count - item.count;
    return { ...item, count };
  });
  play.update(id, { items: left > 0 ? [...items, rounds(gun.ammo, left)] : items });
  const [from, to] = [spareFor(owner, gun), spareFor(play.fighter(id), gun)];
  if (from !== to) play.ask.step({ kind: 'changed', label: 'Spare', from, to });
}

export function gatherArrows(play: Play<State>, id: number): void {
  const owner = play.fighter(id);
  for (const gun of gunsOf(owner)) {
    const loosed = numberIn(valuesOf(play, id, gun), 'loosed');
    if (loosed === 0) continue;
    play.ask.line('action', `${owner.name} gets back what the ${gun.name} shot`);
    alter(play, id, gun, { loosed: 0 });
    changeSpare(play, id, gun, loosed);
  }
}

function whyNoReload(actor: Fighter, gun: Gun): string | null {
  if (gun.loaded >= gun.clip) return `${gun.name} is full.`;
  return spareFor(actor, gun) > 0 ? null : `${actor.name} has no spare ammunition for the ${gun.name}.`;
}

function neediest(actor: Fighter, guns = gunsOf(actor)): Gun | undefined {
  return guns.find((gun) => !whyNoReload(actor, gun)) ?? guns[0];
}

/** For ammunition that is used from the gear, where no gun is named. */
function gunTaking(actor: Fighter, ammo: string): Gun {
  const gun = neediest(
    actor,
    gunsOf(actor).filter((other) => other.ammo === ammo),
  );
  if (gun) return gun;
  throw new Refusal('forbidden', `${actor.name} has no gun that takes ${rounds(ammo, 1).name.toLowerCase()}.`);
}

export const reload: Action<State> = {
  id: 'reload',
  label: 'Reload',
  text: 'Fills the clip from their spare ammunition.',
  tactic: 'other',
  when: ['turn', 'outside'],
  offered: ({ options }, actor) => isUp(actor, options) && gunsOf(actor).length > 0,
  inputs: (_scene, actor) => [
    {
      id: 'weapon',
      label: 'Weapon',
      kind: 'choice',
      default: neediest(actor)?.id ?? '',
      options: gunChoices(gunsOf(actor)),
    },
    { id: 'ammo', label: 'Ammunition', shown: 'never', kind: 'text', default: '' },
  ],
  blocked(_scene, actor) {
    const gun = neediest(actor);
    return whyHelpless(actor) ?? (gun ? whyNoReload(actor, gun) : null);
  },
  run(play, move) {
    const actor = play.fighter(move.actor);
    const ammo = textIn(move.inputs, 'ammo');
    const picked = ammo ? gunTaking(actor, ammo) : gunsOf(actor).find(({ id }) => id === move.inputs.weapon);
    if (!picked) return;
    const why = whyNoReload(actor, picked);
    if (why) play.ask.forbid(why);
    const gun = takeUp(play, actor, picked);
    play.ask.line('action', `${actor.name} reloads the ${gun.name}`);
    // With no spare ammunition, the GM's leave is for a full clip.
    const added = Math.min(Math.max(0, gun.clip - gun.loaded), spareFor(actor, gun) || Infinity);
    alter(play, actor.id, gun, { loaded: gun.loaded + added, spentBarrel: '' });
    play.ask.step({ kind: 'changed', label: 'Loaded', from: gun.loaded, to: gun.loaded + added });
    changeSpare(play, actor.id, gun, -added);
    closeTurn(play, actor.id);
  },
};
