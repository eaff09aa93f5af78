import type { Problem } from '../../../shared/rulefile/findings.ts';
import type { RulesetFile } from '../../../shared/rulefile/schema.ts';
import { keyOf } from './formula/values.ts';
import type { Game } from './game.ts';
import { entriesOf } from './text/merge.ts';
import { isMap } from './text/shape.ts';
import { isSlipFor } from './text/suggest.ts';

/** A house rule whose name is misspelt is no mistake to the format: it adds an entry, and changes none. */

const MOST_COMPARED = 100;

const NOUNS = {
  constants: 'constant',
  options: 'option',
  scene: 'scene setting',
  fields: 'field',
  values: 'value',
  tables: 'table',
  tracks: 'track',
  conditions: 'condition',
  items: 'kind of item',
  gear: 'piece of gear',
  actions: 'action',
  routines: 'routine',
  rests: 'rest',
  creation: 'way to make a character',
  events: 'event',
} as const;

type Section = keyof typeof NOUNS;
type Known = { id: string; label?: string; short?: string };

/** These have no label, and a new one does nothing unless the file names it again. */
const USED_BY_NAME: Section[] = ['constants', 'tables', 'routines'];

function wordsAt(entry: unknown, key: string): string | undefined {
  return isMap(entry) && typeof entry[key] === 'string' ? entry[key] : undefined;
}

function codedEntries({ coded, declared }: Game): Partial<Record<Section, Known[]>> {
  const { options, sceneFields, fields, tracks, conditions, itemKinds, gear } = declared.coded;
  return {
    constants: options.filter(({ constant }) => constant),
    options: options.filter(({ constant }) => !constant),
    scene: sceneFields,
    fields,
    tracks,
    conditions,
    items: itemKinds,
    gear: gear.map(({ name }) => ({ id: name })),
    actions: coded?.actions.filter((action) => action.when.length > 0 || 'rest' in action),
    routines: [{ id: 'hurt' }, { id: 'heal' }],
    rests: coded?.actions.filter((action) => 'rest' in action),
    creation: coded?.creation,
  };
}

function meantBy(name: string, label: string | undefined, known: Known[]): Known | undefined {
  const key = keyOf(name);
  const keysOf = (one: Known): string[] => [one.id, one.label, one.short].flatMap((word) => (word ? keyOf(word) : []));
  const same = known.find((one) => keysOf(one).includes(key));
  // Nobody makes the same slip in the label too.
  if (same || keyOf(label ?? '') === key) return same;
  return known.find((one) => keysOf(one).some((other) => isSlipFor(key, other)));
}

/** Warnings for the entries of `own` that are new, but are named much like one that it inherits. */
export function nearMisses(own: RulesetFile, below: RulesetFile | null, game: Game): Problem[] {
  const { findings } = game;
  const coded = codedEntries(game);
  const words = Map.groupBy(findings.source.text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [], (word) => word);
  return (Object.keys(NOUNS) as Section[]).flatMap((section) => {
    const spelt = (name: string): string => (section === 'gear' ? name : keyOf(name));
    const [inFiles, written] = [below?.[section] ?? {}, own[section] ?? {}];
    const inCode = new Set(coded[section]?.map(({ id }) => spelt(id)));
    const touched = new Set(Object.keys(written).map(spelt));
    const inherited: Known[] = [
      ...entriesOf<unknown>(inFiles).map(([id, entry]) => ({
        id,
        label: wordsAt(entry, 'label'),
        short: wordsAt(entry, 'short'),
      })),
      ...(coded[section] ?? []),
    ];
    // Whoever changes or removes an entry knows how it is spelt.
    const known = inherited.filter(({ id }) => !touched.has(spelt(id)));
    return entriesOf<unknown>(written)
      .filter(([name]) => !Object.hasOwn(inFiles, name) && !inCode.has(spelt(name)))
      .filter(([name]) => !USED_BY_NAME.includes(section) || (words.get(keyOf(name))?.length ?? 0) < 2)
      .slice(0, MOST_COMPARED)
      .flatMap(([name, entry]) => {
        // A condition that is only its text has no place for a label.
        const label = section === 'conditions' && typeof entry === 'string' ? name : wordsAt(entry, 'label');
        const meant = meantBy(name, label, known)?.id;
        if (meant === undefined) return [];
        const message = `This adds a new ${NOUNS[section]}, “${name}”. Did you mean “${meant}”?`;
        const isPlain = /^[\p{L}\p{N}_ -]+$/u.test(meant);
        return findings.problemAt({ path: [section, name], key: true }, message, isPlain ? meant : undefined);
      });
  });
}
