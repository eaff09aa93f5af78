import type { RealDice } from '../asking.ts';
import type { RulesetInfo, Values } from '../ruleset.ts';
import type { CreationWayView } from './characters.ts';

export type Paper = 'A4' | 'Letter';

type Settings = {
  theme: 'system' | 'dark' | 'light';
  /** In per cent. */
  textSize: number;
  realDice: RealDice;
  paper: Paper;
  /** Whether the first-run tour has been seen or skipped. */
  toured: boolean;
};

export type RulesetListing = { id: string; name: string; kind: 'code' | 'file'; summary: string };

export type AppState = {
  /** Whether the host has file dialogs and can write a PDF itself. Without, the window prints through its browser. */
  native: boolean;
  open: { path: string } | null;
  /** Whether the open campaign can only be looked at. */
  readOnly: boolean;
  /** Newest first. `openedAt` is in milliseconds since 1970. */
  recent: { path: string; name: string; openedAt: number; missing: boolean }[];
  /** Where new campaigns are saved. */
  folder: string;
  settings: Settings;
};

export type CampaignView = {
  name: string;
  /** As it is under the present options. */
  ruleset: RulesetInfo;
  /** Why the rules in force cannot be played. Until they are mended or switched, nothing else can be changed. */
  damage: string | null;
  options: Values;
  /** The present scene's values of the ruleset's `sceneFields`. */
  setting: Values;
  creation: CreationWayView[];
};

/** The names of the steps that undo and redo would take. */
export type HistoryView = { undo: string | null; redo: string | null };

/** Newest first, so those that are undone come before those that stand. */
export type HistorySteps = { id: number; label: string; undone: boolean }[];
