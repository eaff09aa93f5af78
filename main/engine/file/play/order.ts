import { unnumbered } from '../../../../shared/character.ts';
import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { Values } from '../../../../shared/ruleset.ts';
import { numeral } from '../../../../shared/words.ts';
import type { Play } from '../../play.ts';
import { queueBy } from '../../queue.ts';
import { remembered, rememberedByText } from '../../remembered.ts';
import type { Fighter, Scene } from '../../scene.ts';
import { compileFormula, compileTest, orElse, type Formula, type Test } from '../formula/formula.ts';
import { scopeOf } from '../formula/scope.ts';
import { wholeOf } from '../formula/values.ts';
import { holdsUnder } from '../sheet/sheet.ts';
import type { Book } from '../steps/book.ts';
import { View } from '../steps/run.ts';
import { rollSum } from '../steps/sums.ts';
import { isGiven, oneOrMany } from '../text/merge.ts';
import { byItself } from './hooks.ts';

/** Who goes before whom. */

type By = 'roll' | 'side' | 'value' | 'hand';

/** `rolls` are by fighter or by side. `rule` tells when the options or the file have brought another. */
export type Ordering = { rule: string; by: By; order: number[]; rolls: Record<string, number> };

export type Order = {
  rule: string;
  by: By;
  holds: Test;
  roll: Formula | null;
  values: Formula[];
  eachRound: boolean;
  shared: Test;
};

const BY_HAND: Order = {
  rule: 'hand',
  by: 'hand',
  holds: () => true,
  roll: null,
  values: [],
  eachRound: true,
  shared: () => false,
};

export function compileOrders(book: Book): (scene: Scene) => Order {
  const orders = oneOrMany(book.file.turns?.order, ['turns', 'order']).map(([written, path]): Order => {
    const at = (key: string): Path => [...path, key];
    const by = written.by ?? (isGiven(written.roll) ? 'roll' : isGiven(written.value) ? 'value' : 'hand');
    if ((by === 'roll' || by === 'value') && !isGiven(written[by]))
      book.findings.report(at('by'), `An order by ${by} needs “${by}” beside it.`);
    if ((by === 'value' || by === 'hand') && isGiven(written.roll))
      book.findings.report(at('roll'), `An order by ${by} rolls nothing. Write by: roll.`);
    return {
      rule: JSON.stringify([by, written.roll ?? null]),
      by,
      holds: compileTest(written.if, at('if'), scopeOf(book, 'options')),
      roll: isGiven(written.roll) ? compileFormula(written.roll, at('roll'), scopeOf(book, 'steps'), 'sum') : null,
      values: oneOrMany(written.value, at('value')).map(([value, place]) =>
        compileFormula(value, place, scopeOf(book, 'scene'), 'figure'),
      ),
      eachRound: written.every !== 'fight',
      shared: compileTest(written.shared, at('shared'), scopeOf(book, 'scene'), false),
    };
  });
  const orderUnder = remembered(
    (options: Values): Order => orders.find(({ holds }) => holdsUnder(holds, options)) ?? BY_HAND,
  );
  return ({ options }) => orderUnder(options);
}

export function rollerOf({ by }: Pick<Order, 'by'>, { id, side }: Fighter): string {
  return by === 'side' ? side : String(id);
}

/** Copies of a creature are numbered after its name. */
const kindCalled = rememberedByText(unnumbered);

const creatureOf = ({ name, side, role }: Fighter): string | null =>
  role === 'extra' ? `${side}/${kindCalled(name)}` : null;

function rolledFor(book: Book, play: Play, order: Order, kept: Ordering['rolls']): Ordering['rolls'] {
  const { roll, by } = order;
  const rolls = { ...kept };
  const { fighters } = play.scene;
  const due = fighters.filter(
    (fighter) => !(rollerOf(order, fighter) in rolls) && !(order.eachRound && play.isOut(fighter.id)),
  );
  if (!roll || due.length === 0) return rolls;
  byItself(book, play, null, { kind: 'roll', text: 'Initiative' }, (run) => {
    const told: [string, number][] = [];
    for (const fighter of due) {
      if (rollerOf(order, fighter) in rolls) continue;
      const who = run.person(fighter.id);
      const creature = by === 'roll' && run.as(who, order.shared) ? creatureOf(fighter) : null;
      const twin =
        creature === null ? undefined : fighters.find((other) => other.id in rolls && creatureOf(other) === creature);
      const name =
        by === 'side'
          ? (play.fight.sides.find(({ id }) => id === fighter.side)?.name ?? fighter.side)
          : (creature?.split('/').slice(1).join('/') ?? fighter.name);
      const total = twin
        ? (rolls[twin.id] ?? 0)
        : rollSum(run, run.as(who, roll.terms), { label: `Initiative of ${name}`, caption: name, who }).total;
      rolls[rollerOf(order, fighter)] = total;
      if (!twin) told.push([name, total]);
    }
    if (!run.logged) return;
    const ranked = told.sort(([, a], [, b]) => b - a).map(([name, total]) => `${name} ${numeral(total)}`);
    if (ranked.length > 0) run.say(`Initiative: ${ranked.join(', ')}`);
  }).dropIfIdle();
  return rolls;
}

/** Rolls for those who have no roll in `kept`, and ranks everyone. Equals keep their places, so the party wins a tie. */
export function orderingOf(book: Book, play: Play, order: Order, kept: Ordering['rolls']): Ordering {
  const rolls = rolledFor(book, play, order, kept);
  const sides = play.fight.sides.map(({ id }) => id);
  const ranks = (fighter: Fighter): number[] => {
    const view = new View(book, play, fighter.id);
    return [
      rolls[rollerOf(order, fighter)] ?? Number.MIN_SAFE_INTEGER,
      order.by === 'side' ? -sides.indexOf(fighter.side) : 0,
      ...order.values.map((value) =>
        orElse(
          () => wholeOf(value.value(view)),
          () => 0,
        ),
      ),
    ];
  };
  return { rule: order.rule, by: order.by, order: queueBy(play.scene.fighters, ranks).order, rolls };
}
