import { createContext, tick } from 'svelte';
import type { KnownName, Path, Problem, Renamable } from '../../../shared/rulefile/findings.ts';
import type { Checked } from '../editor/checking.svelte.ts';
import { NAMED_ALIKE } from './chapters.ts';
import { byName, inheritedIn, type Inherited } from './declared.ts';
import { labelOf, withKept } from './ids.ts';
import { namesWithin } from './suggest.ts';
import { dataAt, dataOf, mapOf, startsWith, type Data, type Edit } from './text/data.ts';
import { editedLonghand, longhand, longPath, shortPath } from './text/longhand.ts';
import { offsetOf, readSource, Unreadable } from './text/source.ts';

export type FormProps = {
  text: string;
  check: Checked | undefined;
  onchange: (text: string) => void;
  /** Settles once `text` has the new name, or the name has been refused. */
  onrename: (section: Renamable, from: string, to: string) => Promise<unknown>;
  onshowtext: (offset: number) => void;
  onfocusaction: (id: string) => void;
};

/** The file as the forms read and change it. Paths are those of its longhand. */
export class Form {
  readonly #props: () => FormProps;
  /** Edits made while a renaming is on its way, which would otherwise undo it. */
  #waiting: Edit[] | null = null;

  /** Runs ahead of the host's, so that an edit builds on the one before it. */
  #text = $derived.by(() => this.#props().text);
  /** An edit that the text's layout did not allow. */
  stuck = $state.raw<Path | null>(null);
  /** A spot whose entries should open, to show a mistake. */
  sought = $state.raw<Path | null>(null);

  readonly source = $derived(readSource(this.#text));
  readonly #written = $derived(this.source instanceof Unreadable ? null : this.source.data);
  readonly data = $derived(longhand(this.#written));
  readonly #problems = $derived.by(() =>
    (this.#props().check?.problems ?? []).map((problem) => ({
      ...problem,
      path: longPath(this.#written, problem.path),
    })),
  );

  constructor(props: () => FormProps) {
    this.#props = props;
  }

  get inherited(): Inherited {
    return this.#props().check?.inherited ?? null;
  }

  /** Whether `path` lies in an entry that changes one of the extended game's. */
  isInherited([section, id]: Path): boolean {
    return byName(inheritedIn(this.inherited, section), String(id)) !== undefined;
  }

  at(path: Path): Data | undefined {
    return dataAt(this.data, path);
  }

  names(path: Path): KnownName[] {
    return [...namesWithin(this.data, path), ...(this.#props().check?.names ?? [])];
  }

  /** The ids that a new entry under `path` cannot have. */
  taken(path: Path): string[] {
    if (path.length > 1) return [...mapOf(this.at(path)).keys()];
    const isName = NAMED_ALIKE.includes(String(path[0]));
    const ids = (isName ? NAMED_ALIKE : path).flatMap((section) => [
      ...mapOf(this.at([section])).keys(),
      ...inheritedIn(this.inherited, section).map(({ id }) => id),
    ]);
    return isName ? withKept(ids) : ids;
  }

  problemsUnder(path: Path): Problem[] {
    return this.#problems.filter((problem) => startsWith(problem.path, path));
  }

  /** Where the forms have a spot of the text. */
  placeOf(path: Path): Path {
    return longPath(this.#written, path);
  }

  problemsAt(path: Path): Problem[] {
    return this.problemsUnder(path).filter((problem) => problem.path.length === path.length);
  }

  /** The entries that repeat what stands here by an alias, and so change with it. */
  sharers(path: Path): string[] {
    if (this.source instanceof Unreadable) return [];
    const labels = [...this.source.aliases.values()]
      .filter(({ anchor }) => anchor.path.length === path.length && startsWith(path, anchor.path))
      .map((alias) => labelOf(String(alias.path[1]), this.at(alias.path.slice(0, 2))));
    return labels.filter((label, at) => labels.indexOf(label) === at);
  }

  set(path: Path, value: unknown): void {
    this.edit({ kind: 'set', path, value: dataOf(value) });
  }

  remove(path: Path): void {
    this.edit({ kind: 'remove', path });
  }

  /** All of them make one change, or none does. */
  edit(...edits: Edit[]): void {
    if (this.#waiting) return void this.#waiting.push(...edits);
    const text = edits.reduce<string | null>((so, edit) => (so === null ? so : editedLonghand(so, edit)), this.#text);
    this.stuck = text === null ? (edits[0]?.path ?? null) : null;
    if (text !== null) this.#send(text);
  }

  #send(text: string): void {
    if (text === this.#text) return;
    this.#text = text;
    this.#props().onchange(text);
  }

  /** A mend's offsets hold only for the text that was checked. */
  get canMend(): boolean {
    return this.#props().check?.text === this.#text;
  }

  mend({ from, to, mend }: Problem): void {
    if (mend) this.#send(this.#text.slice(0, from) + mend.text + this.#text.slice(to));
  }

  /** Whether the entry now has that name. */
  async rename(section: Renamable, from: string, to: string): Promise<boolean> {
    if (this.#waiting) return false;
    const waiting: Edit[] = (this.#waiting = []);
    try {
      await this.#props().onrename(section, from, to);
      await tick();
    } finally {
      this.#waiting = null;
    }
    const isRenamed = this.at([section, from]) === undefined;
    const moved = (path: Path): Path => (isRenamed && startsWith(path, [section, from]) ? path.with(1, to) : path);
    this.edit(...waiting.map((edit) => ({ ...edit, path: moved(edit.path) })));
    return isRenamed;
  }

  showText(path: Path): void {
    const { source } = this;
    const offset = source instanceof Unreadable ? source.offset : offsetOf(source, shortPath(source.data, path).path);
    this.#props().onshowtext(offset);
  }

  focusAction(id: string): void {
    this.#props().onfocusaction(id);
  }
}

export const [useForm, provideForm] = createContext<Form>();
