import { aTable } from '../support/table.ts';

export const HOUR = 3600;

/** "Day 1, noon 10:00", as the latest line of the log has it. */
export const now = async (gm) => (await gm.run('log.view', { lines: 1 })).entries[0].when;

/** The sample, with the party on the road at 8I: checks are 1 in 20, and a 5 on the table brings three youths. */
export async function onTheMoor(ruleset?) {
  const gm = await aTable();
  if (ruleset) await gm.run('ruleset.use', { id: ruleset });
  const place = await gm.run('party.where');
  const { mapId } = place;
  return {
    ...gm,
    place,
    mapId,
    rule: (kind, target, set) => gm.run('map.setRule', { mapId, scope: { kind, target }, ...set }),
    checking: (change) => gm.run('map.setChecking', { mapId, ...change }),
    here: () => gm.run('travel.here'),
    stay: () => gm.run('stay.view'),
    meet: () => gm.run('table.roll', { name: 'Páramo encounters', faces: [5] }),
    told: async () => (await gm.log()).join('\n'),
  };
}
