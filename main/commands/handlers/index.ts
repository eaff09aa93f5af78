import type { Records } from '../../campaign/records.ts';
import { campaignHandlers } from './campaign.ts';
import { characterHandlers } from './characters.ts';
import { clockHandlers } from './clock.ts';
import { diceHandlers } from './dice.ts';
import { fightHandlers } from './fight.ts';
import { mapHandlers } from './map.ts';
import { tableHandlers } from './tables.ts';
import { travelHandlers } from './travel.ts';

/** Undo, redo and the replays are the dispatcher's own. */
export const HANDLERS = {
  ...campaignHandlers,
  ...characterHandlers,
  ...clockHandlers,
  ...diceHandlers,
  ...fightHandlers,
  ...mapHandlers,
  ...tableHandlers,
  ...travelHandlers,
};

/** The costly queries, with the tables that they read. Any other is asked again after every change. */
export const READS_ONLY: Partial<Record<string, (keyof Records)[]>> = {
  'dice.odds': [],
  'map.preview': [],
  'map.list': ['maps', 'cells'],
  'map.view': ['maps', 'cells', 'paths'],
  'table.list': ['rollTables', 'tableRows', 'characters'],
};
