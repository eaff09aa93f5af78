import { Refusal } from '../../../shared/failure.ts';
import type { Item, Values } from '../../../shared/ruleset.ts';
import type { Holder } from '../../../shared/things.ts';
import type { UseView } from '../../../shared/views/supplies.ts';
import { duration } from '../../../shared/words.ts';
import { act, offersFor } from '../../engine/actions.ts';
import { isInnate } from '../../engine/gear.ts';
import { presentIn } from '../company/members.ts';
import type { Changing, Reading } from '../context.ts';
import { runRule } from '../play/rules.ts';
import { optionsOf, stageAround } from '../play/scenes.ts';
import { goodsOf, holderName, transfer } from '../things/holdings.ts';
import { burnTime, light } from './lights.ts';
import { thingNamed } from './stock.ts';

type Ruling = { action: string; inputs?: Values };

function heldBy(context: Reading, holder: Holder, name: string): Item | undefined {
  return goodsOf(context, holder).items.find((item) => item.name === name && item.count > 0);
}

function rulingOn(context: Reading, item: Item): Ruling | null {
  const use = context.ruleset.upkeep?.useOf?.(item, optionsOf(context));
  return use && 'action' in use ? use : null;
}

/** Only a character or a party uses things. Others hold them until they are picked up. */
function canUse({ records }: Reading, { kind, id }: Holder): boolean {
  if (kind === 'party') return records.parties.get(id) !== undefined;
  return kind === 'character' && (records.characters.get(id)?.role ?? 'template') !== 'template';
}

export function viewUse(context: Reading, holder: Holder, name: string): UseView | null {
  const { ruleset } = context;
  const item = canUse(context, holder) ? heldBy(context, holder, name) : undefined;
  if (!item || isInnate(ruleset, item)) return null;
  const seconds = burnTime(context, item);
  if (seconds > 0) return { verb: 'Light', hint: `Light one, for ${duration(seconds)}` };
  const ruling = rulingOn(context, item);
  const action = ruleset.actions.find(({ id }) => id === ruling?.action);
  if (action) return { verb: 'Use', hint: `Use it: ${action.label}` };
  const isWielded = ruleset.info.itemKinds.find(({ id }) => id === item.kind)?.equipped !== undefined;
  return isWielded ? null : { verb: 'Use', hint: 'Use one up' };
}

function pick({ ask }: Changing, label: string, among: { id: number; name: string }[]): number | undefined {
  const [first, second] = among;
  if (!first || !second) return first?.id;
  const options = among.map(({ id, name }) => ({ id: String(id), label: name }));
  return Number(ask.choose(label, { label, options, default: String(first.id) }));
}

/** What is in the party's stores is first handed to whoever uses it. */
function userOf(context: Changing, holder: Holder, item: Item): number {
  if (holder.kind === 'character') return holder.id;
  context.ask.line('action', `${item.name}, from the stores`);
  const id = pick(context, 'Who uses it', presentIn(context.records, holder.id));
  if (id === undefined) throw new Refusal('forbidden', `Nobody is present to use ${item.name}.`);
  transfer(context, holder, { kind: 'character', id }, { coins: {}, items: [{ ...item, count: 1 }] });
  return id;
}

function usePlainly(context: Changing, holder: Holder, item: Item): string {
  context.ask.line('action', `${holderName(context, holder)} uses ${item.name}`);
  transfer(context, holder, null, { coins: {}, items: [{ ...item, count: 1 }] });
  return `Use ${item.name}`;
}

function useByRules(context: Changing, actor: number, item: Item, { action, inputs = {} }: Ruling): string {
  const stage = stageAround(context, actor);
  const { fighters } = stage.scene;
  const user = fighters.find(({ id }) => id === actor);
  const offer = user && offersFor(context.ruleset, stage.scene, user).find(({ id }) => id === action);
  if (!offer) {
    const holder: Holder = { kind: 'character', id: actor };
    context.ask.forbid(`${item.name} would do nothing for ${holderName(context, holder)} now, and be wasted.`);
    return usePlainly(context, holder, heldBy(context, holder, item.name) ?? item);
  }
  const targets = (offer.targets ?? []).flatMap((target) => fighters.find(({ id }) => id === target) ?? []);
  if (targets.length > 1) context.ask.line('action', `${user.name} takes out ${item.name}`);
  const target = pick(context, 'On whom', targets);
  return runRule(context, stage, (play) => act(play, { actor, action, target, inputs }));
}

/** Gives the step's name. */
export function useThing(context: Changing, holder: Holder, name: string): string {
  if (!canUse(context, holder)) {
    throw new Refusal('forbidden', 'Only a character or a party can use a thing.', { field: 'holder' });
  }
  const who = holderName(context, holder);
  const held = heldBy(context, holder, name);
  const item = held ?? thingNamed(context, name, 1);
  if (isInnate(context.ruleset, item)) throw new Refusal('forbidden', `${name} is part of ${who}, and is not used up.`);
  if (!held) {
    context.ask.forbid(`${who} has no ${name}.`);
    context.ask.line('edit', `${who} has ${item.name} after all`);
    transfer(context, null, holder, { coins: {}, items: [item] }, { gain: false });
  }
  const seconds = burnTime(context, item);
  if (seconds > 0) return light(context, holder, item, seconds);
  const ruling = rulingOn(context, item);
  return ruling ? useByRules(context, userOf(context, holder, item), item, ruling) : usePlainly(context, holder, item);
}
