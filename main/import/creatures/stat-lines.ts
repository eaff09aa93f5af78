import { SCORES } from '../../../shared/creatures.ts';
import type { Draft } from './draft.ts';
import { checkLimit, LONGEST_VALUE } from './limits.ts';
import { joinWrapped, type Line, linesOf } from './lines.ts';
import { readRuns } from './run.ts';

/** `top` is the line of its name, and `end` the line after its values. */
type Block = { draft: Draft; top: number; first: number; end: number };

const SIZE_LINE = /^(?:tiny|small|medium|large|huge|gargantuan) .*,/i;
const SCORE_TABLE = /STR\b[\s;]*(?:DEX[\s;]*CON[\s;]*INT[\s;]*WIS[\s;]*CHA)?((?:[\s;A-Z]*\d\d? ?\([+\-–−]?\d+\)){6})/;
const FARTHEST_NAME = 12;

/** The creatures of a text that writes each as a run of labelled values. One without a name has an empty one. */
export function readStatLines(text: string, names: 'on the line' | 'above too' = 'above too'): Draft[] {
  const lines = linesOf(text);
  const blocks: Block[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    if (!line || line.text.length > LONGEST_VALUE) continue;
    if (line.labels.length === 0 && !/\b(?:AC|HD|HP)/i.test(line.text)) continue;
    const { text: joined, end } = joinWrapped(lines, at);
    const runs = readRuns(joined);
    for (const { lead, draft } of runs) {
      const isNamed = name(draft, lead) || names === 'on the line';
      const top = isNamed ? at : lineOfName(lines, at, blocks.at(-1)?.end ?? 0);
      if (top < at) name(draft, lines[top]?.text ?? '');
      blocks.push({ draft, top, first: at, end });
    }
    checkLimit('creature', blocks.length);
    if (runs.length > 0) at = end - 1;
  }
  for (const [at, block] of blocks.entries()) tellProse(block, lines, blocks[at + 1]?.top ?? lines.length);
  return blocks.map(({ draft }) => draft);
}

/** False where the words hold no name. */
function name(draft: Draft, written: string): boolean {
  const sentences = written.split(/(?<=\p{Ll}{3}[.!?]) (?=\S)/u);
  const words = (sentences.at(-1) ?? '')
    .replace(/\{@[^{}]*\}/g, '')
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, '$1')
    .replace(/\s+/g, ' ');
  const bare = words
    .replace(/^[ ,;.]+/, '')
    .replace(/[ :;,.|(–—-]{1,9}$/, '')
    .replace(/^\d{1,3}[.)] /, '');
  const number = String.raw`\d*d\d+(?: ?[+-] ?\d+)?|\d+(?: ?[-–] ?\d+)?`;
  const counted = new RegExp(String.raw`^[{(]?(${number})[})]?(?: ?[×x])? | \((${number})\)$| [×x] ?(\d+)$`, 'i').exec(
    bare,
  );
  const found = bare.replace(counted?.[0] ?? '', '').trim();
  if (!/\p{L}/u.test(found) || /^(?:stats?|statistics|stat ?block)$/i.test(found)) return false;
  draft.set('name', 'Name', found);
  draft.keep('Number appearing', counted?.[1] ?? counted?.[2] ?? counted?.[3] ?? '');
  draft.keep('', sentences.slice(0, -1).join(' '));
  return true;
}

/** The nearest line above that is not a description. `first` where there is none. */
function lineOfName(lines: Line[], first: number, floor: number): number {
  let nearest = first;
  for (let at = first - 1; at >= Math.max(floor, first - FARTHEST_NAME); at--) {
    const { text = '', level = 0 } = lines[at] ?? {};
    if (!/\p{L}/u.test(text) || text.length > LONGEST_VALUE || /^(?:stats?|statistics|stat ?block):?$/i.test(text))
      continue;
    const isDescription = text.length > 60 || /\s\S+\s.*[.!?]$/.test(text) || SIZE_LINE.test(text);
    if (level > 0 || !isDescription) return at;
    if (nearest === first && text.length <= 60) nearest = at;
  }
  return nearest;
}

/** What lies between the name and the values, and below them down to the next creature or heading. */
function tellProse({ draft, top, first, end }: Block, lines: Line[], limit: number): void {
  const own = lines[top]?.level || Infinity;
  const below = lines.slice(end, Math.max(end, limit));
  const stop = below.findIndex(
    ({ level, text }) => level > 0 && level <= own && !/^(?:\w+ )?(?:re)?actions$|^traits$/i.test(text),
  );
  const told = [...lines.slice(top + 1, first), ...(stop < 0 ? below : below.slice(0, stop))];
  const prose = told.map(({ text, isItem }) => (isItem ? `- ${text}` : text)).join('\n');
  const [table = '', scores = ''] = SCORE_TABLE.exec(prose.slice(0, LONGEST_VALUE)) ?? [];
  for (const [at, [score]] of [...scores.matchAll(/\d+(?= ?\()/g)].entries())
    draft.set(SCORES[at] ?? null, 'Score', score);
  draft.tell(prose.replace(table, ''));
}
