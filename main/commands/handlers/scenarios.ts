import type { ExportedFile } from '../../../shared/commands/exports.ts';
import { SetupInput, type scenarioCommands } from '../../../shared/commands/scenarios.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { SavedScenario } from '../../../shared/views/scenarios.ts';
import { byName, freeName } from '../../../shared/words.ts';
import { freshId } from '../../campaign/records.ts';
import type { Handlers, Reading, Reads } from '../context.ts';
import { csvOf } from '../exporting/csv.ts';
import { fileNameFor } from '../file-names.ts';
import { requirePrepared } from '../play/prepared.ts';
import { requireFight } from '../play/scenes.ts';
import { readScenario, setupOf } from '../scenarios/reading.ts';
import { draftOf } from '../scenarios/scenario.ts';
import { partyAgainst, setupOfFight, setupOfPrepared } from '../scenarios/setups.ts';
import { setupSources, viewSetup } from '../scenarios/view.ts';
import { writeScenario } from '../scenarios/writing.ts';

function exported(name: string, type: string, text: string): ExportedFile {
  return { name, type, base64: Buffer.from(text).toString('base64') };
}

function requireScenario({ records }: Reading, id: number): { name: string } {
  const saved = records.scenarios.get(id);
  if (!saved) throw new Refusal('not-found', 'That scenario is no longer in the campaign.', { field: 'id' });
  return saved;
}

export const scenarioHandlers: Handlers<typeof scenarioCommands> = {
  'scenario.sources': (_input, context) => setupSources(context),

  'scenario.start'(input, context) {
    if (input.from === 'prepared') {
      return { name: requirePrepared(context, input.id).name, setup: setupOfPrepared(context, input.id) };
    }
    if (input.from === 'fight')
      return { name: requireFight(context).title.slice(0, 200), setup: setupOfFight(context) };
    return { name: 'New scenario', setup: partyAgainst(context, []) };
  },

  'scenario.view': ({ setup }, context) => viewSetup(context, setup),

  'scenario.list': (_input, { records }) =>
    records.scenarios
      .all()
      .flatMap(({ id, name, setup }): SavedScenario[] => {
        const { data } = SetupInput.safeParse(setup);
        return data ? [{ id, name, setup: data }] : [];
      })
      .sort(byName),

  'scenario.save'({ id: saved, name, setup }, context) {
    const { records } = context;
    const id = saved ?? records.scenarios.insert({ id: freshId(records), name, setup });
    requireScenario(context, id);
    records.scenarios.update(id, { name, setup });
    return { label: `Save the scenario ${name}`, result: { id } };
  },

  'scenario.delete'({ id }, context) {
    const { name } = requireScenario(context, id);
    context.records.scenarios.delete({ id });
    return { label: `Delete the scenario ${name}` };
  },

  'scenario.export': ({ name, setup }, context) =>
    exported(`${fileNameFor(name)}.yaml`, 'application/yaml', writeScenario(name, draftOf(context, setup))),

  'scenario.import'({ file }, { records }) {
    const read = readScenario(file.name, Buffer.from(file.base64, 'base64'));
    const taken = records.scenarios.all().map((saved) => saved.name);
    const [name, setup] = [freeName(read.name, taken), setupOf(read.draft)];
    const id = records.scenarios.insert({ id: freshId(records), name, setup });
    return { label: `Import the scenario ${name}`, result: { id, name, setup } };
  },

  'scenario.csv': ({ name, rows }) => exported(`${fileNameFor(name)}.csv`, 'text/csv', csvOf(rows)),
};

export const scenarioReads: Reads = {
  'scenario.list': ['scenarios'],
  'scenario.sources': ['campaign', 'characters', 'rulesetFiles', 'preparedEncounters', 'preparedFoes', 'fights'],
};
