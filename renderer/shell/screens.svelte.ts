import { createContext } from 'svelte';
import type { Cell } from '../../shared/map.ts';
import type { BookKind, Thing } from '../../shared/views/notes.ts';

export const SCREEN_GROUPS = [
  { title: 'Prep', members: ['Map', 'Tables', 'Bestiary', 'Party', 'Notes', 'Print'] },
  { title: 'Workshop', members: ['Rules', 'Odds', 'Playtest'] },
] as const;

export type Screen = 'Run' | (typeof SCREEN_GROUPS)[number]['members'][number];

export type PartyTab = 'characters' | 'company' | 'things' | 'supplies' | 'followers' | 'hearsay' | 'cases' | 'session';

type Read = 'note' | 'session' | 'log';
type Reading = { shown: Read } & Record<Read, number | null>;

const TABS: Record<BookKind, PartyTab> = {
  party: 'company',
  holding: 'things',
  supply: 'supplies',
  rumour: 'hearsay',
  handout: 'hearsay',
  mark: 'hearsay',
  case: 'cases',
};

const isInBooks = (kind: Thing['kind']): kind is BookKind => kind in TABS;

const HOMES: Record<Exclude<Thing['kind'], BookKind>, Screen> = {
  note: 'Notes',
  log: 'Notes',
  session: 'Notes',
  table: 'Tables',
  creature: 'Bestiary',
  npc: 'Bestiary',
  encounter: 'Bestiary',
  character: 'Party',
  map: 'Map',
  cell: 'Map',
};

/** Which screen is up. */
export class Screens {
  current = $state<Screen>('Run');
  /** The table or character that the screen should open on, if whoever sent the GM there had one in mind. */
  focus = $state<number | null>(null);
  /** The ruleset file that is open on the Rules screen. It stays open while the GM tries it elsewhere. */
  editing = $state<{ fileId: number; tab: 'forms' | 'text' } | null>(null);
  /** What is open on the Notes screen. It stays open while the GM follows a link and comes back. */
  readonly reading = $state<Reading>({ shown: 'note', note: null, session: null, log: null });
  /** Where the Map screen should go, until it has. */
  place = $state.raw<{ mapId: number; cell: Cell | null } | null>(null);
  /** Which tab of the Bestiary screen is up, and the prepared encounter that is open there. */
  readonly desk = $state<{ tab: 'creatures' | 'encounters'; chosen: number | null }>({
    tab: 'creatures',
    chosen: null,
  });
  /** Which tab of the Party screen is up, what is open there, and whether it lies open over Run. */
  readonly books = $state<{ tab: PartyTab; chosen: number | null; overRun: boolean }>({
    tab: 'characters',
    chosen: null,
    overRun: false,
  });

  /** What has just been made under a stand-in name, until its editor is up. */
  unnamed: Thing | null = null;

  /** An attachment for what holds a name's box. If the thing is `unnamed`, typing replaces its name, and runs no shortcut. */
  naming(kind: Thing['kind'], id: number): (holder: HTMLElement) => void {
    return (holder) => {
      if (this.unnamed?.kind !== kind || this.unnamed.id !== id) return;
      this.unnamed = null;
      const box = holder.querySelector('input');
      box?.focus();
      box?.select();
    };
  }

  /** Shows a new thing, ready to be named. */
  openUnnamed(thing: Thing): void {
    this.unnamed = thing;
    this.open(thing);
  }

  /** Shows a thing on its own screen. */
  open(thing: Thing): void {
    const { kind, id } = thing;
    if (kind === 'note' || kind === 'session' || kind === 'log')
      Object.assign(this.reading, { shown: kind, [kind]: id });
    if (kind === 'map') this.place = { mapId: id, cell: null };
    if (kind === 'cell') this.place = { mapId: thing.mapId, cell: thing };
    if (isInBooks(kind)) this.openBooks(TABS[kind], id);
    else if (kind === 'encounter') this.openPrepared(id);
    else this.go(HOMES[kind], id);
  }

  /** The choice outlives a deletion, so that undo brings the same one back. */
  openPrepared(id = this.desk.chosen): void {
    this.go('Bestiary');
    Object.assign(this.desk, { tab: 'encounters', chosen: id });
  }

  openBooks(tab: PartyTab, chosen: number | null = null): void {
    const overRun = this.current === 'Run';
    this.go(overRun ? 'Run' : 'Party');
    Object.assign(this.books, { tab, chosen, overRun });
  }

  go(screen: Screen, focus: number | null = null): void {
    this.current = screen;
    this.focus = focus;
    this.books.overRun = false;
  }
}

export const [useScreens, provideScreens] = createContext<Screens>();

/** Keeps one of something for as long as the campaign is open, so that it outlasts a visit to another screen. */
export function keptWithCampaign<Kept>(make: () => Kept): () => Kept {
  const kept = new WeakMap<Screens, Kept>();
  return () => {
    const screens = useScreens();
    const one = kept.get(screens) ?? make();
    kept.set(screens, one);
    return one;
  };
}
