import type { Stat } from '../../../../shared/character.ts';
import type { Display } from '../../../../shared/display.ts';
import type { Field, RulesetInfo, Values } from '../../../../shared/ruleset.ts';
import { signed } from '../../../../shared/words.ts';
import { remembered } from '../../remembered.ts';
import { infoUnder, type Profile } from '../../ruleset.ts';
import { listOf } from '../formula/calls.ts';
import { compileTest, compileText, wordValue, type Test } from '../formula/formula.ts';
import { bound, holds, scopeOf, withLocal } from '../formula/scope.ts';
import { isExact, keyOf, maximumKey, Unrolled, wholeOf } from '../formula/values.ts';
import type { Game, SheetMember } from '../game.ts';
import { entriesOf, isGiven } from '../text/merge.ts';
import { NOTHING_DECLARED, type Declarations } from './declarations.ts';
import { withId } from './overlay.ts';
import { holdsUnder, type Sheet } from './sheet.ts';
import { valuesIn } from './working.ts';

/** What a sheet and the roster show. */

export function compileInfoUnder(game: Game): (options: Values) => Declarations {
  const { file, coded, declared } = game;
  const present = (section: 'fields' | 'options' | 'scene'): ((fields: Field[], options: Values) => Field[]) => {
    const tests = new Map(
      entriesOf(file[section]).map(([id, field]) => [
        id,
        compileTest(field.if, [section, id, 'if'], scopeOf(game, 'options')),
      ]),
    );
    return (fields, options) => fields.filter(({ id }) => holdsUnder(tests.get(id) ?? (() => true), options, true));
  };
  const [fields, settable, sceneFields] = [present('fields'), present('options'), present('scene')];
  return remembered((options: Values): Declarations => {
    const all = coded ? declared.over(infoUnder(coded, options)) : declared.all;
    return {
      ...all,
      fields: fields(all.fields, options),
      options: settable(all.options, options),
      sceneFields: sceneFields(all.sceneFields, options),
    };
  });
}

export function infoOf({ file, coded, declared }: Game): RulesetInfo {
  const summary = String(file.summary ?? (coded ? `${coded.info.name}, with house rules.` : ''));
  return { id: file.id, name: String(file.name), summary, ...declared.over(coded?.info ?? NOTHING_DECLARED) };
}

function statOf(sheet: Sheet, key: string, member: SheetMember, isSigned = false): Stat {
  const { value, sources, fault } = sheet.figure(key);
  const plain = member.isTest ? (value ? 'yes' : 'no') : wordValue(member.type, value);
  const because = fault ?? sources.join(', ');
  return {
    id: member.id,
    label: member.label,
    value: isSigned && isExact(value) ? signed(wholeOf(value)) : plain,
    ...(because && { because }),
  };
}

function passes(sheet: Sheet, test: Test): boolean {
  return sheet.attempt(
    () => test(sheet.env),
    () => true,
  );
}

function compileStats(game: Game): (sheet: Sheet) => Stat[] {
  const scope = scopeOf(game, 'sheet');
  const values = valuesIn(game.file).map(([id, entry]) => ({
    ...entry,
    key: keyOf(id),
    isShown: compileTest(entry.shown, ['values', id, 'shown'], scope),
  }));
  const changeable = [...game.members].filter(([, { kind, work }]) => kind === 'field' && work);
  return (sheet) => [
    ...values.flatMap(({ key, isShown, signed: isSigned, glance }): Stat[] => {
      const member = game.members.get(key);
      return member && passes(sheet, isShown)
        ? [{ ...statOf(sheet, key, member, isSigned === true), ...(glance && { glance }) }]
        : [];
    }),
    ...changeable.flatMap(([key, member]) =>
      sheet.figure(key).changed
        ? { ...statOf(sheet, key, member), id: `${key} now`, label: `${member.label} now` }
        : [],
    ),
  ];
}

function compileOmits(game: Game): (sheet: Sheet) => string[] {
  const headings = new Set(game.declared.all.fields.flatMap(({ group }) => group ?? []));
  const tests = entriesOf(game.file.groups).map(([group, test]): [string, Test] => {
    const path = ['groups', group];
    // One that is inherited may have lost its last field.
    if (!headings.has(group) && game.findings.source.locate({ path }).exact) {
      game.findings.unknown({ path, key: true }, `No field has the group “${group}”.`, group, headings);
    }
    return [group, compileTest(test, path, scopeOf(game, 'sheet'))];
  });
  return (sheet) => tests.flatMap(([group, test]) => (passes(sheet, test) ? [] : group));
}

export function maximaOn(sheet: Sheet): Profile['maxima'] {
  const maxima: Profile['maxima'] = {};
  for (const { id } of sheet.game.declared.all.tracks) {
    const { value } = sheet.figure(maximumKey(id));
    if (value !== null) maxima[id] = wholeOf(value);
  }
  return maxima;
}

export function compileProfile(game: Game, under: (options: Values) => Declarations): (sheet: Sheet) => Profile {
  const { file } = game;
  const title = isGiven(file.title) ? compileText(file.title, ['title'], scopeOf(game, 'sheet')) : null;
  const [stats, omits] = [compileStats(game), compileOmits(game)];
  const boxed = entriesOf(file.fields).flatMap(([id, { boxes }]) => (boxes ? id : []));

  const profileOf = (sheet: Sheet): Profile => {
    const coded = sheet.shownProfile;
    const maxima = maximaOn(sheet);
    const omitted = [...(coded.omits ?? []), ...omits(sheet)];
    const boxes = boxed.flatMap((id): Display[] => {
      const field = withId(under(sheet.options).fields, id);
      if (field?.kind !== 'number' || omitted.includes(field.group ?? '')) return [];
      return [
        { kind: 'boxes', label: field.label, filled: wholeOf(sheet.self.read(keyOf(id)) ?? 0), of: field.max ?? 0 },
      ];
    });
    const shown = {
      title: title
        ? sheet.attempt(
            () => title(sheet.env).trim(),
            () => '',
          )
        : coded.title,
      stats: [...coded.stats.filter(({ id }) => game.members.get(keyOf(id))?.kind !== 'value'), ...stats(sheet)],
    };
    const entries = sheet.faults.map((text) => ({ text }));
    const faults: Display[] = entries.length > 0 ? [{ kind: 'list', label: 'Counted as 0', entries }] : [];
    return {
      ...shown,
      maxima,
      omits: omitted,
      harm: coded.harm,
      displays: [...(coded.displays ?? []), ...boxes, ...faults],
    };
  };
  return remembered(profileOf);
}

export function compileTags(game: Game): (sheet: Sheet) => string[] {
  const tags = entriesOf(game.file.fields).flatMap(([id, { tag }]) => {
    const member = game.members.get(keyOf(id));
    if (!isGiven(tag) || !member) return [];
    const isList = member.type.kind === 'list';
    const scope = withLocal(
      scopeOf(game, 'sheet'),
      'it',
      isList ? { kind: 'thing', shape: member.type.shape } : member.type,
    );
    const text = compileText(tag, ['fields', id, 'tag'], scope);
    return ({ env, self }: Sheet): string[] => {
      const value = self.read(keyOf(id)) ?? null;
      const each = isList ? listOf(value) : value instanceof Unrolled || holds(value, env) ? [value] : [];
      return each.map((it) => bound(env, 'it', it, () => text(env)).trim());
    };
  });
  return (sheet) =>
    tags
      .flatMap((tag) =>
        sheet.attempt(
          () => tag(sheet),
          () => [],
        ),
      )
      .filter((text) => text !== '');
}
