import type { CommandName, InputOf } from '../../shared/commands/index.ts';
import { patched } from '../../shared/patch.ts';
import type { Bridge, Followed, Reply } from '../../shared/protocol.ts';
import type { AppState } from '../../shared/views/app.ts';
import type { HereView } from '../../shared/views/run.ts';
import type { EarlyAnswer } from './followers.ts';

type Query = { [Name in CommandName<'query'>]: { name: Name; input: InputOf<Name> } }[CommandName<'query'>];

/** What the window first shows. Whatever is missing here, its panels ask for themselves. */
export type Opening = { app: AppState | null; answers: EarlyAnswer[] };

const OF_RUN: Query[] = [
  { name: 'campaign.view', input: {} },
  { name: 'clock.view', input: {} },
  { name: 'history.view', input: {} },
  { name: 'case.list', input: {} },
  { name: 'condition.ended', input: {} },
  { name: 'fight.view', input: { offersFor: null } },
  { name: 'fight.parked', input: {} },
  { name: 'fight.summary', input: {} },
  { name: 'log.view', input: { lines: 100 } },
  { name: 'travel.here', input: {} },
  { name: 'travel.march', input: {} },
  { name: 'character.list', input: { onlyCompany: true } },
  { name: 'party.list', input: {} },
  { name: 'prepared.list', input: {} },
  { name: 'hearsay.view', input: {} },
  { name: 'company.view', input: {} },
  { name: 'loot.here', input: {} },
  { name: 'stay.view', input: {} },
];

async function resultOf(bridge: Bridge, name: CommandName<'app'>, input: unknown): Promise<unknown> {
  const reply = await bridge.call({ name, input }).catch(() => null);
  return reply?.kind === 'done' ? reply.result : null;
}

async function answersTo(bridge: Bridge, queries: Query[]): Promise<EarlyAnswer[]> {
  const replies = (await resultOf(bridge, 'app.readAll', { queries })) as Reply<Followed>[] | null;
  return queries.flatMap(({ name, input }, at) => {
    const reply = replies?.[at];
    if (reply?.kind !== 'done') return [];
    const { mark, patch } = reply.result;
    return { name, request: JSON.stringify(input), held: { mark, value: patched(undefined, patch) } };
  });
}

export async function readOpening(bridge: Bridge): Promise<Opening> {
  const [app, answers] = await Promise.all([resultOf(bridge, 'app.state', {}), answersTo(bridge, OF_RUN)]);
  const cell = (answers.find(({ name }) => name === 'travel.here')?.held.value as HereView | undefined)?.cell;
  if (cell) answers.push(...(await answersTo(bridge, [{ name: 'map.view', input: { mapId: cell.mapId } }])));
  return { app: app as AppState | null, answers };
}
