import Dices from '@lucide/svelte/icons/dices';
import Gavel from '@lucide/svelte/icons/gavel';
import Scale from '@lucide/svelte/icons/scale';
import UserPlus from '@lucide/svelte/icons/user-plus';
import type { Deed, FoundRule, FoundRuling, FoundThing, PaletteView } from '../../shared/views/palette.ts';
import { numeral } from '../../shared/words.ts';
import type { Backend } from '../backend/backend.svelte.ts';
import { KINDS } from '../notes/kinds.ts';
import { noting } from '../rulings/noting.svelte.ts';
import type { Screens } from '../shell/screens.svelte.ts';
import { rankOf, RANKS, type Entry, type Verb } from './entries.ts';

export type Means = { backend: Backend; screens: Screens; read: (rule: FoundRule) => void };

function verbOf(deed: Deed, { backend, screens }: Means): Verb {
  const thenRun = async (change: Promise<unknown>): Promise<void> => {
    if ((await change) !== undefined) screens.go('Run');
  };
  switch (deed.kind) {
    case 'roll':
      return {
        label: 'Roll on it',
        async run() {
          const drawn = await backend.run('table.draw', { id: deed.tableId });
          if (!drawn) return;
          backend.notice = { tone: 'news', text: drawn.text };
          // Run has the log. Anywhere else, the result would be gone with its notice.
          if (screens.current !== 'Run') screens.open({ kind: 'table', id: deed.tableId });
        },
      };
    case 'bring': {
      const { creatureId, name, count } = deed;
      return {
        label: count !== '1' ? `Bring ${count} into a fight` : 'Bring into a fight',
        run: () =>
          thenRun(
            creatureId !== null && /^\d+$/.test(count)
              ? backend.run('fight.bringIn', { joining: [{ creatureId, name, count: Number(count) }] })
              : backend.run('roster.join', { text: count === '1' ? name : `${count} ${name}` }),
          ),
      };
    }
    case 'travel':
      return { label: 'Travel there', run: () => thenRun(backend.run('travel.journey', { to: deed.to })) };
    case 'meet':
      return {
        label: 'Meet it now',
        run: () => thenRun(backend.run('prepared.start', { id: deed.preparedId, as: 'meeting' })),
      };
  }
}

function thingEntry({ thing, name, where, snippet, deed, asked }: FoundThing, typed: string, means: Means): Entry {
  const { word, icon } = KINDS[thing.kind];
  const open = { label: 'Open', run: (): void => means.screens.open(thing) };
  const verb = deed && verbOf(deed, means);
  // A cell's name is its number and then its label, and either is the whole of a name.
  const names = thing.kind === 'cell' ? [name, ...name.split(/ (.*)/)] : [name];
  return {
    icon,
    name,
    aside: where ? `${word} · ${where}` : word,
    snippet,
    verbs: !verb ? [open] : asked ? [verb, open] : [open, verb],
    rank: asked
      ? RANKS.asked
      : thing.kind === 'log'
        ? RANKS.none
        : Math.max(RANKS.mentioned, ...names.map((one) => rankOf(typed, one))),
  };
}

function diceEntry({ text, reading }: NonNullable<PaletteView['dice']>, { backend }: Means): Entry {
  async function run(): Promise<void> {
    const rolled = await backend.run('dice.roll', { dice: text });
    if (rolled) backend.notice = { tone: 'news', text: `${text} = ${numeral(rolled.total)}` };
  }
  const snippet = [{ text: reading, marked: false }];
  return { icon: Dices, name: text, aside: 'Dice', snippet, verbs: [{ label: 'Roll', run }], rank: RANKS.asked };
}

function strangerEntry(deed: NonNullable<PaletteView['strangers']>, means: Means): Entry {
  return {
    icon: UserPlus,
    name: deed.name,
    aside: 'Only a name',
    snippet: [{ text: 'Not in the bestiary, so with a plain sheet', marked: false }],
    verbs: [verbOf(deed, means)],
    rank: RANKS.synonym,
  };
}

function ruleEntry(rule: FoundRule, typed: string, { read }: Means): Entry {
  return {
    icon: Scale,
    name: rule.title,
    aside: 'Rule',
    snippet: rule.snippet,
    verbs: [{ label: 'Read', run: () => read(rule) }],
    rank: Math.max(RANKS.mentioned, rankOf(typed, rule.title)),
  };
}

function rulingEntry({ about, snippet }: FoundRuling): Entry {
  const verb = { label: 'List the rulings', run: (): void => void (noting.listing = true) };
  return { icon: Gavel, name: about, aside: 'Your ruling', snippet, verbs: [verb], rank: RANKS.mentioned };
}

export function foundEntries(view: PaletteView, typed: string, means: Means): Entry[] {
  const { dice, diceProblem, things, strangers, rules, rulings } = view;
  const entries = [
    ...(dice ? [diceEntry(dice, means)] : []),
    ...rulings.map(rulingEntry),
    // Of all that only mentions the words, the best rule is the likeliest to be wanted in mid-play.
    ...rules.slice(0, 1).map((rule) => ruleEntry(rule, typed, means)),
    ...things.map((thing) => thingEntry(thing, typed, means)),
    ...(strangers ? [strangerEntry(strangers, means)] : []),
    ...rules.slice(1).map((rule) => ruleEntry(rule, typed, means)),
  ];
  // Enter on mistyped dice must not open a note that happens to hold the same numbers.
  return diceProblem ? entries.filter(({ rank }) => rank >= RANKS.opening) : entries;
}
