import { LARGEST_NUMBER } from '../../../shared/commands/parts.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { LogLine, Step } from '../../../shared/log/steps.ts';
import type { Item } from '../../../shared/ruleset.ts';
import { isEmpty, isSameHolder, NO_GOODS, type Goods, type Holder } from '../../../shared/things.ts';
import { Play } from '../../engine/play.ts';
import { same } from '../../engine/values.ts';
import type { Changing, Ruled } from '../context.ts';
import { saveScene, stageAround } from '../play/scenes.ts';
import { gainIn, unpocket } from './gains.ts';
import { goodsOf, HOLDER_COLUMNS, holderName, holdingOf, isOnPartySide } from './holders.ts';
import { currenciesIn, keepCurrencies, wordGoods } from './money.ts';
import { addGoods, checkCounts, countOf, takeGoods } from './stacks.ts';

/** `gain: false` keeps it out of the session's treasure. `line` takes the steps, in place of the open line. */
export type Manner = { gain?: boolean; line?: LogLine };

export function openLine({ ask }: Changing): LogLine {
  return ask.lines.at(-1) ?? ask.line('edit', 'Things change hands');
}

/**
 * The one way that things move. Null is the outside world. What the giver lacks is forbidden, and if the GM allows
 * it, is made up from outside. Gives what arrived.
 */
export function transfer(
  context: Changing,
  from: Holder | null,
  to: Holder | null,
  goods: Goods,
  manner: Manner = {},
): Goods {
  checkGoods(context, goods);
  if (isEmpty(goods) || isSameHolder(from, to)) return NO_GOODS;
  const { records } = context;
  const { gain = true, line = openLine(context) } = manner;
  const stashed = (from && holdingOf(records, from)?.stashed) ?? NO_GOODS;
  const moved = from ? withdraw(context, from, goods, line) : goods;
  if (to) hold(context, to, addGoods(goodsOf(context, to), moved), line);

  const { taken: reclaimed, left, lacking: found } = takeGoods(stashed, moved);
  if (from) setStashed(context, from, left);
  const wasOurs = isOnPartySide(records, from);
  if (to && isOnPartySide(records, to)) {
    if (gain && !wasOurs) gainIn(context, to, found);
    if (wasOurs && from?.kind === 'character' && to.kind === 'party') unpocket(context, moved.coins);
  } else if (to) {
    setStashed(context, to, addGoods(holdingOf(records, to)?.stashed ?? NO_GOODS, wasOurs ? moved : reclaimed));
  }
  return moved;
}

export function checkGoods(context: Ruled, goods: Goods): void {
  checkCounts(goods, LARGEST_NUMBER);
  const known = currenciesIn(context).map(({ id }) => id);
  const stray = Object.keys(goods.coins).find((id) => goods.coins[id] !== 0 && !known.includes(id));
  if (stray !== undefined)
    throw new Refusal('invalid', `This campaign has no currency “${stray}”.`, { field: 'coins' });
}

function withdraw(context: Changing, from: Holder, goods: Goods, line: LogLine): Goods {
  const name = holderName(context, from);
  const { taken, left, lacking } = takeGoods(goodsOf(context, from), goods);
  if (!isEmpty(lacking)) {
    const short = wordGoods(context, lacking);
    context.ask.forbid(
      isEmpty(taken)
        ? `${name} does not have ${short}.`
        : `${name} has ${wordGoods(context, taken)}, and lacks ${short}.`,
    );
    line.steps.push({ kind: 'note', text: `${short} made up from outside` });
  }
  hold(context, from, left, line);
  return addGoods(taken, lacking);
}

function hold(context: Changing, holder: Holder, goods: Goods, line: LogLine): void {
  const { records } = context;
  const name = holderName(context, holder);
  const before = goodsOf(context, holder);
  checkCounts(goods, LARGEST_NUMBER);
  if (Object.keys(goods.coins).length > 0) keepCurrencies(context);
  line.steps.push(...stepsBetween(context, name, before, goods));

  const onSheet = holder.kind === 'character';
  const kept = { name, coins: goods.coins, items: onSheet ? [] : goods.items };
  const row = holdingOf(records, holder);
  keep(context, holder, { ...kept, stashed: row?.stashed ?? NO_GOODS });
  if (onSheet && !same(before.items, goods.items)) carry(context, holder.id, goods.items);
}

/** A character's items are on their sheet, so their row may hold nothing but the note that some are the party's. */
function keep({ records }: Ruled, holder: Holder, kept: Goods & { name: string; stashed: Goods }): void {
  const row = holdingOf(records, holder);
  if (isEmpty(kept) && (holder.kind !== 'character' || isEmpty(kept.stashed))) {
    if (row) records.holdings.delete({ id: row.id });
  } else if (row) {
    records.holdings.update(row.id, kept);
  } else {
    const nobody = { characterId: null, partyId: null, cellId: null, pileId: null };
    records.holdings.insert({ ...nobody, [HOLDER_COLUMNS[holder.kind]]: holder.id, ...kept });
  }
}

/** Through the rules, as gear can set a maximum. */
function carry(context: Changing, id: number, items: Item[]): void {
  const stage = stageAround(context, id);
  const play = new Play(context.ruleset, stage.scene, context.ask);
  const before = play.fighter(id);
  play.reshape(id, { items });
  context.ruleset.edited?.(play, before);
  saveScene(context, stage, play.scene);
}

function stepsBetween(context: Ruled, who: string, before: Goods, after: Goods): Step[] {
  const names = new Set([...before.items, ...after.items].map(({ name }) => name));
  return [
    ...currenciesIn(context).map(({ id, short }) => ({
      label: short,
      from: before.coins[id] ?? 0,
      to: after.coins[id] ?? 0,
    })),
    ...[...names].map((label) => ({ label, from: countOf(before.items, label), to: countOf(after.items, label) })),
  ]
    .filter(({ from, to }) => from !== to)
    .map((change, at) => ({ kind: 'changed', ...(at === 0 && { who }), ...change }));
}

/** What of theirs has been the party's, and so is no treasure when it comes back. */
export function setStashed(context: Ruled, holder: Holder, stashed: Goods): void {
  const { coins, items } = holdingOf(context.records, holder) ?? NO_GOODS;
  keep(context, holder, { name: holderName(context, holder), coins, items, stashed });
}
