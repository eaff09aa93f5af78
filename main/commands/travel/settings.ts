import type { travelCommands } from '../../../shared/commands/travel.ts';
import { Refusal } from '../../../shared/failure.ts';
import { goingOf, type Wayfaring } from '../../../shared/travel.ts';
import { campaignIn, updateCampaign } from '../../campaign/records.ts';
import { crossingSeconds } from '../../world/clock.ts';
import type { Changing, Handlers } from '../context.ts';
import { rollWeather } from '../play/dawn.ts';
import { requireMap } from '../play/places.ts';
import { rationsIn, setRations } from '../supplies/keeping.ts';
import { stocksOf } from '../supplies/stock.ts';
import { wayfaringIn } from './conditions.ts';
import { isRooms } from './terrain.ts';

type Settings = Extract<keyof typeof travelCommands, `going.${string}` | `wayfaring.${string}`>;

function keep({ records }: Changing, change: Partial<Wayfaring>): void {
  updateCampaign(records, { wayfaring: { ...campaignIn(records).wayfaring, ...change } });
}

function labelFor(rule: string, on: boolean | undefined): string {
  return on === undefined ? `Change ${rule}` : `Switch ${rule} ${on ? 'on' : 'off'}`;
}

export const settingHandlers: Handlers<Pick<typeof travelCommands, Settings>> = {
  'going.view'({ mapId }, context) {
    const { records } = context;
    const map = requireMap(context, mapId);
    const commonest = (column: string, table: string): string[] =>
      records.cells
        .select<{ word: string }>(
          `SELECT ${column} AS word FROM ${table} WHERE mapId = ? GROUP BY word ORDER BY count(*) DESC, word`,
          mapId,
        )
        .map(({ word }) => word);
    return {
      going: goingOf(map),
      isRooms: isRooms(map),
      isSquare: map.grid.shape === 'square',
      terrains: commonest('terrain', 'cells'),
      pathKinds: commonest('kind', 'paths'),
    };
  },

  'going.set'({ mapId, terrain, path, pace, ...plain }, context) {
    const map = requireMap(context, mapId);
    const { terrains, paths, paces } = goingOf(map);
    const going = {
      ...map.going,
      ...Object.fromEntries(Object.entries<unknown>(plain).filter(([, value]) => value !== undefined)),
      ...(terrain && { terrains: { ...terrains, [terrain.name]: terrain.percent } }),
      ...(path && { paths: { ...paths, [path.name]: path.percent } }),
      ...(pace && { paces: { ...paces, [pace.name]: pace.percent } }),
    };
    context.records.maps.update(mapId, { going });
    return { label: `Change travel on ${map.name}` };
  },

  'wayfaring.view'(_input, context) {
    const partSeconds = crossingSeconds(campaignIn(context.records).day);
    const rations = stocksOf(context).find(({ id }) => id === rationsIn(context)?.id) ?? null;
    return { ...wayfaringIn(context), rations, partSeconds };
  },

  'wayfaring.setLost'({ on, die, terrain }, context) {
    const { lost } = wayfaringIn(context);
    const terrains = { ...lost.terrains, ...(terrain && { [terrain.name]: terrain.chance }) };
    keep(context, { lost: { on: on ?? lost.on, die: die ?? lost.die, terrains } });
    return { label: labelFor('getting lost', on) };
  },

  'wayfaring.setWeather'({ on, today, ...input }, context) {
    const { weather } = wayfaringIn(context);
    const kinds = input.kinds ?? weather.kinds;
    if (today !== undefined && !kinds[today]) {
      throw new Refusal('not-found', 'That weather is no longer in the list.', { field: 'today' });
    }
    // Today's weather keeps its place in the list when renamed, and its name when another is removed.
    const named = kinds.findIndex(({ name }) => name === weather.kinds[weather.today]?.name);
    const kept = kinds.length === weather.kinds.length ? weather.today : Math.max(0, named);
    keep(context, { weather: { on: on ?? weather.on, kinds, today: today ?? kept } });
    if (today !== undefined) context.ask.line('edit', `Weather, set by hand: ${kinds[today]?.name}`);
    else if (on && !weather.on) rollWeather(context);
    return { label: labelFor('the weather', on) };
  },

  'wayfaring.setRations'(input, context) {
    setRations(context, input);
    return { label: labelFor('rations', input.on) };
  },
};
