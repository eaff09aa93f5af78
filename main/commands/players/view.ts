import { NO_CALENDAR } from '../../../shared/calendar.ts';
import { wordFullDate } from '../../../shared/dates.ts';
import type { CutWanted, PlayerClock, PlayerShowing, PlayerView } from '../../../shared/views/player.ts';
import { campaignIn, partyIn } from '../../campaign/records.ts';
import { isNight, nextDawn, nextDusk, readClock, sunOf } from '../../world/clock.ts';
import type { Reading } from '../context.ts';
import { partyTime } from '../parties/time.ts';
import { knownLand } from './map.ts';
import { orderFor } from './order.ts';
import { rollsFor } from './rolls.ts';
import { isUp, mapUnder, screenIn, showingOf } from './screen.ts';

type Viewed = Omit<PlayerView, 'blank' | 'mapPicture'> & { cut: CutWanted | null };

function clockFor({ records }: Reading): PlayerClock {
  const { day: shape, timekeeping } = campaignIn(records);
  const time = partyTime(records, partyIn(records).id);
  const { day, partIndex, through, timeOfDay } = readClock(shape, time);
  return {
    ...{ day, partIndex, through, timeOfDay },
    date: wordFullDate(timekeeping.calendar ?? NO_CALENDAR, day),
    parts: shape.parts.map(({ name }) => name),
    sun: sunOf(shape),
    night: isNight(shape, time),
    lightChangesIn: Math.min(nextDawn(shape, time), nextDusk(shape, time)) - time,
  };
}

/** Builds the players' view field by field, so that nothing reaches it by default. It keeps the costly parts. */
export class Viewer {
  #land: { key: string; viewed: Pick<Viewed, 'map' | 'cut'> } | null = null;
  #showing: { key: string; showing: PlayerShowing } | null = null;

  forgetLand(): void {
    this.#land = null;
  }

  view(context: Reading): Viewed {
    const { switches } = screenIn(context.records);
    return {
      clock: switches.clock ? clockFor(context) : null,
      ...(switches.map ? this.#mapFor(context) : { map: null, cut: null }),
      order: switches.order ? orderFor(context) : null,
      rolls: rollsFor(context.records),
      showing: this.#showingFor(context),
    };
  }

  #mapFor({ records }: Reading): Pick<Viewed, 'map' | 'cut'> {
    const { cellId, march } = partyIn(records);
    const here = cellId === null ? undefined : records.cells.get(cellId);
    if (!here) return { map: null, cut: null };
    // A party that has strayed is shown where it believes itself to be.
    const { col, row } = march.mistaken ?? here;
    const isLost = Boolean(march.mistaken);
    const key = JSON.stringify([here.mapId, col, row, isLost]);
    if (this.#land?.key !== key) {
      const land = knownLand(records, here.mapId, { col, row }, isLost);
      this.#land = { key, viewed: { map: land && { ...land.map, party: { col, row } }, cut: land?.cut ?? null } };
    }
    return this.#land.viewed;
  }

  #showingFor(context: Reading): PlayerShowing | null {
    const stored = screenIn(context.records);
    const isMapNow = stored.imageId !== null && mapUnder(context.records, stored.imageId) !== undefined;
    const screen = isMapNow ? { ...stored, imageId: null } : stored;
    if (!isUp(screen)) return null;
    const key = JSON.stringify([screen.title, screen.text, screen.imageId]);
    if (this.#showing?.key !== key) this.#showing = { key, showing: showingOf(context, screen) };
    return this.#showing.showing;
  }
}
