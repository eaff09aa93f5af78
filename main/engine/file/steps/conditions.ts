import type { Character } from '../../../../shared/character.ts';
import { conditionLabel } from '../../../../shared/conditions.ts';
import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { Words } from '../../../../shared/rulefile/parts.ts';
import type { Play } from '../../play.ts';
import { hasCondition } from '../../scene.ts';
import { picksIn } from '../../values.ts';
import type { Scope } from '../formula/scope.ts';
import { maximumKey, wholeOf } from '../formula/values.ts';
import type { Person } from '../sheet/things.ts';
import { isGiven } from '../text/merge.ts';
import type { Book, Verb } from './book.ts';
import { compilePlace, type Wanted } from './places.ts';
import type { Run } from './run.ts';
import { compileLength, spanOf, wordLength, type Length } from './spans.ts';
import { altering } from './writing.ts';

/** The action with which a timer ends the condition that its inputs name. */
export const CONDITION_ENDS = 'condition ends';

/** Where a step gave a condition another end than its kind has, the sheet keeps "<end>/<condition>" under this key. */
export const CONDITION_END_NOTES = 'ends of conditions';

const MOMENTS = {
  'the fight': /^(the )?fight$/,
  'until next turn': /^until (the )?next turn$/,
  'until end of turn': /^until (the )?end of (the )?turn$/,
};

export type Moment = keyof typeof MOMENTS;
export type Lasting = Moment | ((run: Run) => Length);

const A_CONDITION: Wanted = {
  noun: 'a condition. Declare it under conditions',
  accepts: (kind) => kind === 'condition',
};

const tagOf = (id: number, condition: string): string => `${CONDITION_ENDS} ${id} ${condition}`;

export function compileLasting(written: Words, path: Path, scope: Scope, { partNames }: Book): Lasting {
  const text = String(written).trim().toLowerCase();
  const moment = (Object.keys(MOMENTS) as Moment[]).find((name) => MOMENTS[name].test(text));
  return moment ?? compileLength(written, path, scope, partNames);
}

function momentOf(book: Book, { sheet }: Character, condition: string): string | undefined {
  const usual = book.lasting.get(condition);
  return (
    picksIn(sheet, CONDITION_END_NOTES)
      .find((note) => note.endsWith(`/${condition}`))
      ?.split('/')[0] ?? (typeof usual === 'string' ? usual : undefined)
  );
}

export function endsWithTurn(book: Book, holder: Character, condition: string): boolean {
  const moment = momentOf(book, holder, condition);
  return moment === 'until next turn' || moment === 'until end of turn';
}

/** Drops the timer and the note that a condition had. `end` is noted in their place. */
export function forget(play: Play, id: number, condition: string, end?: string): void {
  const { [CONDITION_END_NOTES]: held, ...sheet } = play.fighter(id).sheet;
  const notes = picksIn(play.fighter(id).sheet, CONDITION_END_NOTES).filter((note) => !note.endsWith(`/${condition}`));
  if (end !== undefined) notes.push(`${end}/${condition}`);
  if (held ?? end) play.update(id, { sheet: notes.length > 0 ? { ...sheet, [CONDITION_END_NOTES]: notes } : sheet });
  play.effects.push({ kind: 'cancel', tag: tagOf(id, condition) });
}

/** A track does not stay above a maximum that a condition had raised. */
export function keepWithinMaxima(book: Book, play: Play, id: number, before: Character): void {
  const [was, is] = [before, play.fighter(id)].map((character) => book.sheetOf(character, play.scene.options));
  for (const { id: track, rising } of book.declared.all.tracks) {
    const [former, max] = [was, is].map((sheet) => sheet?.figure(maximumKey(track)).value ?? null);
    if (rising || !max || former === max || (play.fighter(id).tracks[track] ?? 0) <= wholeOf(max)) continue;
    play.setTrack(id, track, wholeOf(max), { named: true });
  }
}

/** Gives the words for how long it lasts, or null where that comes to no time at all. */
export function startCondition(
  run: Run,
  person: Person,
  condition: string,
  lasting: Lasting | undefined,
): string | null {
  const { play, game } = run;
  const { id, name } = person;
  const length = typeof lasting === 'function' ? lasting(run) : undefined;
  if (length && Object.values(length).includes(0)) return null;
  const usual = game.lasting.get(condition);
  const end = typeof lasting === 'string' ? lasting : 'time';
  forget(play, id, condition, end === (typeof usual === 'string' ? usual : 'time') ? undefined : end);

  const rounds = length && 'rounds' in length && run.scene.fight ? length.rounds : null;
  play.addCondition(id, condition, rounds);
  if (length && rounds === null) {
    play.effects.push({
      kind: 'schedule',
      tag: tagOf(id, condition),
      label: `${conditionLabel(game.declared.all, condition)} ends for ${name}`,
      hidden: false,
      move: { actor: id, action: CONDITION_ENDS, inputs: { condition } },
      ...spanOf(length, game.roundSeconds(run.scene)),
    });
  }
  return length ? wordLength(length) : typeof lasting === 'string' ? lasting.replace(/^the/, 'for the') : '';
}

export function endCondition(book: Book, play: Play, id: number, condition: string): void {
  const before = play.fighter(id);
  if (!play.removeCondition(id, condition)) return;
  forget(play, id, condition);
  play.ask.line('ended', `${conditionLabel(book.declared.all, condition)} ends for ${before.name}`);
  keepWithinMaxima(book, play, id, before);
}

export function endConditionsAt(book: Book, play: Play, id: number, moments: Moment[]): void {
  const holder = play.fighter(id);
  for (const { id: condition, rounds, until } of holder.conditions) {
    if (rounds === null && !until && moments.some((moment) => moment === momentOf(book, holder, condition)))
      endCondition(book, play, id, condition);
  }
}

export const give: Verb = (step, path, scope) => {
  const { find } = compilePlace(step.give ?? '', [...path, 'give'], scope, A_CONDITION);
  const own = isGiven(step.lasts) ? compileLasting(step.lasts, [...path, 'lasts'], scope, scope.book) : undefined;
  return (run) => {
    const place = find(run);
    if (place?.of !== 'sheet') return;
    const { person, member } = place;
    const usual = run.game.lasting.get(member.id);
    // A condition's own length is worked out on its holder.
    const onHolder = typeof usual === 'function' ? (): Length => run.as(person, usual) : usual;
    altering(run, person, () => {
      const before = person.character;
      const lasts = startCondition(run, person, member.id, own ?? onHolder);
      if (lasts === null) return;
      run.play.ask.step({
        kind: 'note',
        text: `${run.mustName(person) ? `${person.name}: ` : ''}${member.label} ${lasts}`.trimEnd(),
      });
      run.outcome(
        run.mustName(person) ? `${person.name} ${member.label.toLowerCase()}` : member.label.toLowerCase(),
        false,
      );
      keepWithinMaxima(run.game, run.play, person.id, before);
    });
  };
};

export const clear: Verb = (step, path, scope) => {
  const { find } = compilePlace(step.clear ?? '', [...path, 'clear'], scope, A_CONDITION);
  return (run) => {
    const place = find(run);
    if (place?.of !== 'sheet' || !hasCondition(place.person.character, place.member.id)) return;
    const { person, member } = place;
    altering(run, person, () => {
      const before = person.character;
      run.play.removeCondition(person.id, member.id);
      forget(run.play, person.id, member.id);
      run.play.ask.step({ kind: 'note', text: `${member.label} ends for ${person.name}` });
      keepWithinMaxima(run.game, run.play, person.id, before);
    });
  };
};
