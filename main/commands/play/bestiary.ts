import { isDeepStrictEqual } from 'node:util';
import type { Character } from '../../../shared/character.ts';
import { fixedTarget, parseMarks, wordMarks, type Mark } from '../../../shared/table-markup.ts';
import type { CreatureLink, Entry } from '../../../shared/tables.ts';
import { folded } from '../../../shared/words.ts';
import type { Records, StoredEntry } from '../../campaign/records.ts';
import { parseDice } from '../../dice/index.ts';
import { LINKED, Mentions, type Creature } from '../../world/mentions.ts';
import { JOINING_WORDS, stem } from '../../../shared/nouns.ts';
import type { Said } from '../../world/table-library.ts';
import { saying } from '../../world/table-wording.ts';
import { creaturesByName, mentionsIn } from './creature-names.ts';
import { targetsIn, type Targets } from './link-targets.ts';

const isAmong = (creatures: Creature[], link: CreatureLink): boolean =>
  creatures.some(({ id }) => id === link.creatureId);

/** So many characters may go in the mending of a slip. */
const SLIP = 3;

function wordsOf(text: string): Set<string> {
  const words = folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  return new Set(words.filter((word) => !JOINING_WORDS.has(word)).map(stem));
}

/** Whether `text` is `old` mended, added to or cut short, and not something else in its place. Half its words will do, unless it `bringsOthers`. */
function isEditOf(old: string, text: string, bringsOthers: boolean): boolean {
  if (old.trim() === '') return true;
  const shortest = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === text[head]) head += 1;
  while (head + tail < shortest && old.at(-1 - tail) === text.at(-1 - tail)) tail += 1;
  const lost = old.length - head - tail;
  if (lost <= SLIP && lost < head + tail) return true;
  const [before, after] = [wordsOf(old), wordsOf(text)];
  const kept = [...before].filter((word) => after.has(word)).length;
  return kept > 0 && kept * 2 >= Math.min(before.size, after.size) + Number(bringsOthers);
}

/** The templates and NPCs that tables can link to, as they are now. `tableId` is the table that an entry is in. */
export class Bestiary {
  readonly target: Targets;
  readonly #records: Records;
  #names: Map<string, Creature> | undefined;
  #finder: Mentions | undefined;

  constructor(records: Records) {
    this.#records = records;
    this.target = targetsIn(records, (name) => this.#called(name));
  }

  /** By id; by name where it has none, or was deleted. */
  find(link: Pick<CreatureLink, 'creatureId' | 'name'>): Character | undefined {
    return this.#records.characters.get(this.#meant(link)?.id ?? 0);
  }

  current<Link extends Pick<CreatureLink, 'creatureId' | 'name'>>(link: Link): Link {
    const creature = this.#meant(link);
    return { ...link, creatureId: creature?.id ?? null, name: creature?.name ?? link.name };
  }

  detect(text: string, tableId?: number): Entry {
    const { sentence, linked } = this.#said(parseMarks(text), tableId);
    return { text, creatures: this.#mentions.in(sentence, linked) };
  }

  /** With every creature that it may bring. */
  read(entry: StoredEntry, tableId?: number): Entry {
    return { text: entry.text, creatures: this.brings(entry, this.#said(parseMarks(entry.text), tableId), tableId) };
  }

  /** The creatures of an entry that came out as `said`: a pick's other options bring none. */
  brings(entry: StoredEntry, said: Said, tableId?: number): CreatureLink[] {
    if (entry.detected) return this.#followed(entry, said).map((link) => this.current(link));
    const { linked } = this.#said(parseMarks(entry.text), tableId);
    const set = entry.creatures
      .map((link) => this.current(link))
      .filter((link) => !isAmong(linked, link) || isAmong(said.linked, link));
    const unset = said.linked.filter(({ id }) => !set.some(({ creatureId }) => creatureId === id));
    if (unset.length === 0) return set;
    return [...set, ...this.#mentions.in(said.sentence, said.linked).filter((link) => isAmong(unset, link))];
  }

  /** Links follow the text until the GM sets them by hand, and again once the text is emptied or rewritten. */
  store(entry: Entry, before: StoredEntry | null | undefined, tableId?: number): StoredEntry {
    for (const { count } of entry.creatures) parseDice(count);
    const untouched = isDeepStrictEqual(entry.creatures, before ? this.read(before, tableId).creatures : []);
    if (untouched && before && (before.text === entry.text || this.#keepsLinks(before, entry.text, tableId)))
      return { ...before, text: entry.text };
    const found = this.detect(entry.text, tableId);
    const follows = untouched || isDeepStrictEqual(entry.creatures, found.creatures);
    return follows ? { ...found, detected: true } : { ...entry, detected: false };
  }

  /** Writes down the links that so far hold by name alone, so that they outlast a renaming. */
  pinned(entry: StoredEntry, tableId?: number): StoredEntry {
    const creatures = entry.detected
      ? this.#followed(entry, this.#said(parseMarks(entry.text), tableId))
      : entry.creatures.map((link) => this.current(link));
    return { ...entry, creatures };
  }

  /** A shipped row counts as set by hand only where its text does not give the same creatures. */
  #keepsLinks(before: StoredEntry, text: string, tableId: number | undefined): boolean {
    if (before.detected || !isEditOf(before.text, text, this.detect(text, tableId).creatures.length > 0)) return false;
    return !isDeepStrictEqual(this.read(before, tableId), this.detect(before.text, tableId));
  }

  get #mentions(): Mentions {
    return (this.#finder ??= mentionsIn(this.#records));
  }

  #meant({ creatureId, name }: Pick<CreatureLink, 'creatureId' | 'name'>): Creature | undefined {
    return (creatureId === null ? undefined : this.#withId(creatureId)) ?? this.#called(name);
  }

  #withId(id: number): Creature | undefined {
    const sql = `SELECT id, name FROM characters WHERE id = ? AND role IN ('template', 'npc')`;
    return this.#records.characters.select<Creature>(sql, id)[0];
  }

  #called(name: string): Creature | undefined {
    return (this.#names ??= creaturesByName(this.#records)).get(folded(name)) ?? this.#mentions.named(name);
  }

  /** A creature that has been renamed is still found under the name that it had, which the text uses. */
  #followed({ text, creatures }: StoredEntry, { sentence, linked }: Said): CreatureLink[] {
    const links = this.#mentions.in(sentence, linked);
    const former = creatures.flatMap(({ creatureId: id, name }) =>
      id !== null && !links.some((link) => link.creatureId === id) && this.#withId(id) ? { id, name } : [],
    );
    if (former.length === 0) return links;
    const renamed = new Mentions(former).in(sentence).filter(({ creatureId }) => creatureId !== null);
    // An older campaign may not have kept the former name. With no markup to leave it out, the creature comes.
    const nameless = creatures.filter(
      (link) =>
        isAmong(former, link) &&
        !/\{|\[\[/.test(text) &&
        !renamed.some(({ creatureId }) => creatureId === link.creatureId),
    );
    const isRenamed = (link: CreatureLink): boolean =>
      link.creatureId === null && renamed.some(({ name }) => folded(name) === folded(link.name));
    return [...links.filter((link) => !isRenamed(link)), ...renamed, ...nameless];
  }

  /** With every option of each pick. */
  #said(marks: Mark[], tableId: number | undefined, said: Said = { sentence: '', linked: [] }): Said {
    for (const mark of marks) {
      if (mark.kind === 'pick') {
        mark.options.forEach((option, at) => {
          if (at > 0) said.sentence += ' ; ';
          this.#said(option, tableId, said);
        });
      } else if (mark.kind === 'link') {
        const name = fixedTarget(mark);
        const target = name === null ? null : this.target(name, tableId);
        if (target?.kind === 'creature') {
          said.sentence += LINKED;
          said.linked.push(target.creature);
        } else said.sentence += target === undefined ? wordMarks([mark]) : ' ; ';
      } else said.sentence += saying(mark);
    }
    return said;
  }
}
