import { z } from 'zod';
import { KIT_CASES } from './cases.ts';
import { Field, Formula, Input, key, named, Value, Whole, Word, Words } from './parts.ts';
import { Steps } from './steps.ts';
import { Upkeep } from './upkeep.ts';

/** The format of ruleset files that this version writes, and the newest that it reads. */
export const RULESET_FORMAT = 1;

/** In characters. */
export const LONGEST_RULESET = 500_000;

const label = key(Words, 'Its name on the screen. Made from its id, if left out.');
const text = key(Words, 'A line about it.');
const changes = key(named(Formula), 'What it adds to fields, values and maximums (hp.max), by name.');

const Derived = z.strictObject({
  label,
  formula: key(Formula, 'How it is worked out.'),
  signed: key(z.boolean(), 'Shows a plus sign before it.'),
  glance: key(z.boolean(), 'Shows it on a fight’s roster too.'),
  shown: key(Formula, 'It stands on the sheet only while this holds.'),
});

const Track = z.strictObject({
  label,
  short: key(Words, 'A few letters for the roster and the log.'),
  max: key(Formula, 'Its maximum. At 0 the track does not concern that character.'),
  rising: key(z.boolean(), 'Starts at 0, and is the worse the higher it is.'),
  refresh: key(z.enum(['scene', 'session', 'day']), 'When it starts afresh.'),
  glance: key(z.boolean(), 'Shows it on a fight’s roster, as the first track is.'),
});

const Condition = z.strictObject({
  label,
  text,
  changes,
  lasts: key(Words, '3 rounds, 1 hour, the fight, until next turn, or until end of turn. For good, if left out.'),
  out: key(z.boolean(), 'Whoever has it cannot act.'),
  each_turn: key(Steps, 'Steps at the start of each of the holder’s turns.'),
});

const ItemKind = z.strictObject({
  label,
  fields: key(named(Field), 'What each such item has.'),
  equipped: key(Words, 'The word for one in use, such as worn.'),
  several: key(z.boolean(), 'More than one can be in use at once.'),
  changes,
});

const Gear = z.object({ kind: key(Word, 'Its kind of item. The other keys are that kind’s fields.') }).catchall(Value);

const ACTION = {
  label,
  text,
  group: key(Words, 'Puts it in the menu of rarer actions, under this heading.'),
  if: key(Formula, 'Only those of whom this holds have it.'),
  first: key(z.boolean(), 'Offers it before the others.'),
  requires: key(named(Formula), 'Sentences that refuse it, each with what must hold for it not to.'),
  inputs: key(named(Input), 'What the GM fills in beforehand.'),
  time: key(Words, 'What it takes outside a fight: 1 part, 10 minutes, until morning.'),
  modifier: key(z.boolean(), 'false leaves out the GM’s modifier to its first roll.'),
  do: key(Steps, 'What it does.'),
};

const Action = z.strictObject({
  ...ACTION,
  when: key(
    z.array(z.enum(['turn', 'free', 'outside'])),
    'turn: takes the actor’s turn (the default). free: at any moment of a fight. outside: with no fight.',
  ),
  target: key(z.enum(['foe', 'ally', 'other', 'anyone']), 'Whom it is aimed at.'),
  target_if: key(Formula, 'Which of those. By default, any ally, and others while they can act.'),
  several: key(z.boolean(), 'It takes any number of targets, as @targets.'),
  spend: key(named(Formula), 'What it costs, by track.'),
  cost: key(Words, 'Its cost in words. Made from spend, if left out.'),
  learned: key(Word, 'A picks field, such as spells. It becomes a choice there, and only those who tick it have it.'),
  per_turn: key(Formula, 'How often it can be taken in one turn.'),
  tactic: key(z.enum(['attack', 'heal', 'defend', 'pass', 'other']), 'What a simulated fighter takes it for.'),
});

const Routine = z.strictObject({
  takes: key(named(Formula), 'The values that it can be handed, each with its default.'),
  do: key(Steps, 'What it does.'),
});

const Order = z.strictObject({
  if: key(Formula, 'The first order whose test of the options holds is used.'),
  by: key(z.enum(['roll', 'side', 'value', 'hand']), 'What sets the order.'),
  roll: key(Formula, 'What each fighter or side rolls. The highest goes first.'),
  value: key(z.union([Formula, z.array(Formula)]), 'Highest first. Later ones, and any beside a roll, break ties.'),
  every: key(z.enum(['round', 'fight']), 'How often it is rolled. Each round, if left out.'),
  shared: key(Formula, 'While this holds, copies of one creature share a roll.'),
});

const Turns = z.strictObject({
  round: key(Words, 'How long a round is. 10 seconds, if left out.'),
  order: key(z.union([Order, z.array(Order)]), 'The order of play, or several for the options to pick from.'),
});

const Hooks = z.strictObject({
  join: key(Steps, 'For each who enters a fight.'),
  leave: key(Steps, 'For each individual who leaves one.'),
  round_start: key(Steps, 'For each fighter, as a round begins.'),
  round_end: key(Steps, 'For each fighter, as a round ends.'),
  turn_start: key(Steps, 'As a fighter’s turn begins, even if they cannot act.'),
  turn_end: key(Steps, 'As a fighter’s turn ends.'),
  fall: key(Steps, 'For someone who has just been put out of action.'),
  edit: key(Steps, 'For someone whom the GM has changed by hand.'),
  new_scene: key(Steps, 'For everyone, as a scene begins.'),
  new_session: key(Steps, 'For everyone, as a session begins.'),
  new_day: key(Steps, 'For everyone, as a day begins.'),
});

const Day = z.strictObject({
  if: key(Formula, 'The first day whose test of the options holds is used.'),
  starts: key(Word, 'When its first part begins. 06:00, if left out.'),
  parts: key(z.union([z.array(Words), z.record(Word, Words)]), 'Names of equal parts, or each name with its length.'),
});

const Event = z.strictObject({
  label,
  if: key(Formula, 'It runs only while this holds of the options.'),
  every: key(Words, 'How often it comes: 6 parts, 2 hours, 7 days.'),
  at: key(Words, 'The part of each day at whose start it comes.'),
  secret: key(z.boolean(), 'Keeps it from the players.'),
  do: key(Steps, 'What happens. It has no actor: use each: party.'),
});

const Way = z.strictObject({
  label,
  text,
  inputs: ACTION.inputs,
  rolls: key(z.boolean(), 'false leaves the fields’ rolls unmade.'),
  do: key(Steps, 'Steps after the rolls.'),
});

const Carried = z.union([
  Words,
  z.object({ name: Words, kind: Word.optional(), count: Whole.optional() }).catchall(Value),
]);

const Member = z.strictObject({
  look: key(Words, 'What the players see, to read aloud.'),
  notes: key(Words, 'For the GM.'),
  sheet: key(z.record(Word, Value), 'Its fields, where they differ from the defaults.'),
  carries: key(z.array(Carried), 'Gear by name, or items of its own.'),
  tracks: key(z.record(Word, Whole), 'Values for tracks that have no maximum.'),
});

const Row = z.union([
  Words,
  z.strictObject({ text: Words, brings: key(z.record(Word, Words), 'Counts by creature.') }),
]);

const Kit = z.strictObject({
  party: key(named(Member), 'Player characters, by name.'),
  npcs: key(named(Member), 'Named NPCs.'),
  bestiary: key(named(Member), 'Creatures.'),
  tables: key(
    named(z.strictObject({ dice: Words, rows: z.array(Row) })),
    'Tables by name, with a row for each total. The first is for encounters.',
  ),
  ...KIT_CASES,
});

const Grid = z.strictObject({ head: z.array(Words), rows: z.array(z.array(Words)), ruling: z.boolean().optional() });
const Passage = z.union([Words, z.strictObject({ ruling: Words }), z.strictObject({ option: Words }), Grid]);

export const RulesetFile = z
  .strictObject({
    format: z.literal(RULESET_FORMAT).describe('The version of the file format.'),
    id: Word.describe('A short name for scripts and for other files: small letters, digits and hyphens.'),
    name: Words.describe('The game’s name.'),
    summary: key(Words, 'The game in one line.'),
    credit: key(Words, 'Who made it.'),
    extends: key(Word, 'The id of the ruleset that this one adds to.'),
    constants: key(named(z.union([Whole, Word, z.boolean()])), 'Fixed values, which an extending file can replace.'),
    options: key(named(Field), 'What the GM sets for the campaign.'),
    scene: key(named(Field), 'What the GM sets for one scene.'),
    fields: key(named(Field), 'What a sheet holds.'),
    groups: key(named(Formula), 'Headings of fields, each with whom it concerns, such as not @pc.'),
    values: key(named(z.union([Formula, Derived])), 'What is worked out from the sheet.'),
    tables: key(named(z.record(Word, z.union([Whole, Word]))), 'Look-up tables, from ranges or words to values.'),
    tracks: key(named(Track), 'Numbers that go up and down in play.'),
    title: key(Words, 'Text under a character’s name, such as Level @level.'),
    out: key(named(Formula), 'Words for someone who cannot act, each with when it holds.'),
    conditions: key(named(z.union([Words, Condition])), 'States that come and go.'),
    items: key(named(ItemKind), 'Kinds of item.'),
    gear: key(named(Gear), 'Ready items, by name.'),
    turns: key(Turns, 'Rounds and the order of play.'),
    actions: key(named(Action), 'What a character can do.'),
    routines: key(named(Routine), 'Steps that several actions share. hurt and heal replace the game’s own.'),
    on: key(Hooks, 'Steps that run by themselves.'),
    rests: key(named(z.strictObject(ACTION)), 'Ways to rest. The steps are taken for each of the party.'),
    advancement: key(z.strictObject(ACTION), 'How a character advances.'),
    creation: key(named(Way), 'Ways to make a character. The first also serves random ones.'),
    day: key(z.union([Day, z.array(Day)]), 'The parts of the day, or several for the options to pick from.'),
    events: key(named(Event), 'What the clock sets off.'),
    upkeep: key(Upkeep, 'Money, load, the use of things, awards and morale.'),
    kit: key(Kit, 'What a new campaign starts with.'),
    reference: key(named(z.array(Passage)), 'The rules as text: passages under titles.'),
  })
  .meta({ title: 'Sixwatch ruleset' });

export type RulesetFile = z.infer<typeof RulesetFile>;

/** One entry of a section, such as an action. */
export type EntryOf<Section extends keyof RulesetFile> =
  NonNullable<RulesetFile[Section]> extends Record<string, infer Entry> ? NonNullable<Entry> : never;

export function rulesetJsonSchema(): object {
  return z.toJSONSchema(RulesetFile, { io: 'input' });
}
