import { z } from 'zod';
import { RENAMABLE } from '../rulefile/findings.ts';
import type { RulesetCheck, RulesetsView, Trial } from '../views/rulesets.ts';
import { change, query } from './define.ts';
import { Id, Name, Nothing, Upload, Values } from './parts.ts';

/** Past the limit of a ruleset file, so that too long a text is a mistake in it and not a refusal to keep it. */
const Text = z.string().max(2_000_000);

export const rulesetCommands = {
  'ruleset.list': query<RulesetsView>()(() => Nothing),
  /** The text of one of the campaign's files, or of a shipped one. Null for a coded game, or once it is deleted. */
  'ruleset.text': query<string | null>()(() => z.union([z.strictObject({ fileId: Id }), z.strictObject({ id: Name })])),
  /** `fileId` is the file that the text is a version of. */
  'ruleset.check': query<RulesetCheck>()(() => z.strictObject({ fileId: Id.optional(), text: Text })),
  /** Null while the text has mistakes. It never touches the campaign, nor its dice. */
  'ruleset.trial': query<Trial | null>()(() =>
    z.strictObject({
      fileId: Id.optional(),
      text: Text,
      /** `cast` rolls the samples, and `dice` the action. */
      seeds: z.strictObject({ cast: z.int(), dice: z.int() }),
      /** Values that replace those rolled, for the actor and for the other. */
      sheets: z.array(Values).max(2).default([]),
      /** Starts each track that has a maximum at half, so that healing has something to show. */
      worn: z.boolean().default(false),
      move: z.strictObject({ action: z.string(), target: Id.optional(), inputs: Values.default({}) }).optional(),
    }),
  ),
  'ruleset.add': change<{ fileId: number }>()(() =>
    z.union([
      z.strictObject({ from: z.literal('blank'), name: Name }),
      z.strictObject({ from: z.enum(['copy', 'extension']), of: Name, name: Name }),
      z.strictObject({ from: z.literal('file'), file: Upload }),
    ]),
  ),
  /** Keeps the text whatever it holds. If it has no mistakes, it also becomes the version that plays. */
  'ruleset.save': change()(() => z.strictObject({ fileId: Id, text: Text })),
  /** Renames an entry with every mention of it, and carries along what characters hold under it. */
  'ruleset.rename': change()(() => z.strictObject({ fileId: Id, section: z.enum(RENAMABLE), from: Name, to: Name })),
  'ruleset.delete': change()(() => z.strictObject({ fileId: Id })),
  /** Switches the campaign to a shipped ruleset, or to one of its own. */
  'ruleset.use': change()(() => z.strictObject({ id: Name })),
  /** Adds the creatures and tables of the starter kit in force that the campaign lacks, and the party if it has none. */
  'ruleset.addKit': change()(() => Nothing),
};
