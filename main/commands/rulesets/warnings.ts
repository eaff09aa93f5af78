import type { Problem } from '../../../shared/rulefile/findings.ts';
import { campaignIn, type Records, type RulesetFileRow } from '../../campaign/records.ts';
import type { FileReading } from '../../engine/file/index.ts';
import { same } from '../../engine/values.ts';
import { shelfOf } from './in-force.ts';

/** A default is for new campaigns: this one keeps the value that it has. */
function idleDefaults(records: Records, reading: FileReading, file: RulesetFileRow | undefined): Problem[] {
  const { ruleset: inForce, options: held } = campaignIn(records);
  if (!file || !shelfOf(records).chainOf(inForce).includes(file.rulesetId)) return [];
  return reading.newDefaults.flatMap(({ option, path }) => {
    const value = held[option.id];
    if (value === undefined || same(value, option.default)) return [];
    const message = `This campaign keeps its own setting of ${option.label}, whatever the default. Change it under Options, on the Rules screen.`;
    return reading.problemAt(path, message);
  });
}

/** What is allowed, but may not do what was meant. None of it holds a text back. */
export function warningsOf(records: Records, reading: FileReading, file: RulesetFileRow | undefined): Problem[] {
  return [...reading.warnings, ...idleDefaults(records, reading, file)].sort((a, b) => a.from - b.from);
}
