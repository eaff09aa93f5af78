import type { Path } from '../../../shared/rulefile/findings.ts';
import type { RulesetFile } from '../../../shared/rulefile/schema.ts';
import type { Kit, LostTime, WrittenCase, WrittenEvent } from '../kit.ts';
import type { Game } from './game.ts';
import { entriesOf } from './text/merge.ts';

type WrittenKit = NonNullable<RulesetFile['kit']>;
type Written = WrittenKit['lost_time'];

const NO_EVENTS: LostTime = { every: 6, rolled: false, events: [] };

/** The cases of a kit that has these tables. */
export function casesOf({ findings }: Game, kit: WrittenKit, tables: string[]): Pick<Kit, 'cases' | 'lostTime'> {
  function lostTimeOf(written: Written, usual: LostTime, clues: string[], path: Path): LostTime {
    const events = written?.events?.map((event, index): WrittenEvent => {
      if (typeof event !== 'object') return { text: String(event), at: null, loses: null, table: null };
      const place = [...path, 'events', index];
      const loses = typeof event.loses === 'number' ? String(event.loses) : (event.loses ?? null);
      const table = event.table?.toString() ?? null;
      if (typeof loses === 'string' && !clues.includes(loses))
        findings.unknown([...place, 'loses'], `There is no clue “${loses}” here.`, loses, clues);
      if (table !== null && !tables.includes(table))
        findings.unknown([...place, 'table'], `The kit has no table “${table}”.`, table, tables);
      return { text: String(event.text), at: event.at ?? null, loses, table };
    });
    return {
      every: written?.every ?? usual.every,
      rolled: written?.rolled ?? usual.rolled,
      events: events ?? usual.events,
    };
  }

  const lostTime = lostTimeOf(kit.lost_time, NO_EVENTS, [], ['kit', 'lost_time']);
  const cases = entriesOf(kit.cases).map(([name, written]): WrittenCase => {
    const clues = entriesOf(written.clues).map(([clue, text]) => ({ name: clue, text: String(text) }));
    const names = clues.map((clue) => clue.name);
    return {
      ...lostTimeOf(written, lostTime, names, ['kit', 'cases', name]),
      name,
      text: String(written.text ?? ''),
      secret: String(written.secret ?? ''),
      reward: String(written.reward ?? ''),
      pays: written.pays ?? 0,
      clues,
    };
  });
  return { ...(cases.length > 0 && { cases }), ...(kit.lost_time && { lostTime }) };
}
