import { defaultsOf, type Item } from '../../../shared/ruleset.ts';
import { folded } from '../../../shared/words.ts';
import { infoUnder } from '../../engine/ruleset.ts';
import type { Ruled } from '../context.ts';
import { optionsOf } from '../play/scenes.ts';

const PLAIN_KINDS = ['gear', 'item', 'thing', 'kit', 'other'];

/** The game's gear of that name, or else a plain thing. */
export function itemNamed(context: Ruled, name: string, count = 1): Item {
  const { gear, itemKinds } = infoUnder(context.ruleset, optionsOf(context));
  const ready = gear.find((item) => folded(item.name) === folded(name));
  if (ready) return { ...ready, count, equipped: false };
  const kind =
    itemKinds.find(({ id }) => PLAIN_KINDS.includes(id)) ??
    itemKinds.find(({ equipped, fields }) => equipped === undefined && fields.length === 0);
  return { name, kind: kind?.id ?? 'thing', count, equipped: false, values: defaultsOf(kind?.fields ?? []) };
}
