import { cellName } from '../../../shared/cell-names.ts';
import type { MarchView } from '../../../shared/views/travel.ts';
import { partyIn } from '../../campaign/records.ts';
import type { Reading } from '../context.ts';
import { partyTime } from '../parties/time.ts';
import { cellOfParty, marchIn } from '../play/party.ts';
import { requireMap } from '../play/places.ts';
import { stocksOf } from '../supplies/stock.ts';
import { isOpenCountry, titleOf, wayfaringIn, weatherOn } from './conditions.ts';
import { isRooms } from './terrain.ts';

export function viewMarch(context: Reading): MarchView | null {
  const { records } = context;
  const cell = cellOfParty(context);
  if (!cell) return null;
  const map = requireMap(context, cell.mapId);
  const { pace, destination, halt, leg, mistaken } = marchIn(context);
  const rules = wayfaringIn(context);
  const goal = destination?.mapId === map.id && records.cells.first(destination);
  const outside = records.cells.get(map.parentCellId ?? 0);
  const { encounter, checked } = partyIn(records);
  // A check with no table to roll on opens no encounter.
  const isMet = (encounter ? encounter.status === 'open' : checked?.met === true) || records.fights.count() > 0;
  return {
    mapName: map.name,
    isRooms: isRooms(map),
    pace,
    destination: goal ? { ...destination, title: titleOf(map, goal) } : null,
    stops: halt?.time === partyTime(records) ? halt.stops.filter(({ kind }) => isMet || kind !== 'encounter') : [],
    leg: leg && { ...leg, to: cellName(map.naming, leg.to) },
    inner: records.maps.all({ parentCellId: cell.id }).map(({ id, name }) => ({ id, name })),
    outer: outside ? titleOf(requireMap(context, outside.mapId), outside) : null,
    weather: weatherOn(context, map),
    bearings: rules.lost.on && isOpenCountry(map) ? { mistaken: mistaken && cellName(map.naming, mistaken) } : null,
    supplies: stocksOf(context),
  };
}
