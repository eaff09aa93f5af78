import { z } from 'zod';

/**
 * The shapes that several sections of a ruleset file share. Every key is optional, since a file that extends another
 * gives only what it changes: what an entry must have is checked once the two are merged.
 */

const LONGEST_FORMULA = 2000;

const LARGEST = 1_000_000;

export const Whole = z.int().min(-LARGEST).max(LARGEST);
export const Words = z.union([z.string().max(10_000), z.number()]).meta({ id: 'words' });
export const Formula = z.union([z.string().max(LONGEST_FORMULA), z.number(), z.boolean()]).meta({ id: 'formula' });
export const Word = z.string().max(200);

export type Words = z.infer<typeof Words>;
export type Formula = z.infer<typeof Formula>;

/** An optional key. `null` takes away what the extended file gave it. */
export function key<Shape extends z.ZodType>(shape: Shape, help: string): z.ZodOptional<z.ZodNullable<Shape>> {
  return shape.nullable().optional().describe(help);
}

/** Entries by name. `null` removes one that the extended ruleset has. */
export function named<Entry extends z.ZodType>(entry: Entry): z.ZodRecord<z.ZodString, z.ZodNullable<Entry>> {
  return z.record(Word, entry.nullable());
}

const Plain = z.union([z.string().max(10_000), z.number(), z.boolean(), z.array(Words)]);
export const Value = z.union([Plain, z.array(z.record(Word, Plain))]).meta({ id: 'value' });
export type Value = z.infer<typeof Value>;

const Choice = z.union([
  Words,
  z.strictObject({ label: key(Words, 'Its name on the screen.'), text: key(Words, 'A line about it.') }),
]);

const COLUMN = {
  label: key(Words, 'Its name on the screen. Made from its id, if left out.'),
  kind: key(
    z.enum(['number', 'text', 'dice', 'flag', 'choice', 'picks', 'list']),
    'What it holds. Told from its choices, columns or default, if left out.',
  ),
  default: key(Value, 'What it holds at first.'),
  min: key(Whole, 'The least that a number may be.'),
  max: key(Whole, 'The most that a number may be.'),
  choices: key(z.union([z.array(Words), named(Choice)]), 'What a choice or picks can hold: a list, or labels by id.'),
  hint: key(Words, 'A line of help.'),
  imports: key(
    z.union([Word, z.array(Word)]),
    'What a stat block calls it, such as AC, where its name and label do not say. [] takes nothing.',
  ),
  shown: key(
    z.enum(['always', 'editing', 'gm', 'never']),
    'editing: not printed. gm: a secret. never: the rules’ own memory.',
  ),
};

const Column = z.strictObject(COLUMN).meta({ id: 'column' });

export const Field = z
  .strictObject({
    ...COLUMN,
    group: key(Words, 'The heading that it stands under.'),
    columns: key(named(Column), 'What each row of a list holds.'),
    noun: key(Words, 'The word for one row of a list.'),
    meters: key(z.boolean(), 'Draws each row of a list as a track, from its columns name, value and max.'),
    roll: key(Formula, 'How a new character rolls it.'),
    if: key(Formula, 'It is there only while this holds. A sheet’s field may test options and constants only.'),
    boxes: key(z.boolean(), 'Draws a number as boxes to cross off, up to its max.'),
    harm: key(
      z.boolean(),
      'On a sheet, it holds wounds or the like: a duplicate and a fresh fighter have its default.',
    ),
    tag: key(Words, 'Text beside the name in a fight: once for each row of a list, which is @it.'),
  })
  .meta({ id: 'field' });

export const Input = z
  .strictObject({
    ...COLUMN,
    start: key(Formula, 'Works out its default from the actor’s sheet.'),
    from: key(Formula, 'Items or rows to pick one of, such as carried("weapon").'),
    or: key(Words, 'With from: the label for picking none, such as Unarmed.'),
    if: key(Formula, 'It is asked only while this holds.'),
  })
  .meta({ id: 'input' });

export type Field = z.infer<typeof Field>;
export type Input = z.infer<typeof Input>;
