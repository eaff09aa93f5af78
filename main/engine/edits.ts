import type { Character, Condition, Role } from '../../shared/character.ts';
import { conditionLabel, wordLasting } from '../../shared/conditions.ts';
import { Refusal } from '../../shared/failure.ts';
import { defaultsOf, type Item, type Values } from '../../shared/ruleset.ts';
import { areRivals } from './gear.ts';
import type { Play } from './play.ts';
import type { Profile } from './ruleset.ts';
import { changesIn, checkedValues, faultIn, same } from './values.ts';

export type Edit = Partial<Omit<Character, 'id'>>;

const ROLE_WORDS: Record<Role, string> = {
  pc: 'a player character',
  npc: 'an NPC',
  template: 'a bestiary entry',
  extra: 'an extra',
};

/** Applies what the GM changed by hand, and logs each number, item and condition that it touches. `invents` admits conditions that the game lacks. */
export function editByHand(
  play: Play,
  id: number,
  { role, sheet, tracks, items, conditions, ...words }: Edit,
  { invents = false } = {},
): void {
  const before = play.fighter(id);
  const isMoved = role !== undefined && role !== before.role;
  const deed = isMoved ? ` becomes ${ROLE_WORDS[role]}` : ', changed by hand';
  const line = play.ask.line('edit', `${words.name ?? before.name}${deed}`);
  play.update(id, words);
  if (isMoved) changeRole(play, id, role);
  if (sheet) {
    const held = play.fighter(id).sheet;
    const checked = checkedValues(play.info.fields, sheet, held);
    line.steps.push(...changesIn(play.info.fields, held, checked));
    if (play.info.fields.some((field) => field.shown === 'gm' && field.id in checked)) line.secret = true;
    play.reshape(id, { sheet: { ...held, ...checked } });
  }
  if (items) {
    const checked = items.map((item, at) => checkedItem(play, item, formerSelf(item, at, before.items)));
    const carried = withOneOfEachEquipped(play, before.items, checked);
    logItems(play, before.items, carried);
    play.reshape(id, { items: carried });
  }
  for (const [track, value] of Object.entries(tracks ?? {})) {
    if (!play.info.tracks.some((declared) => declared.id === track)) {
      throw new Refusal('invalid', `${play.info.name} has no track “${track}”.`, { field: track });
    }
    play.setTrack(id, track, Math.max(0, value));
  }
  if (conditions) setConditions(play, id, conditions, invents);
  if (line.steps.length === 0) play.ask.lines.pop();
  play.ruleset.edited?.(play, before);
}

function changeRole(play: Play, id: number, role: Role): void {
  const { ruleset, scene, info, ask } = play;
  const before = play.fighter(id);
  const moved = { role, sheet: sheetKeepingFigures(play, before, role) };
  const shown = info.fields.filter((field) => field.shown !== 'never' && field.shown !== 'gm');
  for (const step of changesIn(shown, before.sheet, moved.sheet)) ask.step(step);
  play.reshape(id, moved);
  const [was, is] = [ruleset.profile(before, scene.options), ruleset.profile(play.fighter(id), scene.options)];
  if (was.title && is.title && was.title !== is.title) ask.step({ kind: 'note', text: `now ${is.title}` });
  for (const { id: stat, label, value: from } of was.stats) {
    const to = is.stats.find((other) => other.id === stat)?.value ?? from;
    if (to !== from) ask.step({ kind: 'changed', label, from, to });
  }
}

function figuresOf({ title, maxima, stats }: Profile): Record<string, string | number> {
  return Object.fromEntries<string | number>([
    ['title', title],
    ...Object.entries(maxima).map(([id, max]) => [`maximum ${id}`, max] as const),
    ...stats.map(({ id, value }) => [`stat ${id}`, value] as const),
  ]);
}

/**
 * Writes down what a role only implied, such as a player character's "Lead" or a monster's usual hit points. No game
 * says which fields those are, so each is tried: it must alter nothing in the old role, and only restore figures in the new.
 */
function sheetKeepingFigures({ ruleset, scene, info }: Play, who: Character, role: Role): Values {
  const profileAs = (as: Role, sheet: Values): Profile => ruleset.profile({ ...who, role: as, sheet }, scene.options);
  const former = profileAs(who.role, who.sheet);
  const figures = figuresOf(former);
  const lostAs = (as: Role, sheet: Values): string[] => {
    const now = figuresOf(profileAs(as, sheet));
    return Object.keys({ ...figures, ...now }).filter((key) => now[key] !== figures[key]);
  };
  const maxima = Object.values(former.maxima).filter((max) => max > 0);
  let { sheet } = who;
  let lost = lostAs(role, sheet);
  for (const field of info.fields) {
    // Only what was left unset, so that nothing that the GM wrote is replaced.
    if (lost.length === 0 || sheet[field.id]) continue;
    const values = field.kind === 'flag' ? [true] : field.kind === 'number' ? maxima : [];
    for (const value of values.filter((one) => faultIn(field, one) === null)) {
      const tried = { ...sheet, [field.id]: value };
      const still = lostAs(role, tried);
      const restores = still.length < lost.length && still.every((key) => lost.includes(key));
      if (restores && lostAs(who.role, tried).length === 0) [sheet, lost] = [tried, still];
    }
  }
  return sheet;
}

/** What an item was before the edit, as far as that can be told. */
function formerSelf(item: Item, at: number, before: Item[]): Item | undefined {
  const untouched = before.find(({ kind, values }) => kind === item.kind && same(values, item.values));
  return untouched ?? [before[at], ...before].find((other) => other?.name === item.name) ?? before[at];
}

function checkedItem({ info }: Play, item: Item, held: Item | undefined): Item {
  const kind = info.itemKinds.find(({ id }) => id === item.kind);
  // One from other rules is kept for when they return.
  if (!kind && held?.kind === item.kind) return { ...item, values: held.values };
  if (!kind) throw new Refusal('invalid', `${info.name} has no kind of item “${item.kind}”.`, { field: 'items' });
  const values = { ...defaultsOf(kind.fields), ...checkedValues(kind.fields, item.values, held?.values) };
  return { ...item, values, equipped: item.equipped && kind.equipped !== undefined && item.count > 0 };
}

/** Where two rivals are equipped, the one that was just taken up wins. */
function withOneOfEachEquipped({ info }: Play, before: Item[], items: Item[]): Item[] {
  const isNew = (item: Item, at: number): boolean => !(before[at]?.equipped && before[at].name === item.name);
  return items.map((item) => {
    if (!item.equipped || !info.itemKinds.some(({ id }) => id === item.kind)) return item;
    const rival = (other: Item): boolean => other.equipped && areRivals(info, item, other);
    const winner = items.find((other, at) => rival(other) && isNew(other, at)) ?? items.find(rival);
    return { ...item, equipped: item === winner };
  });
}

function logItems(play: Play, before: Item[], after: Item[]): void {
  for (const name of new Set([...before, ...after].map((item) => item.name))) {
    const named = (items: Item[]): Item[] => items.filter((item) => item.name === name);
    const [had, has] = [named(before), named(after)];
    const count = (items: Item[]): number => items.reduce((sum, item) => sum + item.count, 0);
    if (count(had) !== count(has)) play.ask.step({ kind: 'changed', label: name, from: count(had), to: count(has) });

    const kind = play.info.itemKinds.find(({ id }) => id === has[0]?.kind);
    if (!kind || !had[0] || !has[0]) continue;
    const use = (items: Item[]): string => (items.some((item) => item.equipped) ? (kind.equipped ?? '') : 'stowed');
    if (use(had) !== use(has)) play.ask.step({ kind: 'changed', label: name, from: use(had), to: use(has) });
    for (const step of changesIn(kind.fields, had[0].values, has[0].values)) play.ask.step({ ...step, who: name });
  }
}

function setConditions(play: Play, id: number, conditions: Condition[], invents: boolean): void {
  const { name: game, conditions: declared } = play.info;
  // Those that are held from other rules can stay, or be taken away.
  const kinds = new Set(
    [...declared, ...play.fighter(id).conditions, ...(invents ? conditions : [])].map((kind) => kind.id),
  );
  const unknown = conditions.find((condition) => !kinds.has(condition.id));
  if (unknown) throw new Refusal('invalid', `${game} has no condition “${unknown.id}”.`, { field: 'conditions' });

  const word = (held: Condition | undefined): string => (held ? (wordLasting(held, play.scene.time) ?? 'yes') : 'no');
  for (const kind of kinds) {
    const had = play.fighter(id).conditions.find((held) => held.id === kind);
    const has = conditions.findLast((held) => held.id === kind);
    if (word(had) === word(has) && JSON.stringify(had?.until) === JSON.stringify(has?.until)) continue;
    if (has) play.addCondition(id, kind, has.rounds, has.until);
    else play.removeCondition(id, kind);
    play.ask.step({ kind: 'changed', label: conditionLabel(play.info, kind), from: word(had), to: word(has) });
  }
}
