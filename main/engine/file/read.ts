import { Refusal } from '../../../shared/failure.ts';
import type { KnownName, Path, Problem } from '../../../shared/rulefile/findings.ts';
import type { RulesetFile } from '../../../shared/rulefile/schema.ts';
import type { Field } from '../../../shared/ruleset.ts';
import type { CodedRuleset, Ruleset } from '../ruleset.ts';
import { compileRuleset } from './compile.ts';
import { keyOf } from './formula/values.ts';
import { nearMisses } from './near-misses.ts';
import { gameOf, knownNames } from './sheet/naming.ts';
import { withId } from './sheet/overlay.ts';
import { Findings } from './text/findings.ts';
import { entriesOf, isGiven, merged, removedIn } from './text/merge.ts';
import { hasShape, isMap, soundPartOf } from './text/shape.ts';
import { Source } from './text/source.ts';

/** `merged` is the file over those that it extends, and `coded` the coded game beneath them all. */
export type FileRuleset = Ruleset & { file: { coded: CodedRuleset | null; merged: RulesetFile } };

export type Base = CodedRuleset | FileRuleset;

/** What a file may extend. `named` may throw a Refusal for one that cannot be. */
export type Bases = { ids: string[]; named(id: string): Base | undefined };

export type Header = { id: string; name: string; summary: string; extends: string | null };

export type FileReading = {
  header: Header | null;
  /** Null where there are problems. */
  ruleset: FileRuleset | null;
  problems: Problem[];
  /** What is allowed, but is likely a slip. */
  warnings: Problem[];
  /** The inherited options to which the file gives a default, and where. */
  newDefaults: { option: Field; path: Path }[];
  names: KnownName[];
  base: Base | null;
  problemAt(path: Path, message: string): Problem;
};

const ID = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;
const LONGEST = { id: 60, name: 100 };
const REMOVABLE = [
  'constants',
  'options',
  'scene',
  'fields',
  'values',
  'tables',
  'tracks',
  'conditions',
  'items',
  'gear',
  'actions',
  'routines',
  'rests',
  'creation',
  'events',
] as const;

function headerOf(data: unknown): Header | null {
  const text = (key: string): string =>
    isMap(data) && ['string', 'number'].includes(typeof data[key]) ? (data[key] as string).toString() : '';
  if (text('id') === '') return null;
  return {
    id: text('id'),
    name: text('name').trim().slice(0, LONGEST.name),
    summary: text('summary'),
    extends: text('extends') || null,
  };
}

/** Of a text that has its header above its first empty line, as the shipped ones do. */
export function headerIn(text: string): Header | null {
  return headerOf(new Source(text.split(/\n\s*\n/, 1).join()).data);
}

function checkHeader({ id, name }: RulesetFile, findings: Findings): void {
  if (!ID.test(id) || id.length > LONGEST.id) {
    const words = id
      .toLowerCase()
      .slice(0, LONGEST.id - 10)
      .match(/[a-z\d]+/g) ?? ['my', 'game'];
    const mend = words.join('-').replace(/^(?=\d)/, 'game-');
    const rule = ID.test(id) ? `has at most ${LONGEST.id} characters` : 'is small letters, digits and hyphens';
    findings.report(['id'], `An id ${rule}, such as ${mend}.`, mend);
  }
  const { length } = String(name).trim();
  if (length === 0 || length > LONGEST.name)
    findings.report(['name'], `The game needs a name, of at most ${LONGEST.name} characters.`);
}

function baseOf(id: string, bases: Bases, findings: Findings): Base | null {
  try {
    const base = bases.named(id);
    if (!base) findings.unknown(['extends'], `There is no ruleset “${id}”.`, id, bases.ids, 'Import it first.');
    return base ?? null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    findings.report(['extends'], error.message);
    return null;
  }
}

/** A `null` must have something to remove, and a coded game can lose only what its rules do not rest on. */
function checkRemovals(
  file: RulesetFile,
  below: RulesetFile | null,
  coded: CodedRuleset | null,
  findings: Findings,
): void {
  const ids = (entries: { id: string }[] = []): string[] => entries.map(({ id }) => id);
  const { info, actions, creation } = coded ?? {};
  const spare: Record<string, string[]> = {
    gear: info?.gear.map(({ name }) => name) ?? [],
    actions: ids(actions),
    rests: ids(actions),
    creation: ids(creation),
  };
  const needed: Record<string, string[]> = {
    constants: ids(info?.options),
    options: ids(info?.options),
    scene: ids(info?.sceneFields),
    fields: ids(info?.fields),
    tracks: ids(info?.tracks),
    conditions: ids(info?.conditions),
    items: ids(info?.itemKinds),
  };
  for (const section of REMOVABLE) {
    findings.removals.push(...removedIn(file[section]).map((name) => [section, name]));
    const inherited = Object.keys(below?.[section] ?? {});
    for (const name of removedIn(file[section]).filter((one) => !inherited.includes(one))) {
      const spot = { path: [section, name], key: true };
      const has = (names: string[] = []): boolean => names.some((other) => keyOf(other) === keyOf(name));
      if (has(needed[section]))
        findings.report(spot, `The rules of ${info?.name} rest on “${name}”, so it cannot be removed.`);
      else if (!has(spare[section]))
        findings.unknown(
          spot,
          `“${name}” has nothing under it, and there is none to remove.`,
          name,
          [...inherited, ...(spare[section] ?? []), ...(needed[section] ?? [])],
          'Fill it in.',
        );
    }
  }
}

/** The findings hold more than the problems: renaming needs every mention. */
export function readWithFindings(text: string, bases: Bases): { reading: FileReading; findings: Findings } {
  const findings = new Findings(new Source(text));
  const { data, slips } = findings.source;
  const { problems } = findings;
  const problemAt = (path: Path, message: string): Problem => findings.problemAt(path, message);
  const reading: FileReading = {
    header: headerOf(data),
    ruleset: null,
    problems,
    warnings: [],
    newDefaults: [],
    names: [],
    base: null,
    problemAt,
  };
  if (slips.length > 0) return { reading, findings };

  const isSound = hasShape(data, findings);
  const misshapen = problems.length;
  const own = isSound ? data : soundPartOf(data, problems);
  if (!own) return { reading, findings };
  checkHeader(own, findings);
  const base = isGiven(own.extends) ? baseOf(own.extends, bases, findings) : null;
  if (isGiven(own.extends) && !base) return { reading, findings };

  const below = base && 'file' in base ? base.file : null;
  const coded = below ? below.coded : (base as CodedRuleset | null);
  findings.inheritsFrom = base?.info.name ?? null;
  checkRemovals(own, below?.merged ?? null, coded, findings);
  const file = below ? merged(below.merged, own) : own;
  try {
    const game = gameOf(file, coded, findings);
    const ruleset = compileRuleset(game, base?.info.options ?? []);
    Object.assign(reading, {
      base,
      names: knownNames(game),
      warnings: base ? nearMisses(own, below?.merged ?? null, game) : [],
      newDefaults: entriesOf(own.options).flatMap(([name, written]) => {
        const option = withId(base?.info.options ?? [], name) && withId(ruleset.info.options, name);
        return option && isGiven(written.default) ? { option, path: ['options', name, 'default'] } : [];
      }),
      ruleset: problems.length > 0 ? null : { ...ruleset, file: { coded, merged: file } },
    });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    findings.report([], 'These formulas rest on one another too deep to be worked out. Shorten them.');
  }
  // What was left out as misshapen is read only for its names, since its absence would be reported again and again.
  if (!isSound) problems.splice(misshapen);
  reading.warnings = reading.warnings.filter(({ from }) => !problems.some((problem) => problem.from === from));
  problems.sort((a, b) => a.from - b.from);
  return { reading, findings };
}

/** Never throws for what is in the text. */
export function readRulesetFile(text: string, bases: Bases): FileReading {
  return readWithFindings(text, bases).reading;
}
