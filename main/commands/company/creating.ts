import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import { Refusal } from '../../../shared/failure.ts';
import { defaultsOf, type Values } from '../../../shared/ruleset.ts';
import { freshId, partyIn } from '../../campaign/records.ts';
import { plainCharacter, unharmed } from '../../engine/characters.ts';
import { infoUnder, type CreationWay } from '../../engine/ruleset.ts';
import { checkedValues } from '../../engine/values.ts';
import { rollName } from '../../world/names.ts';
import type { Changing, Reading } from '../context.ts';
import { copyDossier, updateDossier } from '../play/dossiers.ts';
import { runRule } from '../play/rules.ts';
import { optionsOf, peacefulStage, requireCharacter } from '../play/scenes.ts';
import { copyPurse } from '../things/holdings.ts';
import { setMembership } from './members.ts';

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

export function createCharacter(
  context: Changing,
  { role, name: given, from }: ParsedInputOf<'character.create'>,
): number {
  const { records, ruleset, ask } = context;
  const who = { id: freshId(records), role, name: given ?? rollName(ask) };
  const character =
    typeof from === 'object' && 'copy' in from
      ? { ...requireCharacter(context, from.copy), ...who, conditions: [] }
      : plainCharacter(ruleset, optionsOf(context), who);
  records.characters.insert(character);
  if (role === 'pc') setMembership(records, who.id, { partyId: partyIn(records).id });
  if (typeof from === 'object' && 'copy' in from) {
    copyDossier(records, from.copy, who.id);
    copyPurse(records, from.copy, who.id);
    const isFromTemplate = role !== 'template' && requireCharacter(context, from.copy).role === 'template';
    if (isFromTemplate) updateDossier(records, who.id, { templateId: from.copy });
  }
  runRule(context, peacefulStage(context, [character]), (play) => {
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
