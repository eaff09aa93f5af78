import { holdsName } from '../../shared/log/naming.ts';
import { singular } from '../../shared/nouns.ts';
import { rowsOf, type Field, type Values } from '../../shared/ruleset.ts';
import type { ActionOffer, CharacterView } from '../../shared/views/characters.ts';
import type { Ruling } from '../../shared/views/rulings.ts';

/** An action as its form stands. */
export type AtHand = { offer: ActionOffer; inputs: Values; actor?: CharacterView; target?: CharacterView };

function wordsIn(field: Field, inputs: Values): string[] {
  const value = inputs[field.id];
  if (field.kind === 'flag') return value === true ? [field.label] : [];
  if (field.kind === 'text') return typeof value === 'string' ? [value] : [];
  if (field.kind !== 'choice' && field.kind !== 'picks') return [];
  const chosen: unknown[] = [value].flat();
  return field.options.filter(({ id }) => chosen.includes(id)).map(({ label }) => label);
}

/** What the actor has in use, but for what the form itself picks among. */
function gearInUse({ offer, actor }: AtHand): string[] {
  const options = offer.inputs.flatMap((field) => (field.kind === 'choice' ? field.options : []));
  const inUse = (actor?.items ?? []).filter(({ equipped }) => equipped).map(({ name }) => name);
  return inUse.filter((name) => !options.some(({ label }) => holdsName(label, name)));
}

/** A list that a track counts holds those whom one fighter stands for. Others, such as of skills, name nobody. */
function namesOf(who: CharacterView | undefined): string[] {
  if (!who) return [];
  const members = who.tracks.flatMap(({ id }) => rowsOf(who.sheet[id]));
  return [who.name, ...members.flatMap(({ name }) => (typeof name === 'string' ? name : []))];
}

/** The rulings to show beside an action. */
export function bearingOn(rulings: Ruling[], move: AtHand): Ruling[] {
  const { offer, inputs, actor, target } = move;
  const filled = offer.inputs.flatMap((field) => wordsIn(field, inputs));
  const words = [...namesOf(actor), ...namesOf(target), ...filled, ...gearInUse(move)];
  return rulings.filter((ruling) => {
    // A game may have a character's attack and a monster's, which are one action to the GM.
    const isOnIt = ruling.action === offer.id || ruling.actionLabel === offer.label;
    if (ruling.onlyWith === '') return isOnIt;
    const names = [ruling.onlyWith, ruling.onlyWith.toLowerCase().replace(/\p{L}+$/u, singular)];
    return (isOnIt || ruling.action === null) && words.some((word) => names.some((name) => holdsName(word, name)));
  });
}
