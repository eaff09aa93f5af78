<script lang="ts">
  import { cellName, parseCellName } from '../../shared/cell-names.ts';
  import { centreOf, sameCell } from '../../shared/grid.ts';
  import type { Cell, Grid, Naming } from '../../shared/map.ts';
  import type { PartyPlace } from '../../shared/views/maps.ts';
  import { capitalised } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { lines, type LineOption } from './line.svelte.ts';
  import { offerCommands } from './registry.svelte.ts';
  import { bearingOf, BEARINGS, bearingsMeant, named } from './typed.ts';

  type Props = {
    map: { grid: Grid; naming: Naming };
    party: PartyPlace;
    neighbours: Cell[];
    onlook: (cell: Cell) => void;
  };
  let { map, party, neighbours, onlook }: Props = $props();
  const backend = useBackend();
  const group = 'Travel';

  const isRooms = $derived(map.naming.style === 'rooms');
  const rooms = live('travel.rooms', () => (isRooms ? { mapId: party.mapId } : null));
  let sought = $state('');
  const labelled = live('map.find', () => (sought.length > 1 ? { mapId: party.mapId, text: sought } : null));

  type Place = { cell: Cell; label: string; aside?: string };

  function roomsFor(typed: string): Place[] {
    const all = (rooms.value ?? []).map((room) => ({
      cell: room,
      label: `${room.name} ${room.label}`,
      aside: room.visited ? 'visited' : '',
    }));
    return named(all, typed, ({ label }) => label);
  }

  function neighboursFor(typed: string): Place[] {
    const { grid, naming } = map;
    return bearingsMeant(typed).flatMap((bearing) =>
      neighbours
        .filter((cell) => BEARINGS[bearingOf(centreOf(grid, party), centreOf(grid, cell))] === bearing)
        .map((cell) => ({ cell, label: capitalised(bearing), aside: cellName(naming, cell) })),
    );
  }

  function cellsFor(typed: string): Place[] {
    const cell = parseCellName(map.naming, typed);
    if (cell) return [{ cell, label: cellName(map.naming, cell) }];
    // The answer may be to an earlier text, so it is sifted again.
    const places = named(typed.trim() ? (labelled.value ?? []) : [], typed, ({ label }) => label);
    return [
      ...neighboursFor(typed),
      ...places.map((place) => ({ cell: place, label: place.label, aside: place.name })),
    ];
  }

  function ask(title: string, take: (cell: Cell) => ReturnType<LineOption['run']>): void {
    lines.ask({
      title,
      placeholder: isRooms ? 'A room’s number or name' : 'A bearing, a cell or a place',
      hint: isRooms
        ? 'No other room is called that.'
        : 'Type a bearing such as “ne”, a cell’s number, or a place’s name.',
      ontype: (typed) => (sought = isRooms ? '' : typed.trim()),
      options: (typed) =>
        (isRooms ? roomsFor(typed) : cellsFor(typed))
          .filter(({ cell }) => !sameCell(cell, party))
          .map(({ cell: { col, row }, ...words }) => ({ ...words, run: () => take({ col, row }) })),
    });
  }

  function go(cell: Cell): ReturnType<LineOption['run']> {
    const isNear = isRooms || neighbours.some((other) => sameCell(other, cell));
    return backend.attempt(isNear ? 'travel.move' : 'travel.journey', { to: cellName(map.naming, cell) });
  }

  /** The palette finds cells and places by itself. */
  function reads(typed: string): LineOption[] {
    const [, bearing] = /^(?:go|walk|travel|move) (\p{L}.*)/iu.exec(typed) ?? [];
    const near = bearing && !isRooms ? neighboursFor(bearing) : [];
    return near.map(({ cell, label, aside }) => ({ label: `Go ${label.toLowerCase()}`, aside, run: () => go(cell) }));
  }

  const look = (cell: Cell): undefined => void onlook(cell);

  // A search reads the whole map, so it ends with the line.
  $effect(() => {
    if (!lines.open) sought = '';
  });

  offerCommands(() => [
    { group, label: 'Go to…', also: 'move walk journey', key: 'G', run: () => ask('Go to', go), reads },
    { group, label: 'Look at a place, and the way there…', key: 'Shift+G', run: () => ask('Look at', look) },
    ...(isRooms ? [] : [{ group, label: 'Steer on the map, by arrows', key: 'M', run: focusMap }]),
  ]);

  function focusMap(): void {
    const frame = document.querySelector<HTMLElement>('main [role=application]');
    frame?.focus({ preventScroll: true });
    frame?.scrollIntoView({ block: 'nearest' });
  }
</script>
