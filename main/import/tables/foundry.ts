import { Refusal } from '../../../shared/failure.ts';
import { counted } from '../../../shared/words.ts';
import { whyNotDice } from '../../dice/index.ts';
import { fieldsOf, listOf, numberOf, textOf, type Fields } from '../maps/reading/json.ts';
import { listed, quoted } from '../wording.ts';
import { backwardWarnings, rangelessWarning } from './draft.ts';
import { documentsOf } from './foundry-documents.ts';
import { hasInlineRolls, hasSecret, idKey, nameKey, piecesOfHtml, tableLink } from './foundry-text.ts';
import { checkLimit, MOST } from './limits.ts';
import type { Range } from './range.ts';
import type { FileReading, Piece, Reading } from './reading.ts';
import { diceForRanges, dieOf } from './table-dice.ts';
import { wordsOf } from './writing.ts';

/** A result of these types names its pack, but not what kind of thing the pack holds. */
const PACK_TYPES: unknown[] = [2, '2', 'pack'];

export function readFoundry(text: string): FileReading {
  const { documents, warnings } = documentsOf(text);
  const tables = documents.filter(({ results }) => Array.isArray(results));
  const readings = tables.map(tableOf);
  const empty = readings.filter(({ rows }) => rows.length === 0).map(({ name }) => quoted(name));
  if (empty.length === readings.length) {
    const cause =
      empty.length > 0
        ? `The Foundry table ${listed(empty)} has no results with a range.`
        : 'This JSON holds no Foundry table, which has a “name” and a list of “results”.';
    throw new Refusal('unreadable', [cause, ...warnings].join(' '));
  }
  if (empty.length > 0) warnings.push(`Left out ${counted(empty.length, 'table')} with no rows: ${listed(empty)}.`);
  return { readings: readings.filter(({ rows }) => rows.length > 0), warnings };
}

function tableOf(table: Fields): Reading {
  const name = textOf(table.name);
  const formula = typeof table.formula === 'number' ? String(table.formula) : textOf(table.formula);
  const results = listOf(table.results)
    .map(fieldsOf)
    .filter((result) => Object.keys(result).length > 0);
  // Where an author marks no roll at all, dice in the words are meant to be rolled, as in a book.
  const marksRolls = results.some(({ text, description }) => hasInlineRolls(textOf(text) + textOf(description)));
  const ranges = formula === '' ? byWeight(results, name) : results.map(({ range }) => rangeOf(range));
  const all = results.map((result, at) => ({
    range: ranges[at],
    cell: cellOf(result, marksRolls ? 'still' : 'rolled'),
    drawn: isTrue(result.drawn),
  }));
  const ranged = all.flatMap(({ range, ...row }) => (range ? { range, ...row } : []));
  const notes = all.filter(({ range }) => !range).map(({ cell }) => wordsOf(cell));
  const paragraphs = [wordsOf(piecesOfHtml(textOf(table.description), 'still')), ...notes].filter(Boolean);
  const spans = ranged.map(({ range }) => range);
  const { dice, inferred, warnings } = diceOf(formula, spans);
  const replacement = isTrue(table.replacement ?? true);
  const skipped = listOf(table.results).length - results.length;
  return {
    name,
    dice,
    inferred,
    description: paragraphs.join(paragraphs.some((text) => text.includes('[!secret]')) ? '\n\n' : '\n'),
    columns: [],
    replacement,
    doubtful: false,
    warnings: [
      ...warnings,
      ...(formula === '' ? weightWarnings(results) : []),
      ...backwardWarnings(spans),
      ...secretWarnings(table, results),
      ...notes.map(rangelessWarning),
      ...(skipped > 0 ? [`Left out ${counted(skipped, 'result')} with nothing to read.`] : []),
    ],
    keys: [...idsOf(table).map(idKey), nameKey(name)],
    rows: ranged
      .sort((a, b) => a.range.low - b.range.low)
      .map(({ range, cell, drawn }) => ({ min: range.low, max: range.high, cells: [cell], ...(drawn && { drawn }) })),
  };
}

function secretWarnings(table: Fields, results: Fields[]): string[] {
  const holdsOne = ({ text, description }: Fields): boolean => hasSecret(textOf(text) + textOf(description));
  const places = [
    ...(holdsOne(table) ? ['the description'] : []),
    ...results.flatMap((result, at) => (holdsOne(result) ? `result ${at + 1}` : [])),
  ];
  return places.length > 0
    ? [`A table hides nothing, so what Foundry kept secret is only marked “[!secret]”, in ${listed(places)}.`]
    : [];
}

function isTrue(value: unknown): boolean {
  return value === true || value === 1 || /^true$/i.test(textOf(value));
}

/** An exported table has lost its `_id`, but says where it came from. */
function idsOf({ _id, _stats, flags }: Fields): string[] {
  const { compendiumSource, exportSource } = fieldsOf(_stats);
  const ids = [_id, compendiumSource, fieldsOf(exportSource).uuid, fieldsOf(fieldsOf(flags).core).sourceId];
  return ids.map(textOf).filter(Boolean);
}

function rangeOf(written: unknown): Range | null {
  const [low = NaN, high = low, ...more] = listOf(written).map((end) => numberOf(end, NaN));
  const isEnd = (end: number): boolean => Number.isInteger(end) && Math.abs(end) <= MOST.totalWeight;
  if (!isEnd(low) || !isEnd(high) || more.length > 0) return null;
  return high < low ? { low: high, high: low, backward: true } : { low, high };
}

function byWeight(results: Fields[], name: string): (Range | null)[] {
  let total = 0;
  const ranges = results.map((result) => {
    const weight = Math.ceil(numberOf(result.weight, 1));
    return weight > 0 ? { low: total + 1, high: (total += weight) } : null;
  });
  checkLimit(`The table ${quoted(name)}`, total, MOST.totalWeight, 'weight point');
  return ranges;
}

function weightWarnings(results: Fields[]): string[] {
  const odd = results.flatMap(({ weight = 1 }, at) => (Number.isInteger(numberOf(weight, NaN)) ? [] : String(at + 1)));
  return odd.length > 0
    ? [`The weight of result ${listed(odd)} is no whole number. It was rounded up, or taken as 1.`]
    : [];
}

function diceOf(formula: string, ranges: Range[]): Pick<Reading, 'dice' | 'inferred' | 'warnings'> {
  if (formula === '') {
    const dice = dieOf(ranges.at(-1)?.high ?? 1);
    return {
      dice,
      inferred: true,
      warnings: [`There is no formula, so the weights were laid out as ranges on ${dice}.`],
    };
  }
  // Foundry's d66 has 66 sides.
  const written = formula.replace(/d66(?!\d)/gi, 'd(66)');
  if (whyNotDice(written) === null) return { dice: written, inferred: false, warnings: [] };
  const { dice } = diceForRanges(null, ranges, []);
  return { dice, inferred: true, warnings: [`The formula ${quoted(formula)} cannot be read, so ${dice} was chosen.`] };
}

function cellOf(result: Fields, bareDice: 'rolled' | 'still'): Piece[] {
  const wordsIn = (value: unknown): string => (typeof value === 'number' ? String(value) : textOf(value));
  const [name, text] = [wordsIn(result.name), wordsIn(result.text)];
  const html = wordsIn(result.description) || (text === name ? '' : text);
  const body = piecesOfHtml(html, bareDice);
  const uuid = textOf(result.documentUuid);
  const id = uuid || textOf(result.documentId) || textOf(result.resultId);
  const collection = textOf(result.documentCollection) || textOf(result.collection);
  const isText = [0, '0', 'text'].some((type) => type === result.type);
  const isTable = !isText && (collection === 'RollTable' || /(?:^|\.)RollTable\.[^.]+$/.test(uuid));
  const isFromPack = !isText && id !== '' && !uuid && (PACK_TYPES.includes(result.type) || collection.includes('.'));

  let head: Piece[] = name === '' ? [] : [bareDice === 'rolled' ? name : { kind: 'plain', text: name }];
  if (isTable || isFromPack) {
    const link = tableLink(id, name || wordsOf(body));
    head = [isTable || /table/i.test(collection) ? link : { ...link, keys: [idKey(id)], unsure: true }];
    if (name === '') return head;
  }
  if (wordsOf(body) === '' || wordsOf(body) === name) return head;
  return head.length > 0 ? [...head, /[.:!?]$/.test(name) ? ' ' : ': ', ...body] : body;
}
