import type { Character } from '../../../shared/character.ts';
import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import { Refusal } from '../../../shared/failure.ts';
import { defaultsOf, type Values } from '../../../shared/ruleset.ts';
import { folded, freeName } from '../../../shared/words.ts';
import { freshId, partyIn } from '../../campaign/records.ts';
import { plainCharacter, unharmed } from '../../engine/characters.ts';
import { editByHand } from '../../engine/edits.ts';
import { infoUnder, type CreationWay } from '../../engine/ruleset.ts';
import { checkedValues } from '../../engine/values.ts';
import { rollName } from '../../world/names.ts';
import type { Changing, Reading } from '../context.ts';
import { copyDossier, updateDossier } from '../play/dossiers.ts';
import { runRule } from '../play/rules.ts';
import { optionsOf, peacefulStage, requireCharacter } from '../play/scenes.ts';
import { rested } from '../scenarios/scenario.ts';
import { copyPurse } from '../things/holdings.ts';
import { setMembership } from './members.ts';

const MOST_NAME_ROLLS = 8;

export function filledWay(
  context: Reading,
  input: { way: string; values: Values },
): { way: CreationWay; values: Values } {
  const way = context.ruleset.creation.find(({ id }) => id === input.way);
  if (!way) throw new Refusal('not-found', `This game has no way of creation “${input.way}”.`, { field: 'way' });
  const options = optionsOf(context);
  const fields = way.fields?.(options, infoUnder(context.ruleset, options)) ?? [];
  return { way, values: { ...defaultsOf(fields), ...checkedValues(fields, input.values) } };
}

export function makeWhole(context: Changing, id: number): void {
  const { tracks } = unharmed(context.ruleset, optionsOf(context), requireCharacter(context, id));
  context.records.characters.update(id, { tracks });
}

function rollFreeName({ records, ask }: Changing): string {
  const taken = records.characters.all().map(({ name }) => name);
  const used = new Set(taken.map(folded));
  let name = rollName(ask);
  for (let rolls = 1; rolls < MOST_NAME_ROLLS && used.has(folded(name)); rolls++) name = rollName(ask);
  return freeName(name, taken);
}

/** An individual's harm is their own. What a bestiary entry has was written on purpose. */
function copyOf(context: Reading, source: Character): Character {
  if (source.role === 'template') return { ...source, conditions: [] };
  return rested({ ruleset: context.ruleset, options: optionsOf(context) }, source);
}

export function createCharacter(
  context: Changing,
  { role, name: given, from }: ParsedInputOf<'character.create'>,
): number {
  const { records, ruleset, ask } = context;
  const who = { id: freshId(records), role, name: given ?? rollFreeName(context) };
  const source = typeof from === 'object' && 'copy' in from ? requireCharacter(context, from.copy) : null;
  const character = source ? { ...copyOf(context, source), ...who } : plainCharacter(ruleset, optionsOf(context), who);
  records.characters.insert(character);
  if (role === 'pc') setMembership(records, who.id, { partyId: partyIn(records).id });
  if (source) {
    copyDossier(records, source.id, who.id);
    copyPurse(records, source.id, who.id);
    if (role !== 'template' && source.role === 'template') updateDossier(records, who.id, { templateId: source.id });
  }
  // A copy that enters or leaves the party is moved as its original would be.
  const begunAs = source && (source.role === 'pc' || role === 'pc') ? source.role : role;
  runRule(context, peacefulStage(context, [{ ...character, role: begunAs }]), (play) => {
    if (begunAs !== role) editByHand(play, who.id, { role });
    if (from === 'plain') play.setSheet(who.id, ruleset.plainValues?.(character) ?? {});
    if (from === 'random') ask.leftToChance(() => ruleset.createAtRandom(play, who.id));
    if (typeof from !== 'object' || 'copy' in from) return;
    const { way, values } = filledWay(context, from);
    const faults = way.review?.(values, play.scene.options).faults ?? [];
    if (faults.length > 0) ask.forbid(faults.join(' '));
    way.run(play, who.id, values);
  });
  makeWhole(context, who.id);
  return who.id;
}
