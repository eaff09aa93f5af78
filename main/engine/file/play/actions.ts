import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { EntryOf } from '../../../../shared/rulefile/schema.ts';
import { END_TURN } from '../../forms.ts';
import type { Action } from '../../ruleset.ts';
import { textIn } from '../../values.ts';
import { keyOf } from '../formula/values.ts';
import { withId } from '../sheet/overlay.ts';
import { labelOf } from '../sheet/fields.ts';
import type { Book } from '../steps/book.ts';
import { CONDITION_ENDS, endCondition } from '../steps/conditions.ts';
import { handedByTimer, runRoutine, timerActionOf } from '../steps/routines.ts';
import { entriesOf, isGiven, removedIn } from '../text/merge.ts';
import { compileAction } from './action.ts';
import { asFile, throughLens } from './coded.ts';
import { byItself, type Hooks } from './hooks.ts';
import type { TurnAction, Turns } from './turns.ts';

/** All of a game's actions: the file's, its timers', and those of the coded game that it extends. */

const PASS: Action = {
  ...END_TURN,
  run: (play, { actor }) => void play.ask.line('action', `${play.fighter(actor).name} ends the turn`),
};

function timerActions(book: Book): Action[] {
  const timer = (id: string, run: Action['run']): Action => ({
    id,
    label: id,
    text: '',
    tactic: 'other',
    when: [],
    run,
  });
  return [
    timer(CONDITION_ENDS, (play, { actor, inputs }) => endCondition(book, play, actor, textIn(inputs, 'condition'))),
    ...[...book.routines.values()].map((routine) =>
      timer(timerActionOf(routine), (play, { actor, inputs }) => {
        const opening = { kind: 'time' as const, text: `${labelOf(routine.name)}: ${play.fighter(actor).name}` };
        byItself(
          book,
          play,
          actor,
          opening,
          (run) => void runRoutine(run, routine, run.self, handedByTimer(inputs), false),
        );
      }),
    ),
  ];
}

function ownActions(book: Book): TurnAction[] {
  const { file, coded, findings } = book;
  const outside = (written: EntryOf<'rests'>): EntryOf<'actions'> => ({
    ...written,
    when: ['outside'],
    modifier: written.modifier === true,
  });
  const all: [string, EntryOf<'actions'>, Path][] = [
    ...entriesOf(file.actions).map(([id, written]): (typeof all)[number] => [id, written, ['actions', id]]),
    ...entriesOf(file.rests).map(([id, written]): (typeof all)[number] => [id, outside(written), ['rests', id]]),
  ];
  if (file.advancement) all.push(['advance', outside(file.advancement), ['advancement']]);
  return all.map(([given, written, path], at) => {
    const spot = { path, key: true };
    const replaced = withId(coded?.actions ?? [], given);
    if (!/^[\p{L}\p{N}_-]+$/u.test(given)) {
      const mend = keyOf(given.replace(/[^\p{L}\p{N}\s_-]/gu, ''));
      findings.report(spot, `An action’s name is letters, digits and _: ${mend}. Its label can be anything.`, mend);
    }
    const [twin, , twinPath] = all.slice(0, at).find(([other]) => keyOf(other) === keyOf(given)) ?? [];
    if (twinPath) findings.taken(spot, `“${given}” is an action already.`, twinPath[0] === path[0] ? twin : undefined);
    if (replaced && !isGiven(written.do))
      findings.report(
        spot,
        `${replaced.label} is written in code. It can be replaced by one with steps of its own, under do, but not changed in part.`,
      );
    if (written.when?.length === 0)
      findings.report([...path, 'when'], 'This needs at least one of turn, free and outside.');
    if (coded && isGiven(written.per_turn))
      findings.report({ path: [...path, 'per_turn'], key: true }, `${coded.info.name} says itself what a turn allows.`);
    if (path[0] === 'actions') findings.mentions.push({ section: 'actions', name: given, spot });
    return compileAction(book, replaced?.id ?? given, written, path, path[0] === 'rests');
  });
}

const takesTurn = ({ when }: Action): boolean => when.includes('turn') && !when.includes('free');

function allActions(book: Book, hooks: Hooks, turns: Turns | null): Action[] {
  const { coded, file } = book;
  const watched = <Any extends Action>(action: Any): Any => ({
    ...action,
    run: (play, move) => hooks.watching(play, () => action.run(play, move)),
  });
  const own = ownActions(book);
  const timers = timerActions(book).map(watched);

  if (!coded) {
    const inPlay = (action: TurnAction): Action => {
      const reconsidering: TurnAction = {
        ...action,
        run(play, move) {
          action.run(play, move);
          turns?.reconsider(play, false);
        },
      };
      return turns && takesTurn(action) ? turns.inTurn(reconsidering) : reconsidering;
    };
    const pass = withId(own, PASS.id) ? [] : [PASS];
    return [...[...own, ...pass].map(watched).map(inPlay), ...timers];
  }

  const added = own.map((action): Action => {
    if (!takesTurn(action)) return action;
    return throughLens(
      book,
      coded.house.inTurn({ ...action, run: (play, move) => asFile(book, play, () => action.run(play, move)) }),
    );
  });
  const gone = [
    ...removedIn(file.actions),
    ...removedIn(file.rests),
    ...(file.advancement === null ? ['advance'] : []),
  ].map(keyOf);
  const inherited = coded.actions.flatMap(
    (action) => withId(added, action.id) ?? (gone.includes(keyOf(action.id)) ? [] : throughLens(book, action)),
  );
  // The file's own stand among the game's common ones, before the one that ends a turn.
  const end = inherited.findIndex(({ tactic }) => tactic === 'pass');
  return [
    ...inherited
      .toSpliced(end < 0 ? inherited.length : end, 0, ...added.filter((action) => !inherited.includes(action)))
      .map(watched),
    ...timers,
  ];
}

export function compileActions(book: Book, hooks: Hooks, turns: Turns | null): Action[] {
  const { actions, rests, advancement } = book.file;
  const written = [...entriesOf(actions), ...entriesOf(rests), ['advance', advancement] as const];
  const firsts = written.flatMap(([id, action]) => (action?.first ? keyOf(id) : []));
  const place = ({ id }: Action): number => Number(!firsts.includes(keyOf(id)));
  return allActions(book, hooks, turns).sort((a, b) => place(a) - place(b));
}
