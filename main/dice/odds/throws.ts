import { approximate, type Exact, floored, keyOf } from '../exact.ts';
import type { Thrown } from '../roll.ts';
import { BINARY, survivors, topFace, totalWorth, UNARY } from '../rules.ts';
import type { Dice, Group, Node, Pool, Term } from '../tree.ts';
import { DieOdds } from './die.ts';
import { aroundLastKeeps, Pools } from './pools.ts';
import { keptHands } from './ranks.ts';
import { attempt, FULL_BUDGET, Work } from './work.ts';

type Throw = { value: Exact; faces: number[]; p: number };

/** `lead` is the faces of any dice that were rolled for the term's count and sides. */
type TermThrow = { lead: number[]; faces: number[]; top: number; p: number };

/** Each distinct total and set of faces, with its exact chance. Null where there are too many. */
export function throwOdds(dice: Dice): { thrown: Thrown; p: number }[] | null {
  const work = new Work(FULL_BUDGET);
  return attempt(() => {
    const all = throwsOf(dice.root, work).map(({ value, faces, p }) => ({ value: floored(value), faces, p }));
    // The hands of a lone term are distinct already.
    const lone = dice.root.kind === 'term' && dice.root.dice.kind === 'number' && !hasRolledSides(dice.root);
    return (lone ? all : distinct(all, work))
      .map(({ value, faces, p }) => ({ thrown: { total: approximate(value), faces }, p }))
      .sort((a, b) => a.thrown.total - b.thrown.total);
  });
}

function hasRolledSides({ sides }: Term): boolean {
  return typeof sides !== 'string' && sides.kind !== 'number';
}

function distinct(throws: Throw[], work: Work): Throw[] {
  const byKey = new Map<string, Throw>();
  for (const { value, faces, p } of throws) {
    const key = `${keyOf(value)} ${faces.join()}`;
    work.spend(1000 + 40 * key.length);
    byKey.set(key, { value, faces, p: p + (byKey.get(key)?.p ?? 0) });
  }
  return [...byKey.values()];
}

/** Every way to take one item from each list. */
function everyPick<Item extends { faces: number[]; p: number }>(
  lists: Item[][],
  work: Work,
): { items: Item[]; p: number }[] {
  let picks = [{ items: new Array<Item>(), size: 0, p: 1 }];
  for (const list of lists) {
    work.spend(10 * picks.length * list.length);
    const longer: typeof picks = [];
    for (const { items, size, p } of picks) {
      for (const item of list) {
        if (work.ignores(p * item.p)) continue;
        work.spend(1200 + 200 * (size + item.faces.length + items.length));
        longer.push({ items: [...items, item], size: size + item.faces.length, p: p * item.p });
      }
    }
    picks = longer;
  }
  return picks;
}

function throwsOf(node: Node, work: Work): Throw[] {
  switch (node.kind) {
    case 'number':
      return [{ value: node.value, faces: [], p: 1 }];
    case 'unary': {
      const throws = throwsOf(node.of, work);
      work.spend(300 * throws.length);
      return throws.map(({ value, faces, p }) => ({ value: UNARY[node.operator](value), faces, p }));
    }
    case 'binary':
      return everyPick([throwsOf(node.left, work), throwsOf(node.right, work)], work).map(({ items, p }) => {
        const value = items.map((item) => item.value).reduce(BINARY[node.operator]);
        if (typeof value !== 'number') work.spend(500 + String(keyOf(value)).length ** 2);
        return { value, faces: items.flatMap(({ faces }) => faces), p };
      });
    case 'term':
      return termThrows(node, work).map(({ lead, faces, top, p }) => {
        const dice = faces.map((value) => ({ value }));
        return { value: totalWorth(dice, node.count, top), faces: lead.concat(faces), p };
      });
    case 'pool':
      return distinct(poolThrows(node, work), work);
    case 'group':
      return distinct(groupThrows(node, work), work);
  }
}

function termThrows(term: Term, work: Work): TermThrow[] {
  const cut = aroundLastKeeps(term.modifiers);
  const [first, last] = cut.after.length === 0 ? [cut.before, cut.keeps] : [term.modifiers, []];
  const amounts = throwsOf(term.dice, work);
  const shapes = typeof term.sides === 'string' ? [{ value: 0, faces: [], p: 1 }] : throwsOf(term.sides, work);

  return shapes.flatMap((sides) => {
    const shape = typeof term.sides === 'string' ? term.sides : approximate(sides.value);
    const odds = new DieOdds(shape, work);
    return amounts.flatMap((amount) => {
      const lead = amount.faces.concat(sides.faces);
      const hands = keptHands(new Pools(work).rolled(odds, approximate(amount.value), first), last, work);
      work.spend(3000 + 50 * lead.length * hands.length);
      return hands.map(({ values, p }) => ({ lead, faces: values, top: topFace(shape), p: p * amount.p * sides.p }));
    });
  });
}

function poolThrows({ terms, keeps, count }: Pool, work: Work): Throw[] {
  const ofTerms = terms.map((term) => termThrows(term, work));
  return everyPick(ofTerms, work).map(({ items, p }) => {
    const dice = items.flatMap(({ faces }, term) => faces.map((value) => ({ value, term })));
    work.spend(300 * (1 + keeps.length) * dice.length);
    const kept = survivors(dice, keeps);
    const faces = items.flatMap(({ lead }, index) =>
      lead.concat(kept.filter(({ term }) => term === index).map(({ value }) => value)),
    );
    return { value: totalWorth(kept, count), faces, p };
  });
}

function groupThrows({ members, keeps, count }: Group, work: Work): Throw[] {
  const ofMembers = members.map((member) => throwsOf(member, work));
  return everyPick(ofMembers, work).map(({ items, p }) => {
    work.spend(300 * keeps.length * items.length);
    const kept = survivors(items, keeps);
    return { value: totalWorth(kept, count), faces: kept.flatMap(({ faces }) => faces), p };
  });
}
