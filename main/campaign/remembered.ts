import type { Database, Statement } from 'better-sqlite3';
import type { Records } from './records.ts';

/** A row counts while `when` holds, before or after; `@` stands for it. Without `columns`, all of them count. */
type Source = { table: keyof Records; columns?: string[]; when?: string; part?: string };

/** The log is stamped in parts of this many lines, so that a new line leaves the old parts as they were. */
export const LOG_PART = 1024;

const PLACE = ['mapId', 'col', 'row'];

/** Slices of the campaign that play seldom changes, though it writes to their tables all the time. */
const TOPICS = {
  creatureNames: [{ table: 'characters', columns: ['name', 'role'], when: `@.role IN ('template', 'npc')` }],
  everyName: [{ table: 'characters', columns: ['name', 'role'] }],
  creatureSheets: [{ table: 'characters', columns: ['sheet', 'role'], when: `@.role IN ('template', 'npc')` }],
  templates: [{ table: 'characters', when: `@.role = 'template'` }],
  noteTexts: [{ table: 'notes' }],
  tableRanges: [{ table: 'rollTables' }, { table: 'tableRows', columns: ['tableId', 'min', 'max', 'parts'] }],
  tableHeads: [{ table: 'rollTables' }],
  pathCourses: [{ table: 'paths' }],
  cellPlaces: [{ table: 'cells', columns: PLACE }],
  cellGround: [{ table: 'cells', columns: [...PLACE, 'terrain', 'region'] }],
  names: [
    { table: 'notes', columns: ['name'] },
    { table: 'rollTables', columns: ['name'] },
    { table: 'characters', columns: ['name', 'role'], when: `@.role <> 'extra'` },
    { table: 'maps', columns: ['name', 'naming'] },
    { table: 'cells', columns: [...PLACE, 'label'], when: `@.label <> ''` },
    { table: 'preparedEncounters', columns: ['name'] },
  ],
  campaignName: [{ table: 'campaign', columns: ['name'] }],
  partyInHand: [{ table: 'campaign', columns: ['partyId'] }],
  rulesInForce: [{ table: 'campaign', columns: ['ruleset', 'options'] }, { table: 'rulesetFiles' }],
  logLines: [{ table: 'log', part: `@.id / ${LOG_PART}` }],
} satisfies Record<string, Source[]>;

export type Topic = keyof typeof TOPICS;

const MOST_KEYS = 16;

function triggersOn(topic: string, { table, columns, when = 'TRUE', part = '0' }: Source): string {
  const differs = columns?.map((column) => `OLD."${column}" IS NOT NEW."${column}"`).join(' OR ') ?? 'TRUE';
  // A stamp is drawn and not counted: after a rollback, a count would come again for other contents.
  const on = (event: string, row: string, also = 'TRUE'): string =>
    `CREATE TEMP TRIGGER "${topic} ${table} ${event} ${row}" AFTER ${event} ON main.${table}
     WHEN (${also}) AND ${when.replaceAll('@', row)} BEGIN
       INSERT INTO stamps VALUES ('${topic}', ${part.replaceAll('@', row)}, random())
       ON CONFLICT DO UPDATE SET stamp = excluded.stamp;
     END;`;
  const left = when === 'TRUE' ? '' : on('UPDATE', 'OLD', differs);
  return on('INSERT', 'NEW') + on('UPDATE', 'NEW', differs) + left + on('DELETE', 'OLD');
}

type Watch = {
  stamp: Statement<[string, number], string | null>;
  all: Statement<[], [Topic, string]>;
  /** Moves when another connection writes, which no trigger here sees. */
  outside: Statement<[], number>;
};

const watches = new WeakMap<Records, Watch>();

/** From now on, stamps each topic as it changes, by a command or by undo. */
export function watchTopics(db: Database): void {
  for (const [topic, sources] of Object.entries<Source[]>(TOPICS))
    db.exec(sources.map((source) => triggersOn(topic, source)).join('\n'));
}

/** Lets answers be kept. Call `watchTopics` before any write. The stamps are TEMP, and roll back with the rest. */
export function keepStamps(db: Database, records: Records): void {
  db.exec(
    'CREATE TEMP TABLE stamps (topic TEXT, part INTEGER, stamp INTEGER, PRIMARY KEY (topic, part)) WITHOUT ROWID',
  );
  watches.set(records, {
    stamp: db
      .prepare<[string, number], string | null>('SELECT group_concat(stamp) FROM stamps WHERE topic = ? AND part < ?')
      .pluck(),
    all: db.prepare<[], [Topic, string]>('SELECT topic, group_concat(stamp) FROM stamps GROUP BY topic').raw(),
    outside: db.prepare<[], number>('PRAGMA data_version').pluck(),
  });
}

/** Gives a function that tells which topics have changed since. */
export function followTopics(records: Records): () => Topic[] {
  const stamps = (): [Topic, string][] => watches.get(records)?.all.all() ?? [];
  const before = new Map(stamps());
  return () => stamps().flatMap(([topic, stamp]) => (before.get(topic) === stamp ? [] : topic));
}

/**
 * `make`, with its answer kept until the topic changes. It must read nothing outside the topic, and nobody may alter
 * what it gives. Of a topic in parts, it may read only the first `partsRead`. Unwatched records keep nothing.
 */
export function remembered<Value, Keys extends unknown[]>(
  topic: Topic,
  make: (records: Records, ...keys: Keys) => Value,
  partsRead: (...keys: Keys) => number = () => 1,
): (records: Records, ...keys: Keys) => Value {
  const kept = new WeakMap<Records, Map<string, { stamp: string; value: Value }>>();
  return (records, ...keys) => {
    const watch = watches.get(records);
    if (!watch) return make(records, ...keys);
    const stamp = `${watch.outside.get() ?? 0} ${watch.stamp.get(topic, partsRead(...keys)) ?? ''}`;
    const answers = kept.get(records) ?? new Map<string, { stamp: string; value: Value }>();
    const key = JSON.stringify(keys);
    let answer = answers.get(key);
    if (answer?.stamp !== stamp) {
      if (answers.size >= MOST_KEYS) answers.clear();
      answer = { stamp, value: make(records, ...keys) };
      kept.set(records, answers.set(key, answer));
    }
    return answer.value;
  };
}
