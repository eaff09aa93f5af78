import { renamesBetween, type Rename } from '../../engine/file/index.ts';
import { newIdOf } from '../../engine/refit.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { FileRuleset } from './compiled.ts';

/** The share of a game's names that a copy of it has kept or renamed. */
const KINSHIP = 0.75;

const isFile = (ruleset: Ruleset): ruleset is FileRuleset => 'file' in ruleset;

function shareKept(before: FileRuleset, after: FileRuleset, renames: Rename[]): number {
  const kept = (['fields', 'tracks', 'conditions', 'actions'] as const).flatMap((section) =>
    Object.keys(before.file.merged[section] ?? {}).map((name) =>
      Object.hasOwn(after.file.merged[section] ?? {}, newIdOf(renames, section, name)),
    ),
  );
  return kept.filter(Boolean).length / kept.length;
}

/**
 * What can be told from two texts. A GM may rename things in a copy before switching to it, so a switch has renames
 * too, but only between kin: two games can have fields that are written alike and have nothing to do with each other.
 */
export function evidentRenames(before: Ruleset, after: Ruleset, isSwitch: boolean): Rename[] {
  if (!isFile(before) || !isFile(after)) return [];
  const renames = renamesBetween(before, after);
  return !isSwitch || shareKept(before, after, renames) >= KINSHIP ? renames : [];
}
