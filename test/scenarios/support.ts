import { CampaignFile } from '../../main/campaign/file.ts';
import { rulesInForce } from '../../main/commands/rulesets/in-force.ts';
import { scenarioOf } from '../../main/commands/scenarios/scenario.ts';

/** The party against so many of each, by name. */
export async function against(gm, foes) {
  const { setup } = await gm.run('scenario.start', { from: 'party' });
  const { creatures } = await gm.run('scenario.sources');
  setup.sides[1].groups = Object.entries(foes).map(([name, count]) => ({
    creatureId: creatures.find((creature) => creature.name === name).id,
    name,
    count,
  }));
  return setup;
}

export function scenarioIn({ path }, setup) {
  const file = CampaignFile.open(path, null);
  try {
    return file.read(() => scenarioOf({ records: file.records, ...rulesInForce(file.records) }, setup));
  } finally {
    file.close();
  }
}
