import type { Records } from '../../campaign/records.ts';

/** The ids of a first and a last log line. */
export type Stretch = [from: number, through: number];

/** `id` is that of the round's heading. It has a further stretch for each time that it was resumed. */
type LoggedRound = { id: number; round: number; stretches: Stretch[] };
export type LoggedFight = { title: string; rounds: LoggedRound[] };

const MOST_HEADINGS = 600;
const OPENING = /^Fight( resumed)?: (.*)$/s;
const CLOSING = /^The fight (ends|is parked)/;
const ROUND = /^Round (\d+)$/;

/** The recent fights and their rounds, as the log's headings mark them out. The one that was last in hand comes first. */
export function loggedFights({ log }: Records): LoggedFight[] {
  const headings = log.select<{ id: number; text: string }>(
    `SELECT id, text FROM log WHERE kind = 'heading' ORDER BY id DESC LIMIT ?`,
    MOST_HEADINGS,
  );
  const fights: LoggedFight[] = [];
  const parked: LoggedFight[] = [];
  let running: Stretch | undefined;
  for (const { id, text } of headings.reverse()) {
    const [opening, closing, begun] = [OPENING.exec(text), CLOSING.exec(text), ROUND.exec(text)];
    if (!opening && !closing && !begun) continue;
    if (running) running[1] = id - 1;
    running = undefined;

    if (opening) {
      const [, resumed, title = ''] = opening;
      const former = resumed ? takeFirst(parked, (fight) => fight.title === title) : undefined;
      takeFirst(fights, (fight) => fight === former);
      fights.unshift(former ?? { title, rounds: [] });
    } else if (begun) {
      const fight = (fights[0] ??= { title: 'An earlier fight', rounds: [] });
      const [round, last] = [Number(begun[1]), fight.rounds.at(-1)];
      running = [id, Number.MAX_SAFE_INTEGER];
      if (last?.round === round) last.stretches.push(running);
      else fight.rounds.push({ id, round, stretches: [running] });
    } else if (closing?.[1] === 'is parked' && fights[0]) {
      parked.unshift(fights[0]);
    }
  }
  return fights;
}

function takeFirst<Item>(list: Item[], fits: (item: Item) => boolean): Item | undefined {
  const at = list.findIndex(fits);
  return at < 0 ? undefined : list.splice(at, 1)[0];
}
