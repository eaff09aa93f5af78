/** What reading a ruleset file finds, for the editor. */

/** The keys and indexes that lead to a spot in the file. */
export type Path = (string | number)[];

/** A mistake. `line` counts from 1, and `from` and `to` are offsets into the text. */
export type Problem = {
  message: string;
  path: Path;
  line: number;
  from: number;
  to: number;
  /** The likely mend, where it can be made for the GM: `text` takes the place of what is marked. */
  mend?: { label: string; text: string };
};

export type NameKind =
  | 'field'
  | 'value'
  | 'track'
  | 'condition'
  | 'item'
  | 'constant'
  | 'option'
  | 'scene'
  | 'built-in'
  | 'table'
  | 'function'
  | 'routine';

/** Something that a formula or a step can name. `members` are what may follow it after a dot. */
export type KnownName = { name: string; kind: NameKind; label: string; members: string[] };

/** The sections whose entries can be renamed, with every mention of them. */
export const RENAMABLE = ['fields', 'values', 'tracks', 'conditions', 'actions'] as const;
export type Renamable = (typeof RENAMABLE)[number];
