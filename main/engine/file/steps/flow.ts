import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { Choice } from '../../../../shared/ruleset.ts';
import { compileFormula, compileTest, compileText } from '../formula/formula.ts';
import { bound, declareLocal, type Type } from '../formula/scope.ts';
import { Fault, keyOf, wholeOf } from '../formula/values.ts';
import { labelOf } from '../sheet/fields.ts';
import { Person } from '../sheet/things.ts';
import { entriesOf, isGiven } from '../text/merge.ts';
import { nameLocal, type Verb } from './book.ts';
import { compileForm, compileListing, offered } from './inputs.ts';
import { spelledOut } from './roll.ts';

/** The verbs that name values, ask the GM, and go through lists. */

const MOST_REPEATS = 100;

export const naming: Verb = (step, path, scope) => {
  const formulas = entriesOf(step.let).map(([name, written]) => {
    const at = [...path, 'let', name];
    const formula = compileFormula(written, at, scope);
    return [nameLocal(scope, name, formula.type, at), formula] as const;
  });
  return (run) => {
    for (const [key, formula] of formulas) run.locals.set(key, formula.value(run));
  };
};

export const ask: Verb = (step, path, scope) => {
  const label = compileText(step.ask ?? '', [...path, 'ask'], scope);
  if (entriesOf(step.inputs).length === 0) scope.findings.report([...path, 'ask'], '“ask” needs “inputs” beside it.');
  const form = compileForm(step.inputs, [...path, 'inputs'], { ...scope, rolls: false }, scope);
  return (run) => {
    const fields = form.fields(run);
    form.bind(run, fields.length > 0 ? run.play.ask.fill('ask', { label: label(run), fields }) : {});
  };
};

const chooseFrom: Verb = (step, path, scope) => {
  const label = compileText(step.choose ?? '', [...path, 'choose'], scope);
  const listing = compileListing(step.from ?? '', [...path, 'from'], scope);
  const key = nameLocal(scope, step.as ?? 'choice', listing.each, [...path, 'as']);
  return (run) => {
    const choices = offered(listing, run);
    const options = choices.map(({ id, label: words }) => ({ id, label: words }));
    const id = options[0] && run.play.ask.choose(key, { label: label(run), options, default: options[0].id });
    run.locals.set(key, choices.find((choice) => choice.id === id)?.value ?? null);
  };
};

export const choose: Verb = (step, path, scope) => {
  const written = Object.entries(step.choices ?? {}).map(([id, branch]) => ({
    id,
    ...spelledOut(branch, [...path, 'choices', id]),
  }));
  if (isGiven(step.from) === written.length > 0)
    scope.findings.report([...path, 'choose'], '“choose” needs either “choices” or “from” beside it.');
  if (isGiven(step.from)) return chooseFrom(step, path, scope);

  const ids = written.map(({ id }) => id);
  if (isGiven(step.default) && !ids.includes(step.default))
    scope.findings.unknown([...path, 'default'], `There is no choice “${step.default}”.`, step.default, ids);
  const label = compileText(step.choose ?? '', [...path, 'choose'], scope);
  const choices = written.map((branch) => ({
    branch,
    isOffered: compileTest(branch.if, [...path, 'choices', branch.id, 'if'], scope),
    label: compileText(labelOf(branch.id, branch.label), branch.labelAt, scope),
    text: compileText(branch.text ?? '', [...path, 'choices', branch.id, 'text'], scope),
  }));
  const type: Type = {
    kind: 'text',
    choices: written.map(({ id, label: given }) => ({ id, label: labelOf(id, given) })),
    at: [...path, 'choices'],
  };
  const key = nameLocal(scope, step.as ?? 'choice', type, [...path, 'as']);
  const doings = new Map(
    written.map((branch) => [branch.id, scope.book.compileSteps(branch.do, branch.stepsAt, scope)]),
  );

  return (run) => {
    const options = choices.flatMap((choice): Choice[] => {
      if (!choice.isOffered(run)) return [];
      const text = choice.text(run);
      return [{ id: choice.branch.id, label: choice.label(run), ...(text && { text }) }];
    });
    const usual = options.find(({ id }) => id === step.default) ?? options[0];
    const id = usual ? run.play.ask.choose(key, { label: label(run), options, default: usual.id }) : null;
    run.locals.set(key, id);
    doings.get(id ?? '')?.(run);
  };
};

/** Tells a loop from the others in a few letters, so that one which is no longer reached shifts no other's keys. */
function markOf(path: Path): string {
  const hash = [...path.join('.')].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 46_656, 0);
  return hash.toString(36);
}

export const each: Verb = (step, path, scope) => {
  const mark = markOf(path);
  const listing = compileListing(step.each ?? '', [...path, 'each'], scope);
  const inner = { ...scope, locals: new Map(scope.locals) };
  declareLocal(inner, 'it', listing.each);
  if (listing.each.shape === scope.person || listing.each.kind === 'any')
    declareLocal(inner, 'target', { kind: 'thing', shape: scope.person });
  if (isGiven(step.as)) inner.locals.delete(keyOf(step.as));
  const key = isGiven(step.as) ? nameLocal(inner, step.as, listing.each, [...path, 'as']) : 'it';
  const concerns = compileTest(step.where, [...path, 'where'], inner);
  if (!isGiven(step.do)) scope.findings.report([...path, 'each'], '“each” needs “do” beside it, with the steps.');
  const doing = scope.book.compileSteps(step.do, [...path, 'do'], inner);
  return (run) => {
    for (const one of listing.all(run)) {
      if (run.stopped) return;
      run.takeStep();
      const visit = (): void =>
        bound(run, 'it', one, () => bound(run, key, one, () => void (concerns(run) && doing(run))));
      run.play.ask.apart(mark, one instanceof Person ? (): void => bound(run, 'target', one, visit) : visit);
    }
  };
};

export const repeat: Verb = (step, path, scope) => {
  const mark = markOf(path);
  const times = compileFormula(step.repeat ?? 0, [...path, 'repeat'], scope, 'figure');
  const tooMany = `steps can be repeated at most ${MOST_REPEATS} times.`;
  if (Number(step.repeat) > MOST_REPEATS) scope.findings.report([...path, 'repeat'], `These ${tooMany}`);
  if (!isGiven(step.do)) scope.findings.report([...path, 'repeat'], '“repeat” needs “do” beside it, with the steps.');
  const doing = scope.book.compileSteps(step.do, [...path, 'do'], scope);
  return (run) => {
    const count = wholeOf(times.value(run));
    if (count > MOST_REPEATS) throw new Fault(tooMany);
    for (let turn = 0; turn < count && !run.stopped; turn++) {
      run.takeStep();
      run.play.ask.apart(mark, () => doing(run));
    }
  };
};
