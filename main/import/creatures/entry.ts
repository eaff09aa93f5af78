import { SCORES } from '../../../shared/creatures.ts';
import { listOf } from '../maps/reading/json.ts';
import { describe, type Entry, isEntry, labelOf, withBonus } from './describe.ts';
import { Draft } from './draft.ts';
import { isPassageList, keepPassages, readActions } from './entry-actions.ts';
import { fieldNamed, keyOf } from './fields.ts';
import { isAbsent } from './values.ts';

/** What the other tool keeps for its own use. It is gathered into one last line. */
const BOOKKEEPING =
  /^(?:id|index|slug|url|route|path|version|lastupdatems|layout|statblock|columns?.*|document.*|image.*|img.*|obsidianuimode|cssclass.*|createdat|updatedat)$/;
const PASSAGES = /^(?:traits|specialabilities|reactions|.+actions)$/;

/** One creature of any of the JSON and YAML formats, which share most of their keys. */
export function draftOfEntry(written: Entry): Draft {
  const draft = new Draft();
  const saves: string[] = [];
  const bookkeeping: string[] = [];
  for (const [rawKey, rawValue] of Object.entries(written)) {
    const [key, value] = rawKey.endsWith('_json') ? [rawKey.slice(0, -5), unpacked(rawValue)] : [rawKey, rawValue];
    const [word, label, field, text] = [keyOf(key), labelOf(key), fieldNamed(key), describe(value)];
    const savedScore = /^(\w{3})[a-z]*_save$/.exec(key)?.[1];
    if (field !== 'name' && isAbsent(text)) continue;
    if (BOOKKEEPING.test(word)) bookkeeping.push(`${label}: ${text}`);
    else if (savedScore) saves.push(withBonus(labelOf(savedScore), value));
    else if (word === 'proficiencies') saves.push(...readProficiencies(draft, listOf(value)));
    else if (field === 'saves' && Array.isArray(value)) saves.push(...value.map(describeSave));
    else if (field === 'ac') readArmourClass(draft, value);
    else if (field === 'hp' && isEntry(value)) readHitPoints(draft, value);
    else if (word === 'hitpointsroll') draft.set('hitDice', label, text);
    else if (field === 'hitDice' && describe(written.hit_points_roll).startsWith(text)) continue;
    else if (field === 'speed' && isEntry(value)) draft.set(field, label, describeSpeeds(value));
    else if (field === 'attacks' && Array.isArray(value) && value.some((item) => typeof item === 'object'))
      readActions(draft, value);
    else if (/^(?:stats|abilities|abilityscores)$/.test(word) && readScores(draft, value)) continue;
    else if (isPassageList(value) || (PASSAGES.test(word) && Array.isArray(value))) keepPassages(draft, key, value);
    else draft.set(field, label, text);
  }
  draft.set('saves', 'Saves', saves.join(', '));
  draft.keep('In the source', bookkeeping.join('; '));
  return draft.finish();
}

export function unpacked(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

function readArmourClass(draft: Draft, value: unknown): void {
  const kinds = listOf(value).filter(isEntry);
  if (isEntry(value)) {
    draft.set('ac', 'AC', describe(value.Value ?? value.value));
    draft.keep('Armour', describe(value.Notes ?? { ...value, Value: null, value: null }));
  } else if (kinds.length > 0) {
    const lasting = kinds.filter(({ type }) => type !== 'spell' && type !== 'condition');
    const values = (lasting.length > 0 ? lasting : kinds).map((kind) => Number(describe(kind.value) || NaN));
    draft.set('ac', 'AC', describe(values.filter(Number.isFinite).toSorted((a, b) => b - a)[0]));
    const sources = kinds.map(
      ({ value: ac, type, ...more }) => `${describe(ac)} (${describe(Object.values(more)) || describe(type)})`,
    );
    draft.keep('Armour', sources.join(', '));
  } else draft.set('ac', 'AC', describe(value));
}

function readHitPoints(draft: Draft, value: Entry): void {
  const points = ['Value', 'value', 'average'].find((key) => describe(value[key])) ?? 'value';
  const dice = 'Notes' in value ? 'Notes' : 'formula';
  draft.set('hp', 'HP', describe(value[points]));
  const notes = describe(value[dice]);
  draft.set(/^\(?\d*d\d/.test(notes) ? 'hitDice' : null, 'Hit points', notes);
  draft.keep('Hit points', describe({ ...value, [points]: null, [dice]: null }));
}

function readProficiencies(draft: Draft, items: unknown[]): string[] {
  const isSave = (item: unknown): boolean =>
    isEntry(item) && isEntry(item.proficiency) && describe(item.proficiency.index).startsWith('saving-throw-');
  draft.keep('Skills', describe(items.filter((item) => !isSave(item))));
  return items.filter(isSave).map((item) => describe(item));
}

function describeSave(save: unknown): string {
  const [only, ...others] = isEntry(save) ? Object.entries(save) : [];
  return only && others.length === 0 ? withBonus(labelOf(only[0]), only[1]) : describe(save);
}

/** Walking comes first, since a field for speed takes the first figure. */
function describeSpeeds({ walk, unit, ...others }: Entry): string {
  const measure = describe(unit).replace(/^(?:feet)?$/, 'ft.');
  const measured = Object.entries({ walk, ...others }).map(([mode, speed]) => [
    mode,
    typeof speed === 'number' ? `${speed} ${measure}` : speed,
  ]);
  return describe(Object.fromEntries(measured)).replace(/^walk /, '');
}

/** False where a layout has put other things under the key. */
function readScores(draft: Draft, value: unknown): boolean {
  const isSix = listOf(value).length === 6 && listOf(value).every((score) => /^\d\d?$/.test(describe(score)));
  if (isSix)
    for (const [at, score] of SCORES.slice(0, 6).entries()) draft.set(score, score, describe(listOf(value)[at]));
  if (isEntry(value))
    for (const [key, score] of Object.entries(value)) draft.set(fieldNamed(key), labelOf(key), describe(score));
  return isSix || isEntry(value);
}
