import type { ImportedCreature } from '../../../shared/creatures.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { Field, ItemKind, ListField, Values } from '../../../shared/ruleset.ts';
import type { PartMapping } from '../../../shared/views/creatures.ts';
import { plainCharacter } from '../../engine/characters.ts';
import { infoUnder, type Ruleset } from '../../engine/ruleset.ts';
import { firstNamed, namesOf } from './names.ts';
import { partsOf, type Part } from './parts.ts';

/** Where a part can go: a field, a track with no maximum, a kind of item, or a row of a list of names and values. */
export type Target = Pick<Field, 'id' | 'label' | 'imports'> & { key: string } & (
    | { to: 'field'; field: Field; optional: boolean }
    | { to: 'track' }
    | { to: 'items'; kind: ItemKind }
    | { to: 'row'; field: ListField }
  );

export type Mapped = { part: Part; target: Target | null };

/** `fields` are all that an import may fill. */
export type Mapping = { mapped: Mapped[]; fields: Field[]; view: PartMapping[] };

const MOST_OTHER_LABELS = 25;
/** A field called "Armour" that starts as high as this is an armour class. */
const LEAST_AC = 7;
/** A speed that starts lower than this is in squares or hexes, not feet. */
const LEAST_FEET = 15;

function isPairs(field: Field): field is ListField {
  return field.kind === 'list' && ['name', 'value'].every((id) => field.columns.some((column) => column.id === id));
}

function targetsOf(ruleset: Ruleset, options: Values, fields: Field[]): Target[] {
  const { tracks, itemKinds } = infoUnder(ruleset, options);
  const { maxima } = ruleset.profile(plainCharacter(ruleset, options, { id: 0, role: 'template', name: '' }), options);
  // A plain sheet that has hit points while a field is 0 does not need that field for them.
  const hasHealth = (maxima[tracks[0]?.id ?? ''] ?? 0) > 0;
  return [
    ...fields.map((field): Target => {
      const named = { id: field.id, label: field.label, imports: field.imports, key: `field ${field.id}` };
      if (isPairs(field)) return { ...named, to: 'row', field };
      const isAc = field.kind === 'number' && field.default >= LEAST_AC && namesOf(field).includes('armour');
      return {
        ...named,
        ...(isAc && { imports: ['ac'] }),
        to: 'field',
        field,
        optional: hasHealth && field.default === 0,
      };
    }),
    ...tracks
      .filter(({ id, rising }) => !rising && maxima[id] === undefined)
      .map(({ id, label }): Target => ({ id, label, key: `track ${id}`, to: 'track' })),
    ...itemKinds.map((kind): Target => {
      return { id: kind.id, label: `Gear: ${kind.label}`, key: `items ${kind.id}`, to: 'items', kind };
    }),
  ];
}

function canTake({ id }: Part, target: Target): boolean {
  if (target.to === 'items') return id === 'attacks';
  if (target.to !== 'field') return id !== 'attacks' || (target.to === 'row' && !target.field.meters);
  const { kind } = target.field;
  if (kind === 'text') return true;
  if (kind === 'list') return id === 'attacks' || id === 'saves';
  if (kind === 'number') return id !== 'attacks' && id !== 'onlyMagic';
  return id.startsWith('other ') || (kind === 'flag' && id === 'onlyMagic');
}

function guess(part: Part, targets: Target[]): Target | null {
  const inSquares = (target: Target): boolean =>
    target.to === 'field' &&
    target.field.kind === 'number' &&
    target.field.default < LEAST_FEET &&
    target.field.default > 0;
  const named = firstNamed(
    targets.filter((target) => target.to !== 'row' && !(part.id === 'speed' && inSquares(target))),
    part.names,
  );
  if (named) return named;
  if (!['hp', 'ac', 'armour', 'morale'].includes(part.id)) return null;
  return targets.find((target) => target.to === 'row' && Boolean(target.field.meters) === (part.id === 'hp')) ?? null;
}

/** Matches the parts of these creatures to the ruleset by name, except where the GM has `chosen`. */
export function mappingFor(
  ruleset: Ruleset,
  options: Values,
  creatures: ImportedCreature[],
  chosen: Record<string, string>,
): Mapping {
  const fields = infoUnder(ruleset, options).fields.filter(({ shown }) => shown !== 'never');
  const targets = targetsOf(ruleset, options, fields);
  const { fixed, labelled } = partsOf(creatures);
  const choices = (part: Part): Target[] => targets.filter((target) => canTake(part, target));
  const map = (part: Part, among = choices(part)): Mapped => {
    const key = chosen[part.id];
    if (key === undefined) return { part, target: guess(part, among) };
    const target = choices(part).find((other) => other.key === key);
    if (!target && key !== '')
      throw new Refusal('invalid', `${ruleset.info.name} has no such place for ${part.label}.`, { field: 'mapping' });
    return { part, target: target ?? null };
  };

  const usual = fixed.map((part) => map(part));
  const free = (part: Part): Target[] =>
    choices(part).filter((target) => target.to === 'field' && !usual.some((other) => other.target === target));
  // Thousands of traits have a label of their own. Only those that many share are worth a line.
  const others = labelled
    .map((part) => ({ ...map(part, free(part)), uses: part.uses }))
    .filter(({ part, target, uses }) => target || part.id in chosen || uses * 2 >= creatures.length)
    .sort((a, b) => Number(guess(b.part, free(b.part)) !== null) - Number(guess(a.part, free(a.part)) !== null))
    .filter(({ target }, at) => target !== null || at < MOST_OTHER_LABELS);
  const mapped = [...usual, ...others];

  const view = mapped.flatMap(({ part, target }): PartMapping[] => {
    const stating = creatures.find((creature) => part.stated(creature) !== null);
    const estimated =
      (target !== null || part.id in chosen) && creatures.some((c) => estimateOf(part, c, mapped) !== null);
    if ((!stating && !estimated) || (part.derived && !target && !(part.id in chosen))) return [];
    return [
      {
        part: part.id,
        label: part.label,
        example: (stating && part.stated(stating)?.slice(0, 80)) ?? 'estimated',
        target: target?.key ?? '',
        targets: choices(part).map(({ key, label }) => ({ id: key, label })),
      },
    ];
  });
  return { mapped, fields, view };
}

/** A figure for what a creature does not state, unless the sheet already has what it would be worked out from. */
export function estimateOf(part: Part, creature: ImportedCreature, mapped: Mapped[]): number | null {
  if (!part.estimate || part.stated(creature) !== null) return null;
  const targetOf = (id: string): Target | null | undefined => mapped.find((other) => other.part.id === id)?.target;
  const own = targetOf(part.id);
  const field = own?.to === 'field' ? own.field : null;
  if ((part.id === 'ac' && targetOf('armour')) || (part.id === 'armour' && targetOf('ac'))) return null;
  // Hit points that start at 0 beside hit dice are the rules' to roll.
  if (part.id === 'hp' && own?.to === 'field' && own.optional && targetOf('hitDice')) return null;
  // Dice that were made up would roll other hit points than the stated ones.
  if (part.id === 'hitDice' && field?.kind !== 'number') return null;
  return part.estimate(creature);
}
