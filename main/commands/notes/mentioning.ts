import { linksIn, type Link } from '../../../shared/markup/links.ts';
import type { Records } from '../../campaign/records.ts';
import type { Searched } from '../../campaign/search/documents.ts';
import { Bestiary } from '../play/bestiary.ts';
import { keyOf, namesIn } from './names.ts';
import { editLinkedTexts } from './relinking.ts';

/** A thing's first link to another, and the line that it stands in. */
export type Mention = { kind: Searched; id: number; line: string; shown: string };

function lineAround(text: string, { from }: Link): string {
  return text.slice(text.lastIndexOf('\n', from) + 1).split('\n', 1)[0] ?? '';
}

/** By the key of what is linked to, and then of what links. */
function readMentions(records: Records): Map<string, Map<string, Mention>> {
  const names = namesIn(records);
  let bestiary: Bestiary | undefined;
  function keyLinkedBy(target: string, tableId: number | null): string | null {
    const rolled = tableId !== null && (bestiary ??= new Bestiary(records)).target(target, tableId);
    if (rolled) return rolled.kind === 'creature' ? `character ${rolled.creature.id}` : `table ${rolled.table.id}`;
    const named = names.resolve(target);
    return named && keyOf(named.thing);
  }

  const all = new Map<string, Map<string, Mention>>();
  editLinkedTexts(records, (text, kind, id, place) => {
    const from = `${kind} ${id}`;
    for (const link of linksIn(text)) {
      const to = keyLinkedBy(link.target, place === 'row' ? id : null);
      if (to === null || to === from) continue;
      const mentions = all.get(to) ?? new Map<string, Mention>();
      if (!mentions.has(from))
        mentions.set(from, { kind, id, line: lineAround(text, link), shown: link.shown ?? link.target });
      all.set(to, mentions);
    }
    return text;
  });
  return all;
}

const kept = new WeakMap<Records, { stamp: unknown; all: ReturnType<typeof readMentions> }>();

/** All texts are read at once, and not again before the next write, so that leafing through notes reads none. */
export function mentionsOf(records: Records, key: string): Mention[] {
  const [now] = records.notes.select(`SELECT total_changes() || ' ' || data_version AS stamp FROM pragma_data_version`);
  let last = kept.get(records);
  if (!last || last.stamp !== now?.stamp) kept.set(records, (last = { stamp: now?.stamp, all: readMentions(records) }));
  return [...(last.all.get(key)?.values() ?? [])];
}
