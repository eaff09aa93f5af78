import { describe, expect, it } from 'vitest';
import { readRulesetFile } from '../../../main/engine/file/index.ts';
import { shippedText } from '../../../main/rulesets/index.ts';
import { CHAPTERS } from '../../../renderer/rules/forms/chapters.ts';
import { kindEdits, KINDS, needsOf } from '../../../renderer/rules/forms/kinds.ts';
import { rekeyEdits } from '../../../renderer/rules/forms/mentions.ts';
import { dataAt, dataOf, mapOf } from '../../../renderer/rules/forms/text/data.ts';
import { editedLonghand, longhand } from '../../../renderer/rules/forms/text/longhand.ts';
import { readSource, type Source } from '../../../renderer/rules/forms/text/source.ts';
import { freshStep, STEP_OFFERS } from '../../../renderer/rules/forms/verbs.ts';

const GAME = `format: 1
id: ours
name: Ours
constants: { reach: 2 }
fields:
  grit: { default: 10, roll: 3d6 }
  motto: { kind: text }
  scars: { columns: { name: { kind: text } } }
tracks:
  hp: { max: '@grit + @reach' } # long arms
conditions:
  dazed: Seeing stars.
items:
  weapon: { equipped: in hand }
gear:
  Whip: { kind: weapon }
routines:
  flinch: { do: [] }
actions:
  jab:
    target: foe
    inputs: { reach: {} }
    do:
      - hurt: '@reach'
`;

const fileOf = (text) => longhand((readSource(text) as Source).data);
const edited = (text, edits) => edits.reduce(editedLonghand, text);
const set = (path, value) => ({ kind: 'set', path, value: dataOf(value) });
const mistakesIn = (text) =>
  readRulesetFile(text, { ids: [], named: () => undefined }).problems.map(({ message }) => message);

describe('there is no mistake in', () => {
  const ANSWERS = {
    ...{ then: '@round > 1', lose: 'target.hp', gain: 'hp', set: 'motto', give: 'target.dazed', clear: 'dazed' },
    ...{ take: 'Whip', equip: 'weapon', add: 'scars', remove: 'weapon', run: 'flinch' },
  };

  it.each(STEP_OFFERS)('a new step: $offer', (offer) => {
    const step = freshStep(offer, offer.asks && (ANSWERS[offer.verb] ?? 'Some words'));
    expect(mistakesIn(edited(GAME, [set(['actions', 'jab', 'do', 1], step)]))).toEqual([]);
  });

  it.each(CHAPTERS.filter(({ id, noun }) => noun && id !== 'gear' && id !== 'constants'))('$noun, new', (chapter) => {
    expect(mistakesIn(edited(GAME, [set([chapter.id, 'novelty'], chapter.fresh ?? {})]))).toEqual([]);
  });

  it.each(KINDS.filter((kind) => kind !== 'choice'))('a list that is made to hold %s', (kind) => {
    const path = ['fields', 'scars'];
    expect(mistakesIn(edited(GAME, kindEdits(path, dataAt(fileOf(GAME), path), 'list', kind)))).toEqual([]);
  });

  it.each([
    ['grit', 'boxes'],
    ['scars', 'meters'],
  ])('%s drawn as %s', (id, flag) => {
    const path = ['fields', id, flag];
    const needs = needsOf(path, dataAt(fileOf(GAME), ['fields', id]));
    expect(mistakesIn(edited(GAME, [set(path, true), ...needs]))).toEqual([]);
  });
});

describe('a renaming takes its mentions along', () => {
  const renamed = (text, path, key) => edited(text, rekeyEdits(fileOf(text), path, key));

  it('but a constant leaves an input of its name alone', () => {
    expect(renamed(GAME, ['constants', 'reach'], 'span')).toBe(
      GAME.replace('reach: 2', 'span: 2').replace('+ @reach', '+ @span'),
    );
  });

  it('but an input only within its action', () => {
    expect(renamed(GAME, ['actions', 'jab', 'inputs', 'reach'], 'span')).toBe(
      GAME.replace('reach: {}', 'span: {}').replace("hurt: '@reach", "hurt: '@span"),
    );
  });

  it.each(['constants', 'tables', 'routines', 'gear'])('among the %s of a shipped game', (section) => {
    const text = shippedText('classic-d20')!;
    const [id] = [...mapOf(dataAt(fileOf(text), [section])).keys()].filter((each) => !['hurt', 'heal'].includes(each));
    const after = renamed(text, [section, id], 'novelty');
    expect(after.match(/novelty/g).length).toBeGreaterThan(1);
    expect(mistakesIn(after)).toEqual([]);
  });
});
