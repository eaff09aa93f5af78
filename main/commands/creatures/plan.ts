import { parse } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Character } from '../../../shared/character.ts';
import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import type { CreatureReading, ImportedCreature } from '../../../shared/creatures.ts';
import { folded } from '../../../shared/words.ts';
import type { StatBlockRow, Written } from '../../campaign/prep/creatures.ts';
import { plainCharacter, unharmed } from '../../engine/characters.ts';
import { readCreatures, readPastedCreatures } from '../../import/creatures.ts';
import { gapWarnings, isGapWarning, type Gap } from '../../import/creatures/gaps.ts';
import type { Reading } from '../context.ts';
import { isExportOf, restoreCreature } from '../exporting/creature-sheet.ts';
import { optionsOf } from '../play/scenes.ts';
import { unpacked } from '../uploads.ts';
import { mappingFor, type Mapping } from './mapping.ts';
import { NOTHING_WRITTEN, overlapOf, withImport } from './updating.ts';
import { writeCreature, type Sheeted } from './writing.ts';

type Source = ParsedInputOf<'creature.preview'>;
type Held = { character: Character; last: StatBlockRow | undefined };

/** `fresh` has no id yet. `usual`: an update is the default, which it is not for a creature that the GM made by hand. */
type Planned = Sheeted & {
  /** It comes from a sheet that Sixwatch exported, which holds the GM's own changes too. */
  isExport: boolean;
  fresh: Character;
  match: (Held & { updated: Character; same: boolean; usual: boolean }) | null;
};

export type Plan = { reading: CreatureReading; source: string; mapping: Mapping; creatures: Planned[] };

const LONGEST_NAME = 200;

function read({ files, text, descending, columns }: Source): CreatureReading {
  if (files.length === 0) return readPastedCreatures(text ?? '', { descending, columns });
  return readCreatures(unpacked(files), { descending, columns });
}

function sourceOf({ files, source }: Source): string {
  if (source) return source;
  const [first, second] = files;
  if (!first) return 'Pasted';
  const { dir, name } = parse(first.name);
  return (second ? dir.split('/')[0] || `${name} and others` : name).slice(0, LONGEST_NAME) || 'Imported';
}

/** Gives each entry of the bestiary out once, by its name now or when it was imported; those of this source first. */
function matcher({ records }: Reading, source: string): (name: string) => Held | undefined {
  const imports = new Map(records.statBlocks.all().map((row) => [row.id, row]));
  const rank = ({ last }: Held): number => (last ? Number(last.source !== source) : 2);
  const entries = records.characters
    .all({ role: 'template' })
    .map((character): Held => ({ character, last: imports.get(character.id) }))
    .sort((a, b) => rank(a) - rank(b));
  const byName = new Map<string, Held[]>();
  for (const entry of entries) {
    for (const name of new Set([entry.last?.name ?? entry.character.name, entry.character.name].map(folded)))
      byName.set(name, [...(byName.get(name) ?? []), entry]);
  }
  const taken = new Set<Held>();
  return (name) => {
    const found = byName.get(folded(name))?.find((entry) => !taken.has(entry));
    if (found) taken.add(found);
    return found;
  };
}

export function planImport(context: Reading, input: Source): Plan {
  const { ruleset } = context;
  const options = optionsOf(context);
  const reading = read(input);
  const source = sourceOf(input);
  const isOwn = ({ exported }: ImportedCreature): boolean => exported?.ruleset === ruleset.info.id;
  const foreign = reading.creatures.filter((creature) => !isOwn(creature));
  const mapping = mappingFor(ruleset, options, foreign, input.mapping);
  const plain = plainCharacter(ruleset, options, { id: 0, role: 'template', name: '' });
  const matchOf = matcher(context, source);
  const isFromKit = ({ name }: Character): boolean => ruleset.kit.cast.some((member) => member.name === name);

  const creatures = reading.creatures.map((creature): Planned => {
    const { look, ...sheeted } = isOwn(creature)
      ? restoreCreature(context, creature.exported?.cells ?? [])
      : { ...writeCreature(creature, mapping), look: '' };
    const replaceable = (last: Held['last']): Written => {
      if (!last) return NOTHING_WRITTEN;
      return last.source === source ? last.written : overlapOf(last.written, sheeted.written);
    };
    const over = ({ character, last }: Held): Character =>
      unharmed(ruleset, options, withImport(character, replaceable(last), sheeted.written, plain.sheet));
    const name = creature.name.slice(0, LONGEST_NAME).toWellFormed().trim();
    const isExport = isOwn(creature);
    const unsaid = isExport
      ? {}
      : ruleset.plainValues?.({ ...plain, sheet: { ...plain.sheet, ...sheeted.written.sheet } });
    const fresh = over({ character: { ...plain, name, look, sheet: { ...plain.sheet, ...unsaid } }, last: undefined });
    const held = matchOf(name);
    if (!held) return { ...sheeted, isExport, fresh, match: null };
    const isUntouched = isExport && isExportOf(context, held.character, creature.exported?.cells ?? []);
    const updated = isUntouched ? held.character : over(held);
    const same = isDeepStrictEqual(updated, held.character);
    const usual = same || held.last !== undefined || isFromKit(held.character);
    return { ...sheeted, isExport, fresh, match: { ...held, updated, same, usual } };
  });
  const gaps = gapWarnings(reading.creatures, (gap, at) => {
    const planned = creatures[at];
    return !!planned && !planned.isExport && hasDefault(context, mapping, plain, planned, gap);
  });
  // A reader's own warnings of gaps are made without knowing the game.
  const warnings = [...reading.warnings.filter((warning) => !isGapWarning(warning)), ...gaps];
  return { reading: { ...reading, warnings }, source, mapping, creatures };
}

/** False where the game has no place for the figure, or gets it from another column or from its own fields. */
function hasDefault(context: Reading, { mapped }: Mapping, plain: Character, planned: Planned, gap: Gap): boolean {
  const { ruleset } = context;
  const parts = gap === 'hp' ? ['hp', 'hitDice'] : ['ac', 'armour'];
  const targets = mapped.flatMap(({ part, target }) => (target && parts.includes(part.id) ? [target] : []));
  const { sheet, tracks } = planned.written;
  if (targets.length === 0 || targets.some(({ id, to }) => to !== 'row' && (id in sheet || id in tracks))) return false;
  const healthOf = (character: Character): number | undefined =>
    ruleset.profile(character, optionsOf(context)).maxima[ruleset.info.tracks[0]?.id ?? ''];
  return gap === 'ac' || healthOf(planned.fresh) === healthOf(plain);
}
