import { DAY, HOUR, TURN } from '../../shared/calendar.ts';
import type { InputOf } from '../../shared/commands/index.ts';
import type { Backend } from '../backend/backend.svelte.ts';
import type { Importing } from '../import/importing.svelte.ts';
import type { OfferedCommand } from '../keys/registry.svelte.ts';
import { PARTY_PAGES } from '../party/pages.ts';
import { SCREEN_GROUPS, type PartyTab, type Screen, type Screens } from '../shell/screens.svelte.ts';
import { TEXT_SIZES } from '../shell/text-sizes.ts';
import { addBlankTable } from '../tables/blank.ts';
import { saveFile } from '../ui/download.ts';

/** The dialogs that the palette can open over any screen. */
export type Form = 'pc' | 'npc' | 'template' | 'map' | 'campaign' | 'backups';

type Means = { backend: Backend; screens: Screens; importing: Importing; show: (form: Form) => void };
type Line = [label: string, run: () => unknown, also?: string];

const grouped = (group: string, lines: Line[]): OfferedCommand[] =>
  lines.map(([label, run, also]) => ({ group, label, run, also }));

const SCREEN_WORDS: Record<Screen, string> = {
  Run: 'play fight combat travel',
  Map: 'hex paint terrain editor',
  Tables: 'random',
  Bestiary: 'creatures monsters NPCs',
  Party: 'characters players sheets',
  Notes: 'journal wiki',
  Print: 'PDF paper',
  Rules: 'reference options rulesets house game',
  Odds: 'chances probability',
  Playtest: 'lab simulate balance',
};

const PAGE_WORDS: Record<PartyTab, string> = {
  characters: 'sheets players',
  company: 'present absent split marching',
  things: 'inventory gear items coins money purse buy sell',
  supplies: 'treasure rations torches light',
  followers: 'hire hirelings retainers wages morale',
  hearsay: 'rumors',
  cases: 'clues mystery',
  session: 'recap awards',
};

function places({ screens }: Means): OfferedCommand[] {
  const all: Screen[] = ['Run', ...SCREEN_GROUPS.flatMap(({ members }) => members)];
  function pastSessions(): void {
    screens.reading.shown = 'session';
    screens.go('Notes');
  }
  return grouped('Go to', [
    ...all.map((screen): Line => [screen, () => screens.go(screen), `open screen ${SCREEN_WORDS[screen]}`]),
    ...PARTY_PAGES.map(({ id, label }): Line => [label, () => screens.openBooks(id), `open ${PAGE_WORDS[id]}`]),
    ['Prepared encounters', () => screens.openPrepared(), 'open'],
    ['Past sessions', pastSessions, 'open log recap'],
  ]);
}

function makings({ backend, screens, importing, show }: Means): OfferedCommand[] {
  async function opening(
    kind: 'note' | 'npc' | 'encounter',
    making: Promise<{ id: number } | undefined>,
  ): Promise<void> {
    const made = await making;
    // An NPC comes with a name.
    if (made) screens[kind === 'npc' ? 'open' : 'openUnnamed']({ kind, id: made.id });
  }
  async function newTable(): Promise<void> {
    const id = await addBlankTable(backend);
    if (id !== undefined) screens.openUnnamed({ kind: 'table', id });
  }
  function newMap(): void {
    screens.go('Map');
    show('map');
  }
  return grouped('Make', [
    ['New note', () => opening('note', backend.run('note.add', {})), 'add create write'],
    ['New character', () => show('pc'), 'add create player PC'],
    ['New NPC', () => show('npc'), 'add create'],
    ['Random NPC', () => opening('npc', backend.run('npc.create', {})), 'new roll generate name'],
    ['New creature', () => show('template'), 'add create monster'],
    ['New table', newTable, 'add create'],
    ['New map', newMap, 'add create dungeon'],
    ['New prepared encounter', () => opening('encounter', backend.run('prepared.add', {})), 'add create'],
    ['Import files…', () => importing.choose(), 'map picture'],
    ['Paste tables…', () => importing.show({ kind: 'tables', files: [] }), 'import'],
    ['Paste creatures…', () => importing.show({ kind: 'creatures', files: [] }), 'import monsters stat block'],
  ]);
}

function times({ backend, screens }: Means): OfferedCommand[] {
  const jump = (to: InputOf<'clock.jump'>['to']) => (): unknown => backend.run('clock.jump', { to, stop: true });
  return grouped('Time', [
    ['Let a turn pass', jump({ seconds: TURN }), 'wait 10 ten minutes'],
    ['Let an hour pass', jump({ seconds: HOUR }), 'wait'],
    ['Let a day pass', jump({ seconds: DAY }), 'wait'],
    ['Wait until dusk', jump('dusk'), 'evening sunset night'],
    ['Wait until dawn', jump('dawn'), 'morning sunrise'],
    ['Wait for the next event', jump('event')],
    ['Begin a new scene', () => backend.run('scene.start', {}), 'start'],
    ['End the session…', () => screens.openBooks('session'), 'finish awards XP experience recap'],
  ]);
}

function housekeeping({ backend, show }: Means): OfferedCommand[] {
  const set = (settings: InputOf<'app.settings'>) => (): unknown => backend.run('app.settings', settings);
  const save = (what: InputOf<'export.file'>['what']) => (): unknown =>
    saveFile(backend, backend.read('export.file', { what }));
  return [
    ...grouped('Settings', [
      ['Dark theme', set({ theme: 'dark' }), 'mode look'],
      ['Light theme', set({ theme: 'light' }), 'mode look'],
      ['The system’s theme', set({ theme: 'system' }), 'mode look'],
      ...TEXT_SIZES.map((textSize): Line => [
        `Text size ${textSize}%`,
        set({ textSize }),
        'font zoom larger bigger smaller',
      ]),
      ['Real dice for the players', set({ realDice: 'players' }), 'physical'],
      ['Real dice for everyone', set({ realDice: 'all' }), 'physical'],
      ['Real dice for nobody', set({ realDice: 'none' }), 'app rolls'],
    ]),
    ...grouped('Campaign', [
      ['Export everything as Markdown', save('vault'), 'Obsidian vault'],
      ['Export the tables as CSV', save('tables')],
      ['Export the bestiary as CSV', save('creatures')],
      ['Backups', () => show('backups'), 'restore recover back up'],
      ['New campaign', () => show('campaign'), 'create'],
      ['Close the campaign', () => backend.run('app.close', {}), 'switch open another'],
    ]),
  ];
}

/** What can be done from any screen. Whatever is on screen offers its own commands beside these. */
export function standingCommands(means: Means): OfferedCommand[] {
  return [places, times, makings, housekeeping].flatMap((part) => part(means));
}
