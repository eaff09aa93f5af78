import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { EntryOf } from '../../../../shared/rulefile/schema.ts';
import type { Field } from '../../../../shared/ruleset.ts';
import { listed } from '../../../../shared/words.ts';
import type { Play } from '../../play.ts';
import type { Action } from '../../ruleset.ts';
import { areTogether, type Fighter, type Move, type Scene } from '../../scene.ts';
import { numberIn, picksIn } from '../../values.ts';
import { compileFormula, compileTest, orElse, traced } from '../formula/formula.ts';
import { includes } from '../formula/names.ts';
import { mention, scopeOf } from '../formula/scope.ts';
import { keyOf, wholeOf } from '../formula/values.ts';
import { labelOf } from '../sheet/fields.ts';
import { declareTargets, stepScope, type Book, type Facts } from '../steps/book.ts';
import { compileForm } from '../steps/inputs.ts';
import { Run, View } from '../steps/run.ts';
import { compileLength, spanOf } from '../steps/spans.ts';
import { isGiven } from '../text/merge.ts';
import { compileAiming } from './aiming.ts';
import { compileCosts } from './costs.ts';
import type { TurnAction } from './turns.ts';

type Written = EntryOf<'actions'>;

const MODIFIER: Field = {
  id: 'modifier',
  label: 'Modifier',
  hint: 'Added to the first roll.',
  kind: 'number',
  default: 0,
  min: -1000,
  max: 1000,
};

/** With those of the routines that it runs, but for what being hurt or healed sets off. */
function verbsIn(book: Book, facts: Facts): Set<string> {
  const reached = new Set([facts]);
  for (const { runs } of reached) {
    for (const key of runs.keys()) {
      const routine = book.routines.get(key);
      if (routine && key !== 'hurt' && key !== 'heal') reached.add(routine.facts);
    }
  }
  return new Set([...reached].flatMap(({ verbs }) => [...verbs]));
}

function tacticOf({ tactic, target }: Written, verbs: Set<string>): Action['tactic'] {
  if (tactic) return tactic;
  if (isGiven(target) && target !== 'ally' && (verbs.has('hurt') || verbs.has('lose'))) return 'attack';
  return verbs.has('heal') ? 'heal' : 'other';
}

function aimOf(written: Written, verbs: Set<string>): Action['aim'] {
  if (written.tactic || verbs.has('hurt') || verbs.has('life')) return undefined;
  const tactic = tacticOf(written, verbs);
  if (tactic === 'attack') return 'saps';
  const changes = verbs.has('gain') || verbs.has('set') || verbs.has('lose');
  return tactic === 'other' && !isGiven(written.target) && changes ? 'readies' : undefined;
}

function compileLearned(book: Book, id: string, { learned }: Written, path: Path): (view: View) => boolean {
  if (!isGiven(learned)) return () => true;
  const spot = { path: [...path, 'learned'], within: { start: 0, end: learned.length } };
  const member = book.members.get(keyOf(learned));
  if (member?.field?.kind === 'picks') {
    mention(book, member, spot);
    book.findings.mentions.push({ section: 'actions', name: id, spot: { path, key: true }, choices: member.type });
  } else {
    const known = book.declared.all.fields.flatMap((field) => (field.kind === 'picks' ? field.id : []));
    book.findings.unknown(
      spot,
      `There is no picks field “${learned}”.`,
      learned,
      known,
      `Declare it under fields, as ${learned}: { kind: picks }.`,
    );
  }
  const key = keyOf(learned);
  return ({ actor, options }) =>
    includes(actor.read(key) ?? null, id) && book.under(options).fields.some((field) => field.id === member?.id);
}

function openingOf(play: Play, actor: number, label: string, targets: number[], isRest: boolean): string {
  const { name } = play.fighter(actor);
  if (isRest) return label;
  const others = targets.filter((id) => id !== actor || targets.length > 1).map((id) => play.fighter(id).name);
  return others.length > 0 ? `${name} uses ${label} on ${listed(others)}` : `${name}: ${label}`;
}

/** The steps of a rest are taken for each of the party. */
export function compileAction(book: Book, id: string, written: Written, path: Path, isRest = false): TurnAction {
  const label = labelOf(id, written.label);
  const [before, scope] = [scopeOf(book, 'scene'), stepScope(book)];
  const viewOf = (scene: Scene, { id: actor }: Fighter): View => new View(book, { scene }, actor);
  const has = compileTest(written.if, [...path, 'if'], before);
  const knows = compileLearned(book, id, written, path);
  const costs = compileCosts(book, written, path);
  const aiming = compileAiming(book, written, path, () => tactic === 'heal');
  const several = written.several ? aiming : null;
  if (aiming) declareTargets(scope);
  const form = compileForm(written.inputs, [...path, 'inputs'], before, scope);
  const doing = book.compileSteps(written.do, [...path, 'do'], scope);
  const time = isGiven(written.time) ? compileLength(written.time, [...path, 'time'], scope, book.partNames) : null;
  const perTurn = isGiven(written.per_turn)
    ? compileFormula(written.per_turn, [...path, 'per_turn'], before, 'figure')
    : null;
  const verbs = verbsIn(book, scope.facts);
  const tactic = tacticOf(written, verbs);
  const takesModifier = written.modifier !== false && verbs.has('dice') && !isGiven(written.inputs?.modifier);
  const modifier = verbs.has('low roll')
    ? { ...MODIFIER, hint: 'Added to the first roll. Where low is good, a minus helps.' }
    : MODIFIER;

  const targetsField = (scene: Scene, actor: Fighter): Field[] => {
    const options = several?.(scene, actor).map((other) => ({ id: String(other.id), label: other.name })) ?? [];
    return options[0] ? [{ id: 'targets', label: 'Targets', kind: 'picks', default: [options[0].id], options }] : [];
  };
  const take = (play: Play, { actor, target, inputs }: Move): void => {
    const targets = several ? picksIn(inputs, 'targets').map(Number) : target === undefined ? [] : [target];
    if (several && targets.length === 0) play.ask.forbid(`${label} is aimed at nobody.`);
    const text = play.ask.logged ? openingOf(play, actor, label, targets, isRest) : label;
    const run = new Run(book, play, actor, {
      kind: 'action',
      text,
      target: targets.length === 1 ? targets[0] : undefined,
    });
    const aimedAt = targets.map((other) => run.person(other));
    run.locals.set('targets', aimedAt).set('target', aimedAt[0] ?? null);
    if (takesModifier) run.modifier = numberIn(inputs, MODIFIER.id);
    form.bind(run, inputs);
    costs.pay(run);
    if (!isRest) doing(run);
    else {
      run.say(text);
      const resting = play.scene.fighters.filter(
        (other) => other.id === actor || areTogether(play.scene, play.fighter(actor), other),
      );
      for (const { id: one, name } of resting) {
        run.within(run.person(one), new Map(run.locals), () => {
          run.log(`${name} rests`, true);
          doing(run);
        });
      }
      run.dropIfIdle();
    }
    if (time && !play.scene.fight)
      play.effects.push({ kind: 'spend', ...spanOf(time(run), book.roundSeconds(play.scene)) });
  };

  // Dice, or a name that the steps give, cannot be worked out beforehand.
  const rest: Action['rest'] = (scene, actor, inputs) =>
    orElse(
      () => {
        const view = viewOf(scene, actor);
        form.bind(view, inputs);
        const span = time && spanOf(time(view), book.roundSeconds(scene));
        return span && !Object.values(span).includes(0) ? span : null;
      },
      () => null,
    );

  const isForAll = !isGiven(written.if) && !isGiven(written.learned) && !several;
  const cost = String(written.cost ?? costs.words);
  return {
    id,
    label,
    text: String(written.text ?? ''),
    ...(cost && { cost }),
    ...(isGiven(written.group) && { group: String(written.group) }),
    tactic,
    aim: aimOf(written, verbs),
    when: written.when ?? ['turn'],
    offered(scene, actor) {
      if (isForAll) return true;
      const view = viewOf(scene, actor);
      return (
        knows(view) &&
        orElse(
          () => has(view),
          () => true,
        ) &&
        (!several || several(scene, actor).length > 0)
      );
    },
    inputs(scene, actor) {
      const fields = form.fields(viewOf(scene, actor));
      if (takesModifier) fields.push(modifier);
      return several ? [...targetsField(scene, actor), ...fields] : fields;
    },
    ...(aiming && !several && { targets: aiming }),
    blocked: (scene, actor) => (costs.areNone ? null : costs.objection(viewOf(scene, actor))),
    ...(perTurn && {
      perTurn: (scene: Scene, actor: Fighter) =>
        orElse(
          () => wholeOf(perTurn.value(viewOf(scene, actor))),
          () => 1,
        ),
    }),
    ...(isRest && { rest }),
    run: (play, move) => traced(book, path, () => take(play, move)),
  };
}
