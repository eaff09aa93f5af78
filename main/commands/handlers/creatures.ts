import type { creatureCommands } from '../../../shared/commands/creatures.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { CharacterName, CreaturesImported, PreviewedCreature } from '../../../shared/views/creatures.ts';
import { byName, counted } from '../../../shared/words.ts';
import { freshId } from '../../campaign/records.ts';
import { viewCharacter } from '../../engine/characters.ts';
import type { Handlers, Reads } from '../context.ts';
import { planImport } from '../creatures/plan.ts';
import { searchCharacters } from '../creatures/search.ts';
import { optionsOf } from '../play/scenes.ts';

export const creatureHandlers: Handlers<typeof creatureCommands> = {
  'creature.preview'(input, context) {
    const { reading, source, mapping, creatures } = planImport(context, input);
    const options = optionsOf(context);
    const previewed = creatures.map(({ fresh, filled, kept, match }): PreviewedCreature => {
      const { title, tracks, stats } = viewCharacter(context.ruleset, options, fresh);
      const figures = [
        ...tracks.filter(({ max }) => max).map(({ short, max }) => ({ label: short, text: String(max) })),
        ...stats.map(({ label, value }) => ({ label, text: value })),
      ];
      const held = match && { name: match.character.name, same: match.same, update: match.usual };
      return { name: fresh.name, title, figures, filled, kept, match: held };
    });
    return { ...reading, source, mapping: mapping.view, creatures: previewed };
  },

  'creature.import'(input, context) {
    const { records } = context;
    const { reading, source, creatures } = planImport(context, input);
    if (creatures.length === 0) throw new Refusal('unreadable', reading.warnings.join(' '));
    const result: CreaturesImported = { ids: [], added: 0, updated: 0, warnings: [...reading.warnings] };
    const names: string[] = [];
    for (const [at, { fresh, match, written, isExport }] of creatures.entries()) {
      const chosen = input.fates[at];
      if (chosen === 'skip') continue;
      const updating = match && (chosen ? chosen === 'update' : match.usual) ? match : null;
      const id = updating?.character.id ?? freshId(records);
      if (updating) records.characters.update(id, updating.updated);
      else records.characters.insert({ ...fresh, id });
      const row = { id, source, name: fresh.name, written };
      // An export must not take the place of the true source, or the GM's changes would count as imported.
      if (!updating?.last) records.statBlocks.insert(row);
      else if (!isExport || updating.last.source === source) records.statBlocks.update(id, row);

      if (match && !updating && !chosen)
        result.warnings.push(`“${fresh.name}” was added beside the one of that name that you made yourself.`);
      result[updating ? 'updated' : 'added'] += 1;
      result.ids.push(id);
      names.push(fresh.name);
    }
    if (names.length === 0) throw new Refusal('invalid', 'Tick at least one creature.', { field: 'fates' });
    return { label: `Import ${names.length === 1 ? names.join('') : counted(names.length, 'creature')}`, result };
  },

  'creature.search': (input, context) => searchCharacters(context, input),

  'creature.names': (_input, { records }) =>
    records.characters
      .select<CharacterName>("SELECT id, role, name FROM characters WHERE role != 'extra'")
      .sort(byName),
};

export const creatureReads: Reads = {
  'creature.preview': ['characters', 'statBlocks', 'campaign', 'rulesetFiles'],
  'creature.search': ['characters', 'statBlocks', 'campaign', 'rulesetFiles'],
  'creature.names': ['names'],
};
