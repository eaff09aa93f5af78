import { z } from 'zod';
import type { Reference } from '../ruleset.ts';
import type { AppState, CampaignView, HistorySteps, HistoryView, RulesetListing } from '../views/app.ts';
import { app, change, query } from './define.ts';
import { Answer, Id, Name, Nothing, RealDice, Value } from './parts.ts';

const Path = z.string().trim().min(1);
const Paper = z.enum(['A4', 'Letter']);

export const Settings = z.strictObject({
  theme: z.enum(['system', 'dark', 'light']),
  textSize: z.int().min(100).max(200),
  realDice: RealDice,
  paper: Paper,
  toured: z.boolean(),
});

export const appCommands = {
  'app.state': app<AppState>()(() => Nothing),
  /** The games that a new campaign can play. */
  'app.rulesets': app<RulesetListing[]>()(() => Nothing),
  /** Saves a new campaign in the default folder, under a name that is free, and opens it. */
  'app.new': app()(() => z.strictObject({ name: Name, ruleset: z.string(), kit: z.boolean().default(true) })),
  /** Does the same with a fresh copy of the sample. */
  'app.sample': app()(() => Nothing),
  'app.open': app()(() => z.strictObject({ path: Path, readOnly: z.boolean().default(false) })),
  /** Copies a campaign into a folder, under a name that is free, and opens the copy. */
  'app.saveCopy': app<{ path: string }>()(() => z.strictObject({ path: Path, folder: Path })),
  /** Null if the GM cancels. Native hosts only. */
  'app.pickFolder': app<{ folder: string | null }>()(() => Nothing),
  /** Adds an error of the window's to the error log. */
  'app.logError': app()(() => z.strictObject({ details: z.string() })),
  'app.errorLog': app<{ text: string }>()(() => Nothing),
  /** Opens what the GM picks in a file dialog. Native hosts only. */
  'app.pick': app()(() => Nothing),
  'app.close': app()(() => Nothing),
  /** Takes a campaign off the recent list. Its file stays. */
  'app.forget': app()(() => z.strictObject({ path: Path })),
  'app.settings': app()(() => Settings.partial()),
  /** Stops the job that was called with this ticket. */
  'app.cancel': app()(() => z.strictObject({ ticket: Name })),
  /** Writes the window's print layout where the GM picks; null if they cancel. Native hosts only. */
  'app.savePdf': app<{ path: string | null }>()(() => z.strictObject({ name: Name })),
};

export const campaignCommands = {
  'campaign.view': query<CampaignView>()(() => Nothing),
  'campaign.reference': query<Reference>()(() => Nothing),
  'campaign.rename': change()(() => z.strictObject({ name: Name })),
  'campaign.setOption': change()(() => z.strictObject({ id: z.string(), value: Value })),
  'scene.set': change()(() => z.strictObject({ id: z.string(), value: Value })),
};

export const historyCommands = {
  'history.view': query<HistoryView>()(() => Nothing),
  'history.undo': change<{ label: string }>()(() => Nothing, { public: 'Takes back the latest step.' }),
  'history.redo': change<{ label: string }>()(() => Nothing, { public: 'Takes again the step that was last undone.' }),
  'history.steps': query<HistorySteps>()(() => Nothing),
  /** Undoes or redoes until this step is the latest that stands. Null is before the oldest that is kept. */
  'history.goTo': change<{ undone: number; redone: number }>()(() => z.strictObject({ id: Id.nullable() })),
  /** Plays the step that wrote a log line again, or else the latest, with one roll, value or choice replaced. */
  'history.overrule': change()(() => z.strictObject({ key: z.string(), answer: Answer, line: Id.optional() })),
  /** Plays the latest step again, with fresh dice. */
  'history.rollAgain': change()(() => Nothing),
};
