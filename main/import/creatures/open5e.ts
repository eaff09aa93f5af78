import { listOf } from '../maps/reading/json.ts';
import { describe, type Entry, isEntry } from './describe.ts';

/** What the other keys say again, or what holds for every creature. */
const UNSHOWN =
  /^(?:modifiers|.+_all|normal_sight_range|creaturesets|crossreferences|illustration|challenge_rating_.+)$/;
const MOVEMENT = ['walk', 'burrow', 'climb', 'fly', 'hover', 'swim', 'unit'];
const FRACTIONS = new Map([
  ['0.125', '1/8'],
  ['0.250', '1/4'],
  ['0.500', '1/2'],
]);
const ACTION_TYPES = new Map([
  ['BONUS_ACTION', 'bonus_actions'],
  ['REACTION', 'reactions'],
  ['LEGENDARY_ACTION', 'legendary_actions'],
]);

/** A row of version 2's database, whose actions and traits are rows of other files. */
export function isOpen5eRow(entry: Entry): boolean {
  return 'ability_score_strength' in entry && 'armor_class' in entry;
}

export function isOpen5eV2(entry: Entry): boolean {
  return isOpen5eRow(entry) || ('key' in entry && 'armor_class' in entry && isEntry(entry.ability_scores));
}

/** With the keys of version 1. */
export function fromOpen5eV2(creature: Entry): Entry {
  const rating = describe(
    creature.challenge_rating_text ?? creature.challenge_rating_decimal ?? creature.challenge_rating,
  );
  const challenge = /^[\d.]+$/.test(rating) ? (FRACTIONS.get(Number(rating).toFixed(3)) ?? Number(rating)) : rating;
  const shown = Object.entries(creature).filter(([key]) => !UNSHOWN.test(key) && !MOVEMENT.includes(key));
  const entry = Object.fromEntries(shown.flatMap(([key, value]) => Object.entries(translated(key, value))));
  // A row has a column for each way of moving.
  const speeds = MOVEMENT.filter((key) => key === 'walk' || creature[key]).map((key) => [key, creature[key]] as const);
  return { ...entry, speed: entry.speed ?? Object.fromEntries(speeds), challenge_rating: challenge };
}

function translated(key: string, value: unknown): Entry {
  if (key === 'actions') return actionsOf(listOf(value).filter(isEntry));
  if (key === 'key') return { slug: value };
  if (key === 'traits' || key === 'speed' || key === 'ability_scores') return { [key]: value };
  if (key.startsWith('ability_score_')) return { [key.replace('ability_score_', '')]: value };
  if (key.startsWith('saving_throw_')) return { [`${key.replace('saving_throw_', '')}_save`]: value };
  if (key === 'saving_throws' && isEntry(value))
    return Object.fromEntries(Object.entries(value).map(([score, bonus]) => [`${score}_save`, bonus]));
  if (key === 'resistances_and_immunities' && isEntry(value)) {
    const kinds = Object.keys(value).map((kind) => kind.replace(/_display$/, ''));
    return Object.fromEntries(kinds.map((kind) => [kind, describe(value[`${kind}_display`]) || namesIn(value[kind])]));
  }
  return { [key]: key === 'url' ? value : namesIn(value) };
}

/** Another record is given whole, or by its address. */
function namesIn(value: unknown): string {
  const nameOf = (item: unknown): string => {
    if (isEntry(item)) return describe(item.name ?? item.as_string ?? item);
    return describe(item).replace(/^https?:\S*\/([^/\s]+)\/$/, '$1');
  };
  return [value].flat().map(nameOf).filter(Boolean).join(', ');
}

/** One list holds every kind, in the order of the alphabet. The descriptions are read, as `attacks` often lacks a bonus. */
function actionsOf(actions: Entry[]): Entry {
  const place = ({ order_in_statblock: order }: Entry): number => (typeof order === 'number' ? order : 0);
  const lists: Record<string, Entry[]> = {};
  for (const action of actions.toSorted((a, b) => place(a) - place(b))) {
    const key = ACTION_TYPES.get(describe(action.action_type)) ?? 'actions';
    (lists[key] ??= []).push({ name: action.name, desc: action.desc, usage: limitsOf(action) });
  }
  return lists;
}

function limitsOf(action: Entry): string[] {
  const limit = isEntry(action.usage_limits)
    ? action.usage_limits
    : { type: action.uses_type, param: action.uses_param };
  const [type, figure] = [describe(limit.type), describe(limit.param)];
  const cost = Number(describe(action.legendary_action_cost ?? action.legendary_cost));
  return [
    type === 'PER_DAY' ? `${figure}/Day` : '',
    type === 'RECHARGE_AFTER_REST' ? 'Recharges after a rest' : '',
    /^RECHARGE(?:_ON_ROLL)?$/.test(type) ? `Recharge ${/^[1-5]$/.test(figure) ? `${figure}–6` : 6}` : '',
    cost > 1 ? `Costs ${cost} actions` : '',
    describe(action.limited_to_form ?? action.form_condition),
  ];
}
