import { z } from 'zod';
import type { Path } from '../../../../shared/rulefile/findings.ts';
import { RULESET_FORMAT, RulesetFile } from '../../../../shared/rulefile/schema.ts';
import { listed } from '../../../../shared/words.ts';
import type { Findings } from './findings.ts';

type Issue = z.core.$ZodIssue;

const EXPECTED: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, with a dash before each item',
  object: 'keys with values, indented under it',
  record: 'names with values, indented under it',
};

const NEEDED: Record<string, string> = {
  format: `format: ${RULESET_FORMAT}`,
  id: 'id: my-game',
  name: 'name: My game',
};

const LISTS_OF_WORDS = ['when', 'choices', 'words', 'parts'];

/** The key that a lone number under a name most likely stands for. */
const LONE_NUMBER = new Map(
  Object.entries({
    fields: 'default',
    options: 'default',
    scene: 'default',
    inputs: 'default',
    columns: 'default',
    tracks: 'max',
  }),
);

/** What game books call the things that a file has other words for. */
const OTHER_WORDS = new Map(
  Object.entries({
    fields: ['stats', 'attributes', 'abilities', 'skills'],
    actions: ['moves', 'attacks', 'spells'],
    gear: ['weapons', 'equipment'],
    hurt: ['damage', 'harm'],
    text: ['description'],
    label: ['name', 'title'],
    do: ['steps', 'effects'],
    success: ['hit'],
    failure: ['miss', 'fail'],
  }).flatMap(([key, words]) => words.map((word) => [word, key] as const)),
);

export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((held, step) => (held as Record<string | number, unknown> | null | undefined)?.[step], data);
}

/** Whether the data has the shape of a ruleset file. Where not, the findings say why. */
export function hasShape(data: unknown, findings: Findings): data is RulesetFile {
  if (!isMap(data)) {
    findings.report(
      [],
      `A ruleset begins with three lines: ${listed(Object.values(NEEDED).map((line) => `“${line}”`))}.`,
    );
    return false;
  }
  if (typeof data.format === 'number' && data.format > RULESET_FORMAT) {
    const formats = `format ${data.format}; this one reads ${RULESET_FORMAT}`;
    findings.report(['format'], `This ruleset is for a newer Sixwatch (${formats}). Update to use it.`);
    return false;
  }
  // An issue forgets its schema, so the keys that were allowed travel in its message.
  const { error } = RulesetFile.safeParse(data, {
    error: ({ code, inst }) =>
      code === 'unrecognized_keys' && inst instanceof z.ZodObject ? Object.keys(inst.shape).join(' ') : undefined,
  });
  for (const issue of error?.issues ?? []) tell(issue, [], data, findings);
  return !error;
}

/** The data without the entries that have problems, or null where even that is no ruleset. It alters the data. */
export function soundPartOf(data: unknown, problems: { path: Path }[]): RulesetFile | null {
  for (const { path } of problems) {
    const [section = '', name] = path;
    const holder = name !== undefined && isMap(valueAt(data, [section])) ? valueAt(data, [section]) : data;
    if (isMap(holder)) delete holder[holder === data ? section : String(name)];
  }
  return RulesetFile.safeParse(data).success ? (data as RulesetFile) : null;
}

function tell(issue: Issue, above: Path, data: unknown, findings: Findings): void {
  const path = [...above, ...(issue.path as Path)];
  const found = valueAt(data, path);
  const last = path.at(-1);
  const name = typeof last === 'number' ? `Item ${last + 1} of “${path.at(-2)}”` : `“${last}”`;
  const expects = (kinds: string[]): void => {
    const key = LONE_NUMBER.get(String(path.at(-2)));
    if (typeof found === 'number' && !Number.isFinite(found))
      return findings.report(path, `${name} must be an ordinary number.`);
    if (typeof found === 'number' && key && kinds.includes('object')) {
      const mend = `{ ${key}: ${found} }`;
      return findings.report(path, `Say what this number is, as in ${last}: ${mend}.`, mend);
    }
    if (typeof found === 'string' && kinds.includes('array') && LISTS_OF_WORDS.includes(String(last))) {
      return findings.report(path, `${name} is a list, which stands in brackets: [${found}].`, `[${found}]`);
    }
    const flag = typeof found === 'string' && kinds.includes('boolean') && /^(yes|on|y)$|^(no|off|n)$/i.exec(found);
    const wanted = listed([...new Set(kinds.map((kind) => EXPECTED[kind] ?? kind))], 'or');
    findings.report(path, `${name} must be ${wanted}.`, flag ? String(flag[1] !== undefined) : undefined);
  };

  if (found === undefined) {
    return findings.report(path, `${name} is missing. Add ${path.length === 1 ? `“${NEEDED[String(last)]}”` : 'it'}.`);
  }
  switch (issue.code) {
    case 'unrecognized_keys':
      for (const key of issue.keys) {
        const where = { path: [...path, key], key: true };
        const allowed = issue.message.split(' ');
        const meant = OTHER_WORDS.get(key.toLowerCase()) ?? '';
        findings.unknown(
          where,
          `“${key}” has no meaning here.`,
          allowed.includes(meant) && valueAt(found, [meant]) === undefined ? meant : key,
          allowed,
          'Check its indentation.',
        );
      }
      return;
    case 'invalid_union': {
      const [likeliest] = issue.errors.filter((issues) => kindsWanted(issues) === null).sort(byFewest);
      if (!likeliest) return expects(kindsWanted([{ ...issue, path: [] }]) ?? []);
      return likeliest.forEach((inner) => tell(inner, path, data, findings));
    }
    case 'invalid_type':
      return expects([issue.expected]);
    case 'invalid_value': {
      const values = issue.values.map(String);
      const word = typeof found === 'object' ? 'that' : JSON.stringify(found).replaceAll('"', '');
      return findings.unknown(path, `${name} cannot be ${word}.`, word, values);
    }
    case 'too_big':
    case 'too_small': {
      const bound =
        issue.code === 'too_big' ? `at most ${issue.maximum.toLocaleString('en')}` : `at least ${issue.minimum}`;
      const unit = issue.origin === 'string' ? ' characters long' : issue.origin === 'array' ? ' items long' : '';
      return findings.report(path, `${name} must be ${bound}${unit}.`);
    }
    case 'invalid_key':
      return findings.report({ path, key: true }, 'This name is too long.');
    default:
      return findings.report(path, `${name}: ${issue.message}.`);
  }
}

function byFewest(a: Issue[], b: Issue[]): number {
  return a.length - b.length;
}

/** What a branch of a union takes, if the value is of another kind altogether; else null. */
function kindsWanted([first]: Issue[]): string[] | null {
  if (!first || first.path.length > 0) return null;
  if (first.code === 'invalid_type') return [first.expected];
  if (first.code !== 'invalid_union') return null;
  const kinds = first.errors.map(kindsWanted);
  return kinds.every((some) => some !== null) ? kinds.flat() : null;
}
