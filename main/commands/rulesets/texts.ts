import { isMap, isScalar, parseDocument, stringify } from 'yaml';
import { Refusal } from '../../../shared/failure.ts';
import { LONGEST_RULESET, RULESET_FORMAT } from '../../../shared/rulefile/schema.ts';
import { decodeText } from '../../import/decode.ts';

/** The texts that a new ruleset file starts from. */

type Header = { id: string; name: string };

/** Room for the longest file in any encoding. */
const MOST_BYTES = 4 * LONGEST_RULESET;

/** On one line, and safe inside `{ }` too. */
function scalar(text: string): string {
  return /[\n,[\]{}]/.test(text) ? JSON.stringify(text) : stringify(text, { lineWidth: 0 }).trimEnd();
}

/** Replaces the values of top-level keys, and leaves every other character as it was. */
export function withHeader(text: string, header: Partial<Header & { extends: string }>): string {
  const { contents } = parseDocument(text);
  const pairs = isMap(contents) ? contents.items : [];
  return pairs.reduceRight((edited, { key, value }) => {
    const wanted = Object.entries(header).find(([name]) => isScalar(key) && key.value === name)?.[1];
    if (wanted === undefined || !value?.range) return edited;
    const [from, to] = value.range;
    const lineEnds = /\s*$/.exec(text.slice(from, to))?.[0] ?? '';
    return edited.slice(0, from) + scalar(wanted) + lineEnds + edited.slice(to);
  }, text);
}

function headerOf({ id, name }: Header): string {
  return `format: ${RULESET_FORMAT}\nid: ${scalar(id)}\nname: ${scalar(name)}`;
}

export function blankText(header: Header): string {
  return `${headerOf(header)}
summary: A game of our own.

# What a sheet holds. A new character rolls each field that has a roll.
fields:
  might: { roll: 3d6, default: 10 }
  wits: { roll: 3d6, default: 10 }

# Numbers that go up and down in play. @might is the field above.
tracks:
  hp: { label: Hit points, short: HP, max: '@might' }

turns:
  order: { by: value, value: '@wits' }

# What a character can do, step by step.
actions:
  attack:
    text: Roll your Might or less on a d20 to deal d6 damage.
    target: foe
    do:
      - roll: d20
        at_most: '@might'
        words: [a hit, a miss]
        success:
          - hurt: d6

rests:
  sleep:
    time: until morning
    do:
      - heal: d6
`;
}

export function extensionText(header: Header, base: Header & { tracks: unknown[] }): string {
  return `${headerOf(header)}
summary: ${scalar(`${base.name}, with house rules.`)}
extends: ${scalar(base.id)}

# Everything in the extended game holds here too. Write only what you add or change:
# fields, constants, conditions, gear or actions. For example, without each "# ":

# fields:
#   renown: { default: 0 }
#
# actions:
#   kick:
#     target: foe
#     do:
#       - ${base.tracks.length > 0 ? 'hurt' : 'roll'}: d4
`;
}

/** A ruleset with mistakes is let through, to be mended. */
export function uploadedText({ name, base64 }: { name: string; base64: string }): string {
  const refuse = (why: string): never => {
    throw new Refusal('unreadable', `${name} is not a ruleset file: ${why}.`, { field: 'file' });
  };
  const bytes = Buffer.from(base64, 'base64');
  if (bytes.length > MOST_BYTES) refuse('it is far too long');
  const text = decodeText(bytes) ?? refuse('it is not text');
  if (text.trim() === '') refuse('it is empty');
  const has = (keys: string): boolean => new RegExp(`(^|[{,])[ \\t]*["']?(${keys})["']?[ \\t]*:`, 'm').test(text);
  const signs = [has('format'), has('id'), has('name'), has('extends|fields|tracks|actions')].filter(Boolean);
  if (!(has('format') || has('extends|fields|tracks|actions')) || signs.length < 2) {
    refuse('one begins with lines for format, id and name');
  }
  return text;
}

export function hasEntry(text: string, section: string, name: string): boolean {
  return parseDocument(text).hasIn([section, name]);
}
