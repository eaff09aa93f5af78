import { folded } from '../../../shared/words.ts';
import { withoutHtml } from '../maps/reading/html.ts';
import { inlineRoll, type Link, type Piece } from './reading.ts';

const LABEL = String.raw`(?:\{([^{}]*)\})?`;
const ENRICHER = new RegExp(
  String.raw`\[\[((?:[^[\]]|\[[^[\]]*\]){1,500})\]\]${LABEL}|[@&]([A-Za-z]+)\[([^[\]]*)\]${LABEL}`,
  'g',
);
const ROLL_COMMAND = /^\/(?:r|roll|gmr|gmroll|br|broll|blindroll|sr|selfroll|pr|publicroll) /i;
const SECTION_TAG = /(<\/?section\b[^<>]*>)/i;

export function tableLink(id: string, name: string): Link {
  return { kind: 'link', keys: [idKey(id), nameKey(name)], name: name || id };
}

/** Takes an id alone, or a UUID, which ends in one. */
export function idKey(id: string): string {
  return `foundry id ${id.split('.').at(-1)}`;
}

export function nameKey(name: string): string {
  return `foundry name ${folded(name)}`;
}

export function hasInlineRolls(html: string): boolean {
  return html.includes('[[');
}

export function hasSecret(html: string): boolean {
  return SECTION_TAG.test(html) && passagesOf(html).some(({ isSecret }) => isSecret);
}

/** Foundry adds the class `revealed` once the players may read it. */
function opensSecret(tag: string): boolean {
  const classes = /^<section.*?\sclass=["']([^"']*)/s.exec(tag.toLowerCase())?.[1]?.split(/\s+/) ?? [];
  return classes.includes('secret') && !classes.includes('revealed');
}

/** The words in and between secret sections. */
function passagesOf(html: string): { text: string; isSecret: boolean }[] {
  const runs = [''];
  let depth = 0;
  for (const [at, part] of html.split(SECTION_TAG).entries()) {
    const wasSecret = depth > 0;
    if (at % 2 === 1 && (wasSecret || opensSecret(part))) depth += part.startsWith('</') ? -1 : 1;
    runs.push(wasSecret === depth > 0 ? `${runs.pop()}${part}` : '');
  }
  return runs
    .map((run, at) => ({ text: withoutHtml(`<p>${run}</p>`).replace(/\n+/g, '\n'), isSecret: at % 2 === 1 }))
    .filter(({ text }) => text !== '');
}

/** `bareDice` says whether dice outside any brackets are rolled. */
export function piecesOfHtml(html: string, bareDice: 'rolled' | 'still'): Piece[] {
  // A table has no secrets of its own. The mark is that of notes, where it holds until a blank line.
  const marked = passagesOf(html).map(({ text, isSecret }) => (isSecret ? `[!secret] ${text}\n` : text));
  const text = marked.join('\n').trimEnd();
  const prose = (words: string): Piece => (bareDice === 'rolled' ? words : { kind: 'plain', text: words });
  const pieces: Piece[] = [];
  let read = 0;
  for (const found of text.matchAll(ENRICHER)) {
    const [whole, inline, inlineLabel, kind = '', target = '', label] = found;
    pieces.push(prose(text.slice(read, found.index)));
    pieces.push(...(inline ? roll(inline.trim(), inlineLabel) : [reference(kind, target, label)]));
    read = found.index + whole.length;
  }
  return [...pieces, prose(text.slice(read))].filter((piece) => piece !== '' && text !== '');
}

function roll(inline: string, label: string | undefined): Piece[] {
  const formula = (inline.replace(ROLL_COMMAND, '').split('#')[0] ?? '').replace(/\[[^[\]]*\]/g, '').trim();
  if (!inline.startsWith('/'))
    return [inlineRoll(formula), ...(label && !/\dd\d|^d\d/.test(label) ? [` ${label}`] : [])];
  if (!ROLL_COMMAND.test(inline)) return [{ kind: 'plain', text: label ?? commandWords(inline) }];
  // A roll that is only offered stays as dice, for the GM to throw when the time comes.
  const saysItAll = label?.replaceAll(' ', '').includes(formula.replaceAll(' ', '').replace(/^1d/, 'd'));
  return [{ kind: 'plain', text: label && !saysItAll ? `${label} (${formula})` : label || formula }];
}

/** `/damage 10d6 type=fire average=true` is “10d6 fire”, and `/save dex dc=15` is “dex DC 15 save”. */
function commandWords(inline: string): string {
  const [command = '', ...words] = inline.slice(1).split(/\s+/);
  const shown = words
    .filter((word) => !/^(?:average|extended|format=.*|\w+=(?:true|false))$/.test(word))
    .map((word) => word.replace(/^dc=/i, 'DC ').replace(/^\w+=/, ''));
  return [...shown, ...(/^(?:save|check)$/.test(command) || shown.length === 0 ? [command] : [])].join(' ');
}

function reference(kind: string, target: string, label: string | undefined): Piece {
  const isTable = kind === 'RollTable' || (kind === 'UUID' && /(?:^|\.)RollTable\.[^.]+$/.test(target));
  // A mention of a table in the words is a pointer to it. Only a result that is itself a link rolls.
  const words = /^(?:UUID|Compendium|Embed)$/.test(kind) ? (target.split('.').at(-1) ?? '') : target;
  const unlabelled = words.replace(/ \w+=\S+/g, '').replace(/^\w+=/, '');
  return { kind: 'plain', text: label || (isTable ? `the table ${unlabelled}` : unlabelled) };
}
