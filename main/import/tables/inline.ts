import { folded } from '../../../shared/words.ts';
import { stemOf } from '../file-names.ts';
import { DEEPEST_NESTING, inlineRoll, type Link, type Piece } from './reading.ts';
import { wordsOf } from './writing.ts';

/** Unicode keeps these two for a program's own use, so no text has them. */
const STAND_IN = /\ufdd0L(\d+)\ufdd1/g;
const LINK_ROLL = String.raw`dice(?:[-+]|-mod)?: *(\d*d\d+|\d*) ?\[\[([^[\]\n]*)\]\]`;
const ROLLER = new RegExp(`\`${LINK_ROLL}([^\`\\n]{0,300})\``, 'g');
/** Backticks may be lost in a copy. */
const BARE_ROLLER = new RegExp(`${LINK_ROLL}()`, 'g');
const WIKI_LINK = /(!?)\[\[((?:[^[\]|#{}\n\\]|\{[^{}[\]\n]*\})+)(?:#([^[\]|\n\\]+))?(?:\\?\|([^[\]\n]+))?\]\]/g;
const DISPLAY_FLAG = /^(?:xy|avg|none|form|noform|nodice|render|norender|text\(.*\))$/i;
const DEEPEST_LINK = 3;
const MOST_REPEATS = 20;

/** What links may call a table of this note by. `place` is `^id`, `#heading`, or empty for the note itself. */
export function noteKeys(file: string | undefined, place: string): string[] {
  return [ownKey(file, place), ...pathKeys(file ?? '', place)];
}

export function tableKey(name: string): string {
  return `table ${folded(name)}`;
}

function ownKey(file: string | undefined, place: string): string {
  return `own ${file ?? ''}\n${folded(place)}`;
}

/** With all of its folders first, and then with ever fewer. */
function pathKeys(path: string, place: string): string[] {
  const steps = folded(path)
    .replace(/\.(?:md|markdown|txt)$/, '')
    .split(/[\\/]/);
  return steps.map((_, at) => `note ${steps.slice(at).join('/')}\n${folded(place)}`);
}

/**
 * Takes the links out of a text while its rows and columns are found, and puts them back in each cell. A short mark
 * stands in for each meanwhile, so that no bar, digit or die within a link is taken for part of the table.
 */
export class Inlines {
  readonly #held: Piece[][] = [];
  readonly #file: string | undefined;

  constructor(file: string | undefined) {
    this.#file = file;
  }

  hide(text: string, isNote: boolean): string {
    const roller = (_: string, count: string, target: string, flags: string): string =>
      this.#hold(this.#roller(count, target, flags));
    let hidden = text
      .replace(/[\ufdd0\ufdd1]/g, '')
      .replace(ROLLER, roller)
      .replace(BARE_ROLLER, roller)
      .replace(/`dice(?:[-+]|-mod)?: *(?! )([^`|\\\n]+)(?:[|\\][^`\n]*)?`/g, (whole, formula: string) => {
        // Dice that can be read stay in sight, as they may head the roll column.
        const roll = inlineRoll(formula.replace(/(?<=d66)%/, ''));
        return typeof roll === 'string' || roll.kind === 'dice' ? whole : this.#hold([roll]);
      })
      .replace(/`encounter: *([^`\n]+)`/g, (_, foes: string) => foes.replace(/(?<=\d): */g, ' '))
      .replace(/\\(?:([\\{}[\]])|(\d*d[\d%]+))/g, (_, mark?: string, dice?: string) =>
        this.#hold([mark ?? { kind: 'plain', text: dice ?? '' }]),
      );
    for (let depth = 0; depth < DEEPEST_LINK; depth++) {
      hidden = hidden.replace(WIKI_LINK, (_, embed: string, target: string, part?: string, alias?: string) => {
        // In a note, a link with an alias, a folder or a block is to a page, and only its words are wanted.
        const isToPage = isNote && (embed !== '' || alias !== undefined || /[/^]/.test(target + (part ?? '')));
        if (isToPage) return alias ?? target.replace(/^.*\/|\^.*/g, '');
        return embed + this.#hold([this.#ownLink(target, part, alias)]);
      });
    }
    return isNote ? hidden.replace(/(?<=[^\s|] ?)<br ?\/?> ?(?=[^\s|])/gi, () => this.#hold(['\n'])) : hidden;
  }

  /** A cell's pieces. `{a|b}` is a pick, and any other brace is text. */
  pieces(cell: string): Piece[] {
    const outermost: Piece[] = [];
    const open: Piece[][][] = [];
    const unpicked = (options: Piece[][]): Piece[] => options.flatMap((option, at) => [at ? '|' : '{', ...option]);
    for (const [token] of cell.matchAll(/[{|}]|[^{|}]+/g)) {
      const closed = token === '}' ? open.pop() : undefined;
      const pieces = open.at(-1)?.at(-1) ?? outermost;
      if (closed && closed.length > 1) pieces.push({ kind: 'pick', options: closed });
      else if (closed) pieces.push(...unpicked(closed), '}');
      else if (token === '{' && open.length < DEEPEST_NESTING) open.push([[]]);
      else if (token === '|' && open.length > 0) open.at(-1)?.push([]);
      else pieces.push(...this.#restored(token));
    }
    return [...outermost, ...open.flatMap(unpicked)];
  }

  words(text: string): string {
    return wordsOf(this.#restored(text));
  }

  /** A roller in a heading or above a table is a button for it, and no part of its name or description. */
  withoutRollers(text: string): string {
    return this.words(text.replace(STAND_IN, (mark) => (this.hasRoller(mark) ? '' : mark)));
  }

  hasRoller(text: string): boolean {
    return this.#restored(text).some((piece) => typeof piece !== 'string' && piece.kind === 'link' && !piece.open);
  }

  #hold(pieces: Piece[]): string {
    return `\ufdd0L${this.#held.push(pieces) - 1}\ufdd1`;
  }

  #restored(text: string): Piece[] {
    return text.split(STAND_IN).flatMap((part, at) => (at % 2 === 0 ? part : (this.#held[Number(part)] ?? [])));
  }

  #ownLink(target: string, column?: string, alias?: string): Piece {
    const pieces = this.pieces(target.replaceAll('\\|', '|'));
    if (pieces.some((piece) => typeof piece !== 'string' && piece.kind !== 'plain')) {
      return { kind: 'made-link', name: column ? [...pieces, `#${this.words(column)}`] : pieces };
    }
    const name = wordsOf(pieces).trim();
    const link: Link = { kind: 'link', keys: [tableKey(name)], name, open: true };
    return { ...link, ...(column && { column: this.words(column) }), ...(alias && { shown: this.words(alias) }) };
  }

  #roller(count: string, target: string, flags: string): Piece[] {
    const [, path = '', mark = '', spot = ''] = /^([^#^|\\]*)(#?\^|#|)([^|\\]*)/.exec(target) ?? [];
    const [note, part] = [path.trim(), spot.trim()];
    const place = mark === '' ? '' : mark.slice(-1) + part;
    const own = ownKey(this.#file, place);
    const column = flags.split(/\\?\|/).find((flag) => flag.trim() !== '' && !DISPLAY_FLAG.test(flag.trim()));
    const link: Link = {
      kind: 'link',
      keys: note === '' ? [own] : [...pathKeys(note, place), ...(place === '' ? [tableKey(note)] : [])],
      ...(place !== '' && { guess: own }),
      name: part || stemOf(note),
      ...(column && { column: column.trim() }),
    };
    const times = Number(count || 1);
    if (times <= MOST_REPEATS) return Array.from({ length: times }, (_, at) => (at ? [', ', link] : [link])).flat();
    const warning = `A table that is to be rolled ${count} times is rolled once, beside that number`;
    return [inlineRoll(count), { kind: 'plain', text: ' × ', warning }, link];
  }
}
