import { readRulesetFile, type Base, type FileReading } from '../../engine/file/index.ts';

export type FileRuleset = NonNullable<FileReading['ruleset']>;
export type Bases = Parameters<typeof readRulesetFile>[1];

/** A reading depends on its text, and on what it was told of the rulesets that it asked for. */
type Kept = { text: string; ids: string; told: Map<string, Base | string | undefined>; reading: FileReading };

const MOST_KEPT = 40;

/** The most lately used first, so that the drafts of an editor never push out the rules in force. */
let kept: Kept[] = [];

function answerOf(bases: Bases, id: string): Base | string | undefined {
  try {
    return bases.named(id);
  } catch (error) {
    return String(error);
  }
}

export function compiled(text: string, bases: Bases): FileReading {
  const ids = bases.ids.join();
  const holds = (entry: Kept): boolean =>
    entry.text === text &&
    // A problem may suggest an id.
    (entry.reading.ruleset !== null || entry.ids === ids) &&
    [...entry.told].every(([id, answer]) => answerOf(bases, id) === answer);

  let entry = kept.find(holds);
  if (!entry) {
    const told: Kept['told'] = new Map();
    const named: Bases['named'] = (id) => {
      told.set(id, answerOf(bases, id));
      return bases.named(id);
    };
    entry = { text, ids, told, reading: readRulesetFile(text, { ids: bases.ids, named }) };
  }
  kept = [entry, ...kept.filter((other) => other !== entry)].slice(0, MOST_KEPT);
  return entry.reading;
}
