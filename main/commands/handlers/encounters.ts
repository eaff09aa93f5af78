import type { encounterCommands } from '../../../shared/commands/encounters.ts';
import { listed } from '../../../shared/words.ts';
import { partyIn } from '../../campaign/records.ts';
import type { Handlers, Reads } from '../context.ts';
import { Bestiary } from '../play/bestiary.ts';
import { checkingHere } from '../play/in-force.ts';
import { breakOffTalk, endEncounter, rollChase, rollDetails, waitingEncounter } from '../play/meeting.ts';
import { cellOfParty } from '../play/party.ts';
import { cellsAround, viewCell } from '../play/places.ts';
import { joinBattle } from '../play/surprise.ts';
import { tableInForce, viewTable } from '../play/tables.ts';
import { encounterRuleHandlers } from './encounter-rules.ts';
import { stayHandlers } from './staying.ts';

const LABELS = { talked: 'Talk', evaded: 'Evade the encounter', pursued: 'Pursue' };

export const encounterHandlers: Handlers<typeof encounterCommands> = {
  ...encounterRuleHandlers,
  ...stayHandlers,

  'travel.here'(_input, context) {
    const { records } = context;
    const { checked, encounter } = partyIn(records);
    const at = cellOfParty(context);
    const cell = at ? viewCell(context, at) : null;
    const bestiary = new Bestiary(records);
    const table = records.rollTables.get(encounter?.rolled?.tableId ?? 0) ?? tableInForce(context);
    return {
      cell,
      neighbours: at ? cellsAround(context, at).map(({ col, row }) => ({ col, row })) : [],
      checked,
      checking: checkingHere(context),
      encounter: encounter && { ...encounter, foes: encounter.foes.map((foes) => bestiary.current(foes)) },
      table: table ? viewTable(context, table, bestiary) : null,
    };
  },

  'encounter.pass'(_input, context) {
    endEncounter(context, 'passed');
    return { label: 'Let the encounter pass', result: {} };
  },

  'encounter.roll'({ details }, context) {
    rollDetails(context, waitingEncounter(context), details);
    return { label: `Roll ${listed(details)}` };
  },

  'encounter.sour'(_input, context) {
    const joining = breakOffTalk(context).foes.map((group) => ({ ...group, side: 'foes' }));
    return { label: joinBattle(context, joining) };
  },

  'encounter.end'({ outcome, roll }, context) {
    if (roll && outcome !== 'talked') rollChase(context, outcome);
    else endEncounter(context, outcome);
    return { label: LABELS[outcome] };
  },
};

export const encounterReads: Reads = {
  'map.rules': ['maps', 'cellGround', 'paths', 'encounterRules', 'creatureNames', 'tableHeads'],
};
