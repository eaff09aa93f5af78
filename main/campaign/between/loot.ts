import type { Database } from 'better-sqlite3';
import type { Character } from '../../../shared/character.ts';
import type { Supply } from '../../../shared/views/supplies.ts';
import { Rows } from '../rows.ts';

/** This part's share of the step to format 5. */
export const LOOT_STEP = `
  CREATE TABLE defeats (
    id INTEGER PRIMARY KEY,
    sessionId INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    foe TEXT NOT NULL
  ) STRICT;

  CREATE TABLE lights (id INTEGER PRIMARY KEY, name TEXT NOT NULL, seconds INTEGER NOT NULL) STRICT;

  CREATE TABLE supplies (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    amount INTEGER NOT NULL,
    per TEXT NOT NULL,
    every INTEGER NOT NULL,
    unit TEXT NOT NULL
  ) STRICT;

  -- Rations were a rule of travel with a count of its own. They become a supply, and things in the party's stores.
  UPDATE campaign SET lastId = lastId + 1 WHERE wayfaring ->> '$.rations.on';
  INSERT INTO supplies
    SELECT lastId, 'Rations', coalesce(daily, 1), iif(daily IS NULL, 'head', 'party'), 1, 'day'
    FROM (SELECT lastId, wayfaring ->> '$.rations.daily' AS daily FROM campaign WHERE wayfaring ->> '$.rations.on')
    WHERE daily IS NOT 0;
  INSERT INTO holdings (partyId, name, coins, items, stashed)
    SELECT parties.id, parties.name, '{}', json_array(json_object(
      'name', 'Rations',
      'kind', CASE ruleset
        WHEN 'classic-d20' THEN 'supplies' WHEN 'fifth' THEN 'gear' WHEN 'three-lines' THEN 'other' ELSE 'thing' END,
      'count', march ->> '$.rations', 'equipped', json('false'), 'values', json_object()
    )), '{"coins":{},"items":[]}'
    FROM parties, campaign WHERE march ->> '$.rations' > 0;
  UPDATE parties SET march = json_set(march, '$.using', json_object(
    (SELECT CAST(id AS TEXT) FROM supplies), json_object('toward', 0, 'shortFor', march ->> '$.hungryDays')
  )) WHERE march ->> '$.hungryDays' > 0 AND EXISTS (SELECT 1 FROM supplies);
  UPDATE parties SET march = json_remove(march, '$.rations', '$.hungryDays');
  UPDATE campaign SET wayfaring = json_remove(wayfaring, '$.rations');
`;

/** `foe` is as they were when they left the fight. */
type DefeatRow = { id: number; sessionId: number; foe: Character };

/** How long the GM says that a thing burns. With 0 seconds, it is no light. */
type LightRow = { id: number; name: string; seconds: number };

export type LootRecords = { defeats: Rows<DefeatRow>; lights: Rows<LightRow>; supplies: Rows<Supply> };

export function lootRecords(db: Database): LootRecords {
  return {
    defeats: new Rows(db, 'defeats', { foe: 'json' }),
    lights: new Rows(db, 'lights'),
    supplies: new Rows(db, 'supplies'),
  };
}
