import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document, type ParsedNode } from 'yaml';
import type { Character } from '../../../shared/character.ts';
import { Refusal } from '../../../shared/failure.ts';
import { USUAL_TACTICS } from '../../../shared/playtest.ts';
import { defaultsOf } from '../../../shared/ruleset.ts';
import { USUAL_ROUNDS, type Setup } from '../../../shared/setup.ts';
import { nearest } from '../../engine/file/text/suggest.ts';
import type { Rules } from '../../engine/refit.ts';
import { infoUnder } from '../../engine/ruleset.ts';
import { decodeText } from '../../import/decode.ts';
import { parseInput } from '../input.ts';
import { KEYS, SCENARIO_FORMAT, ScenarioFile, type WrittenFighter } from './file-shape.ts';
import { sideIdAt } from './lineup.ts';
import { unpacked } from './rules.ts';
import { completed, type Draft } from './scenario.ts';
import { PLAIN_SETUP } from './setups.ts';
import { readFighter, readValues, unknown, within } from './written-sheets.ts';

const MOST_MEGABYTES = 8;
const DEEPEST = 40;
const TOO_DEEP = `This is nested more than ${DEEPEST} deep.`;

export type ReadScenario = { name: string; draft: Draft };

function rulesIn({ rules: id, files = [], options }: ScenarioFile): Rules {
  const { shelf } = within(['files'], () => unpacked({ id, files }));
  if (!shelf.ids.includes(id)) throw unknown('ruleset', id, shelf.ids, 'rules');
  const ruleset = shelf.named(id);
  const settable = ruleset.info.options.filter(({ constant }) => !constant);
  const given = within(['options'], () => readValues('option', settable, options));
  return { ruleset, options: { ...defaultsOf(ruleset.info.options), ...given } };
}

/** The saved state of a fight names its fighters by id, so each must be there once. */
function checkUnderWay({ underWay, sides }: ScenarioFile): void {
  if (!underWay) return;
  const fighters = sides.flatMap((side) => side.fighters);
  const ids = new Set(
    fighters.flatMap(({ id, count = 1, role = 'creature' }) => (count === 1 && role !== 'creature' ? (id ?? []) : [])),
  );
  if (ids.size === fighters.length && (underWay.turn === null || ids.has(underWay.turn))) return;
  const message =
    'A fight that is under way needs its fighters as they were exported. Remove “underWay” to play it from its start.';
  throw new Refusal('invalid', message, { field: 'underWay' });
}

function draftIn(file: ScenarioFile): Draft {
  const played = rulesIn(file);
  const { ruleset, options } = played;
  const { sceneFields } = infoUnder(ruleset, options);
  const setting = within(['setting'], () =>
    readValues('setting', [...sceneFields, ...ruleset.info.sceneFields], file.setting),
  );
  checkUnderWay(file);

  let lastId = file.sides.flatMap((side) => side.fighters).reduce((most, { id = 0 }) => Math.max(most, id), 0);
  const sheetOf = (path: (string | number)[], written: WrittenFighter): Character =>
    within(path, () => readFighter(played, written, written.id ?? ++lastId));
  const sides = file.sides.map(({ id, name, tactics, fighters }, place) => ({
    id: id ?? sideIdAt(place),
    name,
    tactics: { ...USUAL_TACTICS, ...tactics },
    groups: fighters.map((written, at) => ({
      who: sheetOf(['sides', place, 'fighters', at], written),
      count: written.count ?? 1,
    })),
  }));
  if (new Set(sides.map(({ id }) => id)).size < sides.length) {
    throw new Refusal('invalid', 'Two sides have the same id.', { field: 'sides' });
  }
  const kit = ruleset.kit.cast.filter(({ role }) => role === 'template').map(({ name }) => ({ kit: name }));
  const draft = {
    played,
    rules: { id: file.rules, files: file.files ?? [] },
    options,
    setting: { ...defaultsOf(sceneFields), ...setting },
    sides,
    bestiary: (file.bestiary ?? kit).map((written, at) => sheetOf(['bestiary', at], written)),
    underWay: file.underWay ?? null,
    clock: file.clock,
    rounds: file.rounds ?? USUAL_ROUNDS,
  };
  within(['sides'], () => completed(draft));
  return draft;
}

function checkFormat(data: unknown): void {
  if (typeof data !== 'object' || data === null || !('scenario' in data || 'sides' in data)) {
    throw new Refusal('unreadable', 'This is not a scenario file: it has no “scenario” and no “sides”.');
  }
  if ('format' in data && typeof data.format === 'number' && data.format > SCENARIO_FORMAT) {
    const message = `This is format ${data.format}, from a newer Sixwatch. This one reads format ${SCENARIO_FORMAT}.`;
    throw new Refusal('unreadable', message, { field: 'format' });
  }
}

/** Ahead of other faults, as a misspelt key is also a missing one. */
function checkKeys(data: unknown): void {
  const issue = ScenarioFile.safeParse(data).error?.issues.find((found) => found.code === 'unrecognized_keys');
  const [key] = issue?.keys ?? [];
  if (!issue || key === undefined) return;
  const meant = nearest(
    key,
    KEYS.filter((other) => other !== key),
  );
  const message = `“${key}” does not belong here.${meant ? ` Did you mean “${meant}”?` : ''}`;
  throw new Refusal('invalid', message, { field: [...issue.path, key].join('.') });
}

/** Where the deepest part of a path that the file has begins. */
function offsetOf(document: Document, path: string[]): number | undefined {
  if (path.length === 0) return undefined;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}

/** The library's own check of repeated keys takes time by the square of their number. */
function faultIn(node: ParsedNode | null, depth = 0): { message: string; offset: number } | null {
  if (!node || !(isMap(node) || isSeq(node))) return null;
  if (depth > DEEPEST) return { message: TOO_DEEP, offset: node.range[0] };
  const keys = new Set<string>();
  for (const { key } of isMap(node) ? node.items : []) {
    if (!isScalar(key)) return { message: 'A key is a word or a number.', offset: key.range[0] };
    const name = String(key.value);
    if (keys.has(name)) return { message: `“${name}” stands twice here. Remove one.`, offset: key.range[0] };
    keys.add(name);
  }
  for (const child of isMap(node) ? node.items.map(({ value }) => value) : node.items) {
    const fault = faultIn(child, depth + 1);
    if (fault) return fault;
  }
  return null;
}

function dataOf(document: Document): unknown {
  try {
    return JSON.parse(JSON.stringify(document.toJS()));
  } catch {
    throw new Refusal('unreadable', 'An alias (a word after *) names nothing, or itself, or repeats too much.');
  }
}

export function checkSize(fileName: string, bytes: number): void {
  if (bytes <= MOST_MEGABYTES * 2 ** 20) return;
  throw new Refusal('unreadable', `${fileName} is too large to be a scenario, which may have ${MOST_MEGABYTES} MB.`);
}

function documentOf(fileName: string, text: string, lineCounter: LineCounter): Document.Parsed {
  try {
    return parseDocument(text, { lineCounter, uniqueKeys: false, prettyErrors: false, logLevel: 'error' });
  } catch (error) {
    throw error instanceof RangeError ? new Refusal('unreadable', `${fileName}: ${TOO_DEEP}`) : error;
  }
}

/** Reads YAML or JSON. A refusal names the file and the line. */
export function readScenario(fileName: string, bytes: Uint8Array): ReadScenario {
  checkSize(fileName, bytes.length);
  const text = decodeText(bytes);
  if (text === null) throw new Refusal('unreadable', `${fileName} is not a scenario file: it is not text.`);
  const lines = new LineCounter();
  const document = documentOf(fileName, text, lines);
  const refusal = (message: string, offset: number | undefined): Refusal => {
    if (offset === undefined) return new Refusal('unreadable', `${fileName}: ${message}`);
    const { line } = lines.linePos(offset);
    return new Refusal('unreadable', `${fileName}, line ${line}: ${message}`, { line });
  };
  const [slip] = document.errors;
  if (slip?.code === 'RESOURCE_EXHAUSTION') throw refusal(TOO_DEEP, slip.pos[0]);
  if (slip) throw refusal(`This is not well-formed YAML. ${slip.message}.`, slip.pos[0]);
  const fault = faultIn(document.contents);
  if (fault) throw refusal(fault.message, fault.offset);

  try {
    const data = dataOf(document);
    checkFormat(data);
    checkKeys(data);
    const file = parseInput(ScenarioFile, data);
    return { name: file.scenario, draft: draftIn(file) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const message = error.message.replace('this command', 'a scenario').replace(/^The input/, 'A scenario');
    throw refusal(message, offsetOf(document, error.failure.place?.field?.split('.') ?? []));
  }
}

/** A setup that holds its own sheets and rules, and so plays the same in any campaign. */
export function setupOf({ rules, options, setting, sides, bestiary, underWay, clock, rounds }: Draft): Setup {
  const places = sides.map(({ id, groups }, at) => ({
    id: id ?? sideIdAt(at),
    fighters: groups.map(({ who }) => who.id),
  }));
  return {
    ...PLAIN_SETUP,
    sides: sides.map(({ name, tactics, groups }) => ({
      name,
      tactics,
      groups: groups.map(({ who, count }) => ({ creatureId: null, name: who.name, count, own: who })),
    })),
    setting,
    rounds,
    underWay: underWay && { ...underWay, family: unpacked(rules).shelf.fightsOf(rules.id), sides: places },
    clock,
    brought: { rules, options, bestiary },
  };
}
