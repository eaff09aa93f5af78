import type { Character } from '../../../shared/character.ts';
import type { Choice } from '../../../shared/ruleset.ts';
import { setOwnNumber } from '../../engine/own-numbers.ts';
import type { Play } from '../../engine/play.ts';
import { remembered } from '../../engine/remembered.ts';
import { hasCondition } from '../../engine/scene.ts';
import { numberIn } from '../../engine/values.ts';
import { countdownsOf, dropVoid, lift, type Countdown } from './countdowns.ts';
import type { State } from './turns.ts';

export type Family = 'poison' | 'stone' | 'spell';

/** Something that a hazard leaves, and that a cure can end. */
export type Affliction = Choice & {
  family: Family;
  has(character: Character): boolean;
  end(play: Play<State>, id: number): void;
};

function marked(family: Family, label: string, ...marks: [string, ...string[]]): Affliction {
  return {
    id: marks[0],
    label,
    family,
    has: (character) => marks.some((mark) => hasCondition(character, mark)),
    end(play, id) {
      for (const mark of marks) play.removeCondition(id, mark);
      dropVoid(play, id);
    },
  };
}

function creeping(kind: Countdown, label: string): Affliction {
  return {
    id: kind,
    label,
    family: 'spell',
    has: (character) => countdownsOf(character).includes(kind),
    end: (play, id) => lift(play, id, kind),
  };
}

const AFFLICTIONS: Affliction[] = [
  marked('poison', 'Deadly poison', 'poisoned'),
  marked('poison', 'Numbness', 'numbed'),
  {
    id: 'lingering',
    label: 'Lingering poison',
    family: 'poison',
    has: ({ sheet }) => numberIn(sheet, 'lingering') > 0,
    end: (play, id) => setOwnNumber(play, id, 'lingering', 0),
  },
  marked('stone', 'Paralysis', 'paralysed'),
  marked('stone', 'Stone', 'stone'),
  marked('spell', 'Chill', 'chilled', 'icy', 'frozen'),
  marked('spell', 'Sleep', 'asleep'),
  marked('spell', 'Charm', 'charmed'),
  marked('spell', 'Curse', 'cursed'),
  marked('spell', 'Polymorph', 'polymorphed'),
  creeping('chill', 'Creeping Chill'),
  creeping('sleep', 'Creeping sleep'),
  creeping('charm', 'Creeping charm'),
  creeping('curse', 'Creeping curse'),
  creeping('polymorph', 'Creeping polymorph'),
];

const afflicting = remembered((character: Character) => AFFLICTIONS.filter((one) => one.has(character)));

export function afflictionsOf(character: Character, family?: Family): Affliction[] {
  return afflicting(character).filter((one) => family === undefined || one.family === family);
}

export function asChoices(afflictions: Affliction[]): Choice[] {
  return afflictions.map(({ id, label }) => ({ id, label }));
}

/** Ends them, and tells so on the open line. */
export function cure(play: Play<State>, id: number, afflictions: Affliction[]): void {
  if (afflictions.length === 0) play.ask.step({ kind: 'note', text: 'nothing to cure' });
  for (const affliction of afflictions) {
    affliction.end(play, id);
    play.ask.step({ kind: 'note', text: `${affliction.label} ends` });
    // A gaze that wears down leaves its statue at 0 HP.
    if (affliction.id === 'stone' && !play.fighter(id).tracks.hp) play.setTrack(id, 'hp', 1);
  }
}

/** Asks which, where there are several. */
export function cureOne(play: Play<State>, id: number, afflictions: Affliction[]): void {
  const [first, second] = afflictions;
  if (!first || !second) return cure(play, id, afflictions);
  const label = `What ends for ${play.fighter(id).name}?`;
  const chosen = play.ask.choose(`cure ${id}`, { label, options: asChoices(afflictions), default: first.id });
  cure(
    play,
    id,
    afflictions.filter((one) => one.id === chosen),
  );
}

/** Death and stone put an end to all else. */
export function endEverything(play: Play<State>, id: number): void {
  for (const affliction of afflictionsOf(play.fighter(id))) affliction.end(play, id);
  for (const mark of ['stared', 'averting', 'light']) play.removeCondition(id, mark);
  dropVoid(play, id);
}
