import { TURN } from '../../../shared/calendar.ts';
import { cellName, DIGITS } from '../../../shared/cell-names.ts';
import type { mapCommands } from '../../../shared/commands/maps.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { Cell } from '../../../shared/map.ts';
import { sameGrid } from '../../../shared/regridding.ts';
import { listed } from '../../../shared/words.ts';
import { freshId, partyIn, type MapRow } from '../../campaign/records.ts';
import { BLANK_CELL, PLAIN_MAP } from '../../campaign/rows-of/maps.ts';
import {
  checkCellCount,
  deleteCells,
  findCells,
  holdsParty,
  requireDrawnMap,
  wordsOn,
  writingIn,
} from '../atlas/cells.ts';
import { heirOf, listMaps, openInto, parentCellOf } from '../atlas/nesting.ts';
import { paintingHandlers } from '../atlas/painting.ts';
import { pathHandlers, setGrid } from '../atlas/paths.ts';
import { renumber, roomHandlers, roomsOf } from '../atlas/rooms.ts';
import type { Handlers, Reads } from '../context.ts';
import { rulesOf } from '../play/in-force.ts';
import { keepingCellLinks } from '../notes/cell-links.ts';
import { forEachParty } from '../parties/finding.ts';
import { cellOfParty, putParty } from '../play/party.ts';
import { linksOf, requireCell, requireMap, viewCell } from '../play/places.ts';
import { setNaming } from '../play/renaming.ts';

const ROOMS: Pick<MapRow, 'grid' | 'naming' | 'lifting'> = {
  grid: { shape: 'square', shift: null },
  naming: { style: 'rooms' },
  lifting: 'cell',
};

export const mapHandlers: Handlers<typeof mapCommands> = {
  ...paintingHandlers,
  ...pathHandlers,
  ...roomHandlers,

  'map.list': (_input, context) => listMaps(context),
  'map.cell': (place, context) => viewCell(context, requireCell(context, place)),
  'map.bareRules': ({ mapId }, context) => ({
    rules: rulesOf(context, mapId),
    terrains: [],
    regions: [],
    pathKinds: [],
  }),
  'map.find': ({ mapId, text }, context) => findCells(context, requireMap(context, mapId), text),
  'map.words': ({ mapId }, context) => wordsOn(context, requireMap(context, mapId).id),

  'map.create'({ name, blank, inside }, context) {
    const { records } = context;
    const parent = inside && requireCell(context, inside);
    const mapId = records.maps.insert({
      ...PLAIN_MAP,
      ...(blank ? { grid: blank.grid, naming: DIGITS } : ROOMS),
      id: freshId(records),
      name,
      going: parent || !blank ? { cellSeconds: TURN } : {},
    });
    if (parent) openInto(context, parent, requireMap(context, mapId));
    if (blank) {
      const { columns, rows, terrain } = blank;
      checkCellCount(columns * rows);
      for (let col = 1; col <= columns; col += 1) {
        for (let row = 1; row <= rows; row += 1) records.cells.insert({ ...BLANK_CELL, mapId, col, row, terrain });
      }
    }
    return { label: `Make the map ${name}`, result: { mapId } };
  },

  'map.rename'({ mapId, name }, context) {
    context.records.maps.update(requireMap(context, mapId).id, { name });
    return { label: `Rename the map to ${name}` };
  },

  'map.configure'({ mapId, grid, naming, lifting }, context) {
    const map = grid || naming ? requireDrawnMap(context, mapId) : requireMap(context, mapId);
    if (grid && map.picture && !sameGrid(grid, map.grid))
      throw new Refusal('forbidden', 'This grid lies over a picture. To change it, fit it again.');
    if (grid) setGrid(context, map, grid);
    if (naming) keepingCellLinks(context.records, () => setNaming(context, mapId, naming));
    context.records.maps.update(mapId, { lifting });
    return { label: `Change the ${grid ? 'grid' : naming ? 'numbering' : 'fog'} of ${map.name}` };
  },

  'map.resetFog'({ mapId }, context) {
    const { cells } = context.records;
    const { name } = requireMap(context, mapId);
    const lifted = cells.select<{ id: number }>("SELECT id FROM cells WHERE mapId = ? AND fog != 'unknown'", mapId);
    for (const { id } of lifted) cells.update(id, { fog: 'unknown' });
    forEachParty(context.records, () => {
      const here = cellOfParty(context);
      if (here?.mapId !== mapId) return;
      // Setting the party down lifts the fog around it, but must not end its encounter or its journey.
      const party = partyIn(context.records);
      putParty(context, here);
      context.records.parties.update(party.id, party);
    });
    return { label: `Reset the fog of ${name}` };
  },

  'map.delete'({ mapId }, context) {
    const map = requireMap(context, mapId);
    const outside = parentCellOf(context, map);
    forEachParty(context.records, () => {
      if (outside && cellOfParty(context)?.mapId === mapId) putParty(context, outside);
    });
    // A drawn map that lies in no cell is open country, with no way out.
    const heir = heirOf(context, map);
    if (outside && heir) openInto(context, outside, heir);
    keepingCellLinks(context.records, () => context.records.maps.delete({ id: mapId }));
    return { label: `Delete the map ${map.name}` };
  },

  'map.editCell'({ mapId, col, row, ...change }, context) {
    const { id } = requireCell(context, { mapId, col, row });
    const { links, features } = change;
    if (links && linksOf(context, { links }).length < links.length) {
      throw new Refusal('not-found', 'That character or table is no longer in the campaign.', { field: 'links' });
    }
    context.records.cells.update(id, {
      ...change,
      features: features && [...new Set(features)],
      links: links && [...new Map(links.map((link) => [`${link.kind} ${link.id}`, link])).values()],
    });
    return { label: `Edit ${placeWords(requireMap(context, mapId), { col, row })}` };
  },

  'map.openInto'({ innerId, ...place }, context) {
    const inner = innerId === null ? null : requireMap(context, innerId);
    openInto(context, requireCell(context, place), inner);
    const name = placeWords(requireMap(context, place.mapId), place);
    return { label: inner ? `Open ${name} into ${inner.name}` : `Close the way in at ${name}` };
  },

  'map.removeCell'(place, context) {
    const map = requireMap(context, place.mapId);
    const cell = requireCell(context, place);
    const name = placeWords(map, cell);
    if (holdsParty(context, cell)) throw new Refusal('forbidden', `The party is at ${name}. Put it elsewhere first.`);
    const writing = writingIn(context, map, cell);
    keepingCellLinks(context.records, () => {
      deleteCells(context, map, [cell]);
      if (map.naming.style === 'rooms') renumber(context, map, roomsOf(context, map));
    });
    const remark = writing.length > 0 ? `Removed ${name}, with ${listed(writing)}. Undo brings it back.` : null;
    return { label: `Remove ${name}`, result: { remark } };
  },
};

function placeWords({ naming }: MapRow, cell: Cell): string {
  return (naming.style === 'rooms' ? 'room ' : '') + cellName(naming, cell);
}

export const mapReads: Reads = {
  'map.list': ['maps', 'cellPlaces'],
  'map.find': ['maps', 'cells'],
  'map.words': ['maps', 'cells', 'paths'],
  'map.bareRules': ['encounterRules', 'creatureNames', 'tableHeads'],
  'map.rooms': ['maps', 'cells'],
};
