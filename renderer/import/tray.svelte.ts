import type { HeldFile, MapPreview } from '../../shared/views/map-import.ts';
import type { Backend } from '../backend/backend.svelte.ts';
import { base64Of } from '../ui/upload.ts';

/** What the commands need to read one of the files as a map. */
export type Source = { file: HeldFile; beside: HeldFile[]; rowFirst?: boolean; level?: number };
export type FoundMap = { source: Source; preview: MapPreview };

/** The readers' own limit. A video dropped by mistake is not read into memory. */
const MOST_MEGABYTES = 64;
const MOST_FILES = 100;

/** The files of one import. Each is sent once, and tried as the map with the others as its tilesets and includes. */
export class Tray {
  maps = $state.raw<FoundMap[]>([]);
  chosen = $state.raw<FoundMap>();
  /** Why a file is of no use, as the map or to it. */
  refusals = $state.raw<string[]>([]);
  busy = $state(true);

  readonly #backend: Backend;
  #held: HeldFile[] = [];
  #queue: Promise<unknown> = Promise.resolve();

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** `wanted` is the name under which the map asks for the file. */
  add(files: File[], wanted?: string): Promise<void> {
    return this.#inTurn(async () => {
      const refusals: string[] = [];
      for (const file of files) {
        const refusal = await this.#hold(file, wanted ?? file.name);
        if (refusal) refusals.push(refusal);
      }
      const unread = await this.#findMaps();
      this.refusals = [...refusals, ...unread].filter((text, at, all) => all.indexOf(text) === at);
    });
  }

  reread(options: Pick<Source, 'rowFirst' | 'level'>): Promise<void> {
    return this.#inTurn(async () => {
      const before = this.chosen;
      if (!before) return;
      const source = { ...before.source, ...options };
      const outcome = await this.#backend.read('map.preview', source);
      this.refusals = outcome.kind === 'failed' ? [outcome.failure.message] : [];
      if (outcome.kind !== 'done') return;
      const after = { source, preview: outcome.result };
      this.maps = this.maps.map((map) => (map === before ? after : map));
      this.chosen = after;
    });
  }

  empty(): void {
    void this.#queue.then(() => this.#backend.read('map.letGo', { keys: this.#held.map(({ key }) => key) }));
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    this.busy = true;
    const done: Promise<void> = this.#queue.then(work).finally(() => (this.busy = this.#queue !== done));
    this.#queue = done;
    return done;
  }

  async #hold(file: File, name: string): Promise<string | null> {
    if (file.size > MOST_MEGABYTES * 2 ** 20) {
      return `“${file.name}” is too large: a map may have ${MOST_MEGABYTES} MB at most.`;
    }
    if (this.#held.length === MOST_FILES) return `Only the first ${MOST_FILES} files were read.`;
    const base64 = await base64Of(file);
    if (base64 === null) return `“${file.name}” could not be read. If it is a folder, choose the files in it.`;
    const outcome = await this.#backend.read('map.hold', { file: { name, base64 } });
    if (outcome.kind === 'done') this.#held = [...this.#held.filter((other) => other.name !== name), outcome.result];
    return outcome.kind === 'failed' ? `${file.name}: ${outcome.failure.message}` : null;
  }

  /** The likeliest comes first: a map has at least the cells of its includes, and comes before its key. */
  async #findMaps(): Promise<string[]> {
    const maps: FoundMap[] = [];
    const unread: { name: string; message: string }[] = [];
    const before = this.chosen?.source;
    for (const file of this.#held) {
      const options = file.name === before?.file.name ? before : {};
      const source = { ...options, file, beside: this.#held.filter((other) => other !== file) };
      const outcome = await this.#backend.read('map.preview', source);
      if (outcome.kind === 'done') maps.push({ source, preview: outcome.result });
      if (outcome.kind === 'failed') unread.push({ name: file.name, message: outcome.failure.message });
    }
    const used = maps.flatMap(({ preview }) => preview.used);
    this.maps = maps.sort(
      ({ preview: a }, { preview: b }) =>
        Number(a.isKey) - Number(b.isKey) || b.cells.length - a.cells.length || b.used.length - a.used.length,
    );
    this.chosen = maps.find(({ source }) => source.file.name === before?.file.name) ?? maps[0];
    return unread.filter(({ name }) => !used.includes(name)).map(({ name, message }) => `${name}: ${message}`);
  }
}
