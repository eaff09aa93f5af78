import { defaultsOf, type Values } from '../../../../shared/ruleset.ts';
import type { Play } from '../../play.ts';
import type { CreationWay, Ruleset } from '../../ruleset.ts';
import { compileFormula, traced } from '../formula/formula.ts';
import { scopeOf } from '../formula/scope.ts';
import { withId } from '../sheet/overlay.ts';
import { labelOf } from '../sheet/fields.ts';
import { optionsEnv } from '../sheet/sheet.ts';
import { toStore } from '../sheet/stored.ts';
import { stepScope, type Book, type Doing } from '../steps/book.ts';
import { compileForm } from '../steps/inputs.ts';
import { Run } from '../steps/run.ts';
import { rollSum } from '../steps/sums.ts';
import { altering } from '../steps/writing.ts';
import { entriesOf, isGiven, removedIn } from '../text/merge.ts';
import { keyOf, Unrolled } from '../formula/values.ts';

function compileRolls(book: Book): Doing | null {
  const { file, findings } = book;
  for (const section of ['options', 'scene'] as const) {
    for (const [id] of entriesOf(file[section]).filter(([, { roll }]) => isGiven(roll))) {
      findings.report(
        { path: [section, id, 'roll'], key: true },
        'Only a field of the sheet is rolled. Use a step with set.',
      );
    }
  }
  const rolls = entriesOf(file.fields).flatMap(([id, { roll }]) => {
    if (!isGiven(roll)) return [];
    const path = ['fields', id, 'roll'];
    const kind = withId(book.declared.all.fields, id)?.kind;
    if (kind === 'list')
      findings.report({ path, key: true }, 'A list is not rolled. Use a step with add, under creation.');
    return { id, path, formula: compileFormula(roll, path, scopeOf(book, 'steps'), kind === 'number' ? 'sum' : 'any') };
  });
  if (rolls.length === 0) return null;
  return (run) => {
    for (const { id, path, formula } of rolls) {
      const field = withId(book.under(run.options).fields, id);
      if (!field) continue;
      traced(book, path, () => {
        const value = formula.value(run);
        const isRolled = value instanceof Unrolled && !(field.kind === 'text' && field.holds);
        const rolled = isRolled
          ? rollSum(run, value.terms, { label: field.label, caption: field.label, who: run.self }).total
          : value;
        // A roll for a choice that is no number picks by its place in the list.
        const picked =
          isRolled &&
          field.kind === 'choice' &&
          !withId(field.options, `${rolled as number}`) &&
          field.options[(rolled as number) - 1];
        altering(run, run.actor, () =>
          run.play.setSheet(run.actor.id, { [field.id]: toStore(field, picked ? picked.id : rolled) }),
        );
      });
    }
  };
}

export function compileCreation(book: Book): Pick<Ruleset, 'creation' | 'createAtRandom'> {
  const { file, coded } = book;
  const rolls = compileRolls(book);
  const creating = (play: Play, id: number, doing: Doing | null): void => {
    const run = new Run(book, play, id, { kind: 'roll', text: `Making ${play.fighter(id).name}` });
    run.creating = true;
    doing?.(run);
    run.dropIfIdle();
  };

  const own = entriesOf(file.creation).map(([id, written]): CreationWay => {
    const scope = stepScope(book);
    const form = compileForm(written.inputs, ['creation', id, 'inputs'], scopeOf(book, 'options'), scope);
    const doing = book.compileSteps(written.do, ['creation', id, 'do'], scope);
    const steps =
      (values: Values): Doing =>
      (run) => {
        form.bind(run, values);
        if (written.rolls !== false) rolls?.(run);
        doing(run);
      };
    return {
      id,
      label: labelOf(id, written.label),
      text: String(written.text ?? ''),
      ...(entriesOf(written.inputs).length > 0 && { fields: (options: Values) => form.fields(optionsEnv(options)) }),
      run: (play, who, values) => traced(book, ['creation', id], () => creating(play, who, steps(values))),
    };
  });
  const inherited = (coded?.creation ?? [])
    .filter(({ id }) => !withId(own, id) && !removedIn(file.creation).map(keyOf).includes(keyOf(id)))
    .map((way): CreationWay => ({
      ...way,
      run(play, id, values) {
        way.run(play, id, values);
        creating(play, id, rolls);
      },
    }));
  const plain: CreationWay = {
    id: 'rolled',
    label: 'Rolled by the rules',
    text: 'Each field that has dice is rolled.',
    run: (play, id) => creating(play, id, rolls),
  };
  const creation = [...own, ...inherited];
  if (creation.length === 0 && rolls) creation.push(plain);

  return {
    creation,
    createAtRandom(play, id) {
      const [first] = own;
      if (first) return first.run(play, id, defaultsOf(first.fields?.(play.scene.options) ?? []));
      coded?.createAtRandom(play, id);
      creating(play, id, rolls);
    },
  };
}
