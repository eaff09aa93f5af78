import { DAY } from '../../../../shared/calendar.ts';
import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { Words } from '../../../../shared/rulefile/parts.ts';
import { defaultsOf, type Day, type Values } from '../../../../shared/ruleset.ts';
import { duration, folded } from '../../../../shared/words.ts';
import type { TimedEvent } from '../../ruleset.ts';
import type { Scene, Span } from '../../scene.ts';
import { compileTest, orElse } from '../formula/formula.ts';
import { scopeOf } from '../formula/scope.ts';
import type { Game } from '../game.ts';
import { labelOf } from '../sheet/fields.ts';
import { holdsUnder, optionsEnv } from '../sheet/sheet.ts';
import { stepScope, type Book } from '../steps/book.ts';
import { checkPart, compileLength, spanOf } from '../steps/spans.ts';
import { entriesOf, isGiven, oneOrMany } from '../text/merge.ts';
import { byItself, type Hooks } from './hooks.ts';

const MOST_PARTS = 24;
const USUAL_ROUND = 10;

/** For a length that has no round or part to be measured by. */
function compileSeconds(game: Game, written: Words, path: Path): (options: Values) => number {
  const length = compileLength(written, path, scopeOf(game, 'options'));
  const seconds = (options: Values): number | null => {
    const span = orElse(
      () => length(optionsEnv(options)),
      () => ({ seconds: 0 }),
    );
    return 'seconds' in span ? span.seconds : null;
  };
  if (seconds(defaultsOf(game.declared.all.options)) === null)
    game.findings.report(path, 'This is given in seconds, minutes, turns or hours.');
  return (options) => seconds(options) ?? 0;
}

export function compileRound(game: Game): (scene: Scene) => number {
  const { file, coded, findings } = game;
  if (coded && isGiven(file.turns))
    findings.report(
      { path: ['turns'], key: true },
      `${coded.info.name} keeps its own turns. Remove this, and look among its constants.`,
    );
  if (coded) return (scene) => coded.fight.roundSeconds(scene);
  const seconds = compileSeconds(game, file.turns?.round ?? `${USUAL_ROUND} seconds`, ['turns', 'round']);
  return ({ options }) => seconds(options);
}

function partsOf(game: Game, written: Words[] | Record<string, Words>, path: Path): Day['parts'] {
  const { findings } = game;
  const options = defaultsOf(game.declared.all.options);
  const before = findings.problems.length;
  const parts = Array.isArray(written)
    ? written.map((name, at) => ({
        name: String(name),
        seconds: Math.round((DAY * (at + 1)) / written.length) - Math.round((DAY * at) / written.length),
      }))
    : Object.entries(written).map(([name, length]) => ({
        name,
        seconds: compileSeconds(game, length, [...path, name])(options),
      }));
  if (findings.problems.length > before) return parts;
  const total = parts.reduce((sum, { seconds }) => sum + seconds, 0);
  const twice = parts.find(({ name }, at) => parts.findIndex((other) => folded(other.name) === folded(name)) < at);
  if (parts.length === 0 || parts.length > MOST_PARTS)
    findings.report(path, `A day has from 1 to ${MOST_PARTS} parts.`);
  else if (twice) findings.report(path, `The part “${twice.name}” stands twice.`);
  else if (parts.some(({ name, seconds }) => seconds === 0 || name.trim() === ''))
    findings.report(path, 'Each part needs a name and some length.');
  else if (total !== DAY)
    findings.report(
      path,
      `These parts are ${duration(Math.abs(total - DAY))} ${total < DAY ? 'short of' : 'over'} 24 hours.`,
    );
  return parts;
}

export function compileDays(game: Game, usual: Day): { partNames: string[]; day: (options: Values) => Day | null } {
  const days = oneOrMany(game.file.day, ['day']).map(([written, path]) => {
    const [, hours, minutes = '0'] = /^([01]?\d|2[0-3])(?::([0-5]\d))?$/.exec(written.starts ?? '') ?? [];
    if (isGiven(written.starts) && hours === undefined)
      game.findings.report([...path, 'starts'], 'A time of day is written as 06:00.');
    const startsAt = hours === undefined ? usual.startsAt : Number(hours) * 3600 + Number(minutes) * 60;
    const parts = isGiven(written.parts) ? partsOf(game, written.parts, [...path, 'parts']) : usual.parts;
    return {
      holds: compileTest(written.if, [...path, 'if'], scopeOf(game, 'options')),
      isSure: !isGiven(written.if),
      day: { startsAt, parts },
    };
  });
  const possible = [...days.map(({ day }) => day), ...(days.some(({ isSure }) => isSure) ? [] : [usual])];
  return {
    partNames: [...new Set(possible.flatMap(({ parts }) => parts.map(({ name }) => name)))],
    day: (options) => days.find(({ holds }) => holdsUnder(holds, options))?.day ?? null,
  };
}

export function compileEvents(book: Book, hooks: Hooks): (options: Values) => TimedEvent[] {
  const events = entriesOf(book.file.events).map(([id, written]) => {
    const path = ['events', id];
    const label = labelOf(id, written.label);
    if (isGiven(written.every) === isGiven(written.at))
      book.findings.report(
        { path, key: true },
        'An event needs either “every”, with a length of time, or “at”, with a part of the day.',
      );
    if (isGiven(written.at)) checkPart(String(written.at), [...path, 'at'], book, book.partNames);
    const length = isGiven(written.every)
      ? compileLength(written.every, [...path, 'every'], scopeOf(book, 'options'))
      : null;
    const doing = book.compileSteps(written.do, [...path, 'do'], stepScope(book, 'event'));
    const every = (options: Values): Span | null => {
      if (!length) return { until: String(written.at) };
      const scene = { options, setting: {}, time: 0, day: 1, part: '', fighters: [], fight: null };
      const span = orElse(
        () => spanOf(length(optionsEnv(options)), book.roundSeconds(scene)),
        () => null,
      );
      return span && !Object.values(span).includes(0) ? span : null;
    };
    if (/^\s*0\b/.test(String(written.every)))
      book.findings.report([...path, 'every'], 'An event needs some time between its comings.');
    const run: TimedEvent['run'] = (play) =>
      hooks.watching(play, () => void byItself(book, play, null, { kind: 'event', text: label }, doing));
    return {
      holds: compileTest(written.if, [...path, 'if'], scopeOf(book, 'options')),
      every,
      event: { id, label, hidden: written.secret === true, run },
    };
  });
  return (options) =>
    events.flatMap(({ holds, every, event }) => {
      const span = holdsUnder(holds, options) && every(options);
      return span ? { ...event, every: span } : [];
    });
}
