import { MINUTE } from '../../../shared/calendar.ts';
import type { supplyCommands } from '../../../shared/commands/supplies.ts';
import { goingOf } from '../../../shared/travel.ts';
import { partyIn } from '../../campaign/records.ts';
import type { Handlers, Reads } from '../context.ts';
import { cellOfParty } from '../play/party.ts';
import { requireMap } from '../play/places.ts';
import { deleteSupply, requireSupply, saveSupply, setCount } from '../supplies/keeping.ts';
import { lightFromParty, lightsIn, setBurning } from '../supplies/lights.ts';
import { gearIn, lotsIn, stocksOf } from '../supplies/stock.ts';
import { useThing, viewUse } from '../supplies/using.ts';

export const supplyHandlers: Handlers<typeof supplyCommands> = {
  'supply.view'(_input, context) {
    const party = partyIn(context.records);
    const map = context.records.maps.get(cellOfParty(context)?.mapId ?? 0);
    const items = [...lotsIn(context, party.id).map(({ item }) => item), ...gearIn(context)];
    return {
      party: party.name,
      stocks: stocksOf(context),
      lights: lightsIn(context),
      scale: map ? { mapId: map.id, name: map.name, miles: goingOf(map).cellMiles } : null,
      names: [...new Set(items.map(({ name }) => name))],
    };
  },

  'supply.save'(input, context) {
    const { name } = saveSupply(context, input);
    return { label: `${input.id === undefined ? 'Add' : 'Change'} the supply ${name}` };
  },

  'supply.delete'({ id }, context) {
    const supply = requireSupply(context, id);
    deleteSupply(context, supply);
    return { label: `Stop using up ${supply.name}` };
  },

  'supply.setCount'({ id, count }, context) {
    const { name } = requireSupply(context, id);
    setCount(context, name, count);
    return { label: `Change the count of ${name}` };
  },

  'supply.setMiles'({ mapId, miles }, context) {
    const { name, going } = requireMap(context, mapId);
    context.records.maps.update(mapId, { going: { ...going, cellMiles: miles } });
    return { label: `Change the scale of ${name}` };
  },

  'supply.setBurning'({ name, minutes }, context) {
    setBurning(context, name, minutes * MINUTE);
    return { label: `Change how long ${name} burns` };
  },

  'supply.useOf': ({ holder, name }, context) => viewUse(context, holder, name),

  'supply.use': ({ holder, name }, context) => ({ label: useThing(context, holder, name) }),

  'supply.light': ({ name }, context) => ({ label: lightFromParty(context, name) }),
};

export const supplyReads: Reads = {};
