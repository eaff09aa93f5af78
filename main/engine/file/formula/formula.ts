import { Refusal } from '../../../../shared/failure.ts';
import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { Formula as Written, Words } from '../../../../shared/rulefile/parts.ts';
import { listed } from '../../../../shared/words.ts';
import { listOf } from './calls.ts';
import { compileNode } from './compile.ts';
import { choiceNamed } from './names.ts';
import { MISTAKEN, numeric, settled, termsIn, tested, type Part, type Site } from './part.ts';
import { holds, type Env, type Scope, type Type } from './scope.ts';
import { parseFormula, type Node } from './syntax.ts';
import { boundedText, Fault, isExact, wholeOf, wordsOf, type Term, type Value } from './values.ts';

/** A whole formula. Its value is rounded down, and a fault in it is a Refusal that names its line. */
export type Formula = {
  type: Type;
  label: string;
  node: Node | null;
  isTest: boolean;
  value: (env: Env) => Value;
  terms: (env: Env) => Term[];
};

/** `sum`: a number or dice. `figure`: with any dice rolled at once. `test`: true or false. `bare`: names need no @. */
type Wanted = 'any' | 'sum' | 'test' | 'figure' | 'bare';

export function siteOf(text: string, path: Path, scope: Scope, bare = false): Site {
  return { scope, path, text, bare, compile: compileNode };
}

/** Null, with a problem reported, where the text is no formula. */
export function nodeOf({ text, path, scope }: Site, read = (): Node => parseFormula(text)): Node | null {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { offset = 0, length = 0 } = error.failure.place ?? {};
    scope.findings.report({ path, within: { start: offset, end: offset + length } }, error.message);
    return null;
  }
}

/** Gives a fault in `work` the line of `path`. */
export function traced<Result>(scope: Pick<Scope, 'findings'>, path: Path, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw placed(scope, path, error);
  }
}

/** What `traced` throws, for code that runs too often to make a closure each time. */
export function placed({ findings }: Pick<Scope, 'findings'>, path: Path, error: unknown): unknown {
  // Long formulas that rest on one another can outgrow the stack.
  if (error instanceof RangeError) return findings.refusal(path, 'this is too involved to work out.');
  return error instanceof Fault ? findings.refusal(path, error.message) : error;
}

export function compileFormula(written: Written, path: Path, scope: Scope, wanted: Wanted = 'any'): Formula {
  const site = siteOf(String(written), path, scope, wanted === 'bare');
  const node = nodeOf(site);
  let part = node ? compileNode(node, site) : MISTAKEN;
  if (node && (wanted === 'sum' || wanted === 'figure')) part = numeric(node, site, part);
  if (node && wanted === 'figure') part = settled(node, site, part);
  if (node && wanted === 'test') part = tested(node, site, part);
  return {
    type: part.type,
    label: part.label,
    node,
    isTest: node?.kind === 'not' || (node?.kind === 'binary' && !'+-*/'.includes(node.operator)),
    value(env) {
      try {
        const value = part.value(env);
        return isExact(value) || (wanted === 'figure' && value !== null) ? wholeOf(value) : value;
      } catch (error) {
        throw placed(scope, path, error);
      }
    },
    terms(env) {
      try {
        return termsIn(part, env);
      } catch (error) {
        throw placed(scope, path, error);
      }
    },
  };
}

export type Test = (env: Env) => boolean;

/** A test that is left out gives `otherwise`. */
export function compileTest(written: Written | null | undefined, path: Path, scope: Scope, otherwise = true): Test {
  if (written === null || written === undefined) return () => otherwise;
  const formula = compileFormula(written, path, scope, 'test');
  return (env) => holds(formula.value(env), env);
}

/** A choice is told by its label. */
export function wordValue({ choices }: Type, value: Value): string {
  if (!choices) return wordsOf(value);
  return listed(listOf(value).map((id) => choiceNamed(choices, wordsOf(id))?.label ?? wordsOf(id)));
}

type Pieces = { pieces: (string | Part)[]; formulas: Part[] };

function piecesOf(written: Words, path: Path, scope: Scope): Pieces {
  const text = String(written);
  const site = siteOf(text, path, scope);
  const pieces: (string | Part)[] = [];
  const formulas: Part[] = [];
  const marks = /@@|@[\p{L}_][\p{L}\p{N}_]*(?:\.[\p{L}\p{N}_]+)*|\{/gu;
  let done = 0;
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    const { 0: found, index } = mark;
    const read = (): Node =>
      found === '{' ? parseFormula(text, index) : parseFormula(found.padStart(marks.lastIndex));
    const node = found === '@@' ? null : nodeOf(site, read);
    const part = node && compileNode(node, site);
    pieces.push(text.slice(done, index), part ?? '@');
    if (part && found === '{') formulas.push(part);
    done = marks.lastIndex = Math.max(marks.lastIndex, node?.end ?? 0);
  }
  pieces.push(text.slice(done));
  return { pieces, formulas };
}

function filling({ pieces }: Pieces, path: Path, scope: Scope): (env: Env) => string {
  const fill = (env: Env): string[] =>
    pieces.map((piece) => (typeof piece === 'string' ? piece : wordValue(piece.type, piece.value(env))));
  return (env) => traced(scope, path, () => boundedText(fill(env).join('')));
}

/** Text, in which `@names` and `{formulas}` are filled in. */
export function compileText(written: Words, path: Path, scope: Scope): (env: Env) => string {
  return filling(piecesOf(written, path, scope), path, scope);
}

/** Text that only the log reads. With no log it is empty, but what could roll dice or fail is still worked out. */
export function compileLogText(written: Words, path: Path, scope: Scope): (env: Env) => string {
  const pieces = piecesOf(written, path, scope);
  const filled = filling(pieces, path, scope);
  return (env) => {
    if (env.logged || !env.self) return filled(env);
    for (const formula of pieces.formulas) traced(scope, path, () => formula.value(env));
    return '';
  };
}

/** For what a screen needs whatever the file says: a refusal gives way to the fallback. */
export function orElse<Result>(work: () => Result, fallback: (message: string) => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal || error instanceof Fault) return fallback(error.message);
    throw error;
  }
}
