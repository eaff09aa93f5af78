import * as fc from 'fast-check';
import { parseDice, rollDice } from '../../main/dice/index.ts';
import { facesOf } from '../../shared/dice.ts';
import { Refusal } from '../../shared/failure.ts';

/** Rolls with the given faces, all of which must be used. */
export function roll(text, ...faces) {
  const left = [...faces];
  const rolled = rollDice(parseDice(text), () => {
    if (left.length === 0) throw new Error(`${text} wants more than ${faces.length} dice`);
    return left.shift();
  });
  if (left.length > 0) throw new Error(`${text} left ${left.length} faces unused`);
  return rolled;
}

export function parsedOrNull(text) {
  try {
    return parseDice(text);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** Rolls every sequence of faces, shortest first, up to a limit. `unseen` is the chance of the rest. */
export function everyRoll(dice, limit) {
  const rolls = [];
  const queue = [{ faces: [], p: 1 }];
  let next = 0;
  for (; next < queue.length && next < limit; next++) {
    const { faces, p } = queue[next];
    let used = 0;
    let wanted;
    const rolled = tryRolling(dice, (die) => {
      if (used < faces.length) return faces[used++];
      wanted = die;
      throw OUT_OF_FACES;
    });
    if (rolled) {
      rolls.push({ ...rolled, p });
      continue;
    }
    const { lowest, highest } = facesOf(wanted);
    for (let face = lowest; face <= highest; face++) {
      queue.push({ faces: [...faces, face], p: p / (highest - lowest + 1) });
    }
  }
  return { rolls, unseen: queue.slice(next).reduce((sum, { p }) => sum + p, 0) };
}

const OUT_OF_FACES = new Error('Out of faces');

function tryRolling(dice, source) {
  try {
    return rollDice(dice, source);
  } catch (error) {
    if (error === OUT_OF_FACES) return null;
    throw error;
  }
}

const oneOf = (words) => fc.constantFrom(...words.split(' ').map((word) => (word === '_' ? '' : word)));
const joined = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(''));
const upTo = (maxLength, item) => fc.array(item, { maxLength }).map((all) => all.join(''));

const keep = oneOf('kh1 kl1 kh2 kl2 k3 dl1 dh1 ph2');
const modifier = fc.oneof(keep, oneOf('! !1 e>=3 xo xo<3 !! !!1 r r2 ro>2 rr rr>=3 min2 max2 mi3'));
const count = oneOf('_ _ _ _ cs>=2 cs cf cs>1f cs=2df<=2 cf<3');
const groupCount = oneOf('_ _ >=2 <3 >=3f1 cs>=3 cf<2');
const plainTerm = joined(
  oneOf('_ 1 2 2 2 3 3 0 (1d2) (1d3-1)'),
  oneOf('d2 d3 d3 d3 d4 d4 dF d(1d2+1) d66'),
  upTo(3, modifier),
);
const term = joined(plainTerm, count);

/** Expressions with few enough dice to roll in every way. Some are refused. */
export const smallExpression = fc.letrec((tie) => ({
  any: fc.oneof(
    { maxDepth: 2 },
    { arbitrary: term, weight: 5 },
    oneOf('1 2 0.5 -1 1d3 1d2'),
    joined(tie('any'), oneOf('+ - * /'), tie('any')),
    joined(oneOf('floor ceil round abs -'), '(', tie('any'), '/2-1)'),
    joined(oneOf('min max'), '(', tie('any'), ',', tie('any'), ')'),
    joined('((', tie('any'), ')', oneOf('> >= = <'), tie('any'), ')'),
    joined('{', tie('any'), ',', tie('any'), oneOf('_ ,1d3 ,1d4/2'), '}', upTo(2, keep), groupCount),
    joined('{', plainTerm, oneOf('_ +1d4 +2d2 +1d3! +2d2kh1'), '}', upTo(2, keep), groupCount),
  ),
})).any;

export const scrambledText = fc
  .array(
    fc.oneof(
      oneOf('d d6 2d6 1d20 4dF d% d66 0 1 2 3 10 0.5 . 99999999999 + - * / x × − ( ) { } [ ] , > >= < = ≤'),
      oneOf('! !! k kh kl dl r rr ro xo e min max cs cf f floor( abs( max( /r @ İ 🎲'),
      fc.constant(' '),
      term,
    ),
    { maxLength: 7 },
  )
  .map((pieces) => pieces.join(''));
