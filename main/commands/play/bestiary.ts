import { isDeepStrictEqual } from 'node:util';
import type { Character } from '../../../shared/character.ts';
import type { CreatureLink, Entry } from '../../../shared/tables.ts';
import { folded } from '../../../shared/words.ts';
import type { Records, StoredEntry } from '../../campaign/records.ts';
import { parseDice } from '../../dice/index.ts';
import { Mentions } from '../../world/mentions.ts';

/** The templates and NPCs that tables can link to, as they are now. */
export class Bestiary {
  readonly #byId: Map<number, Character>;
  readonly #mentions: Mentions;

  constructor({ characters }: Records) {
    const creatures = [...characters.all({ role: 'template' }), ...characters.all({ role: 'npc' })];
    this.#byId = new Map(creatures.map((creature) => [creature.id, creature]));
    this.#mentions = new Mentions(creatures);
  }

  /** By id; by name where it has none, or was deleted. */
  find({ creatureId, name }: Pick<CreatureLink, 'creatureId' | 'name'>): Character | undefined {
    return this.#byId.get(creatureId ?? 0) ?? this.#byId.get(this.#mentions.named(name)?.id ?? 0);
  }

  current<Link extends Pick<CreatureLink, 'creatureId' | 'name'>>(link: Link): Link {
    const creature = this.find(link);
    return { ...link, creatureId: creature?.id ?? null, name: creature?.name ?? link.name };
  }

  detect(text: string): Entry {
    return { text, creatures: this.#mentions.in(text) };
  }

  read({ text, creatures, detected }: StoredEntry): Entry {
    if (!detected) return { text, creatures: creatures.map((link) => this.current(link)) };
    // A creature that has been renamed since keeps its link.
    const links = this.#mentions.in(text);
    const renamed = creatures.filter(
      ({ creatureId }) => this.#byId.has(creatureId ?? 0) && !links.some((link) => link.creatureId === creatureId),
    );
    const isRenamed = (link: CreatureLink): boolean =>
      link.creatureId === null && renamed.some(({ name }) => folded(name) === folded(link.name));
    return {
      text,
      creatures: [...links.filter((link) => !isRenamed(link)), ...renamed.map((link) => this.current(link))],
    };
  }

  /** Links follow the text until the GM sets them by hand. */
  store(entry: Entry, before: StoredEntry | null | undefined): StoredEntry {
    for (const { count } of entry.creatures) parseDice(count);
    const untouched = isDeepStrictEqual(entry.creatures, before ? this.read(before).creatures : []);
    if (untouched && before?.text === entry.text) return before;
    const found = this.detect(entry.text);
    const follows = (untouched && before?.detected !== false) || isDeepStrictEqual(entry.creatures, found.creatures);
    return follows ? { ...found, detected: true } : { ...entry, detected: false };
  }
}

/** Writes down the links that so far hold by name alone, so that they outlast a renaming. */
export function pinLinks(records: Records): void {
  const bestiary = new Bestiary(records);
  const pinned = (entry: StoredEntry): StoredEntry => ({ ...bestiary.read(entry), detected: entry.detected });
  for (const { id, first, entry } of records.tableRows.all()) {
    records.tableRows.update(id, { first: first && pinned(first), entry: pinned(entry) });
  }
  for (const { id, forced } of records.encounterRules.all()) {
    records.encounterRules.update(id, { forced: forced && pinned(forced) });
  }
}
