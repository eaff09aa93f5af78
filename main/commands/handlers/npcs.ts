import type { npcCommands } from '../../../shared/commands/npcs.ts';
import { Refusal } from '../../../shared/failure.ts';
import { NPC_PARTS, PORTRAIT_SIDE, type NpcPart } from '../../../shared/views/npcs.ts';
import type { Changing, Handlers, Reads } from '../context.ts';
import { dossierOf, updateDossier } from '../play/dossiers.ts';
import { chooseTable, rollPart } from '../play/npc-parts.ts';
import { requireCharacter } from '../play/scenes.ts';
import { keepPicture } from '../uploads.ts';
import { characterHandlers } from './characters.ts';
import { preparedHandlers } from './prepared.ts';

/** What the campaign's people have already, so that two seldom share a part. */
function inUse({ records }: Changing, part: NpcPart): string[] {
  if (part === 'name' || part === 'look') return records.characters.all().map((character) => character[part]);
  return records.dossiers.all().map((dossier) => dossier[part]);
}

function rollFresh(context: Changing, part: NpcPart): string {
  return rollPart(context, part, inUse(context, part));
}

export const npcHandlers: Handlers<typeof npcCommands> = {
  ...preparedHandlers,

  'npc.dossier'({ id }, { records }) {
    const { want, secret, portraitId, templateId } = dossierOf(records, id);
    return { want, secret, portraitId, template: records.characters.get(templateId ?? 0)?.name ?? null };
  },

  'npc.create'({ templateId }, context) {
    const { records } = context;
    const template = templateId === undefined ? undefined : requireCharacter(context, templateId);
    if (template && template.role !== 'template') {
      throw new Refusal('invalid', `${template.name} is not a bestiary entry.`, { field: 'templateId' });
    }
    const name = rollFresh(context, 'name');
    const from = template ? { copy: template.id } : 'random';
    const { id } = characterHandlers['character.create']({ role: 'npc', name, from }, context).result;
    records.characters.update(id, { look: rollFresh(context, 'look') });
    updateDossier(records, id, { want: rollFresh(context, 'want'), secret: rollFresh(context, 'secret') });
    return { label: `Create ${name}`, result: { id } };
  },

  'npc.roll'({ id, part }, context) {
    const { name } = requireCharacter(context, id);
    const text = rollFresh(context, part);
    if (part === 'name' || part === 'look') characterHandlers['character.edit']({ id, [part]: text }, context);
    else updateDossier(context.records, id, { [part]: text });
    return { label: `Roll a ${part} for ${name}` };
  },

  'npc.edit'({ id, ...change }, context) {
    const { name } = requireCharacter(context, id);
    updateDossier(context.records, id, change);
    return { label: `Edit ${name}` };
  },

  'npc.setPortrait'({ id, image }, context) {
    const { name } = requireCharacter(context, id);
    const portraitId = image && keepPicture(context, image, { noun: 'portrait', side: PORTRAIT_SIDE });
    updateDossier(context.records, id, { portraitId });
    return { label: image ? `Give ${name} a portrait` : `Remove the portrait of ${name}` };
  },

  'npc.tables': (_input, { records }) =>
    NPC_PARTS.map((part) => ({ part, tableId: records.npcTables.first({ part })?.tableId ?? null })),

  'npc.setTable'({ part, tableId }, context) {
    const { id, name } = chooseTable(context, part, tableId);
    return { label: `Roll ${part}s on ${name}`, result: { tableId: id } };
  },
};

export const npcReads: Reads = {
  'npc.dossier': ['dossiers', 'characters'],
  'npc.tables': ['npcTables'],
  'prepared.fighting': ['fights'],
  'prepared.findCells': ['maps', 'cells', 'parties', 'partyInHand'],
  'prepared.list': [
    'preparedEncounters',
    'preparedFoes',
    'preparedCells',
    'characters',
    'cells',
    'maps',
    'parties',
    'partyInHand',
  ],
};
