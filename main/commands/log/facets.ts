import { tellsOf } from '../../../shared/log/naming.ts';
import type { LogFacets } from '../../../shared/views/rulings.ts';
import type { Records } from '../../campaign/records.ts';

const MOST_HEADINGS = 400;
const OPENING = 'Fight: ';

export function facetsOf(records: Records): LogFacets {
  return { fighters: fightersOf(records), fights: fightsOf(records) };
}

/** Those in a fight come first. A bestiary entry stands for all its copies, which are gone once their fight ends. */
function fightersOf(records: Records): string[] {
  const named = records.characters.select<{ name: string; role: string }>(
    `SELECT name, role FROM characters
     ORDER BY id NOT IN (SELECT characterId FROM fighters), role != 'pc', role = 'template', id`,
  );
  const openings = records.log.where(`kind = 'heading' ORDER BY id DESC LIMIT ?`, MOST_HEADINGS);
  const met = { text: openings.flatMap(({ text }) => (text.startsWith(OPENING) ? text : [])).join('\n'), steps: [] };
  const hasFought = (name: string): boolean => tellsOf(met, name) || tellsOf(met, `${name}s`);
  return [...new Set(named.filter(({ name, role }) => role !== 'template' || hasFought(name)).map(({ name }) => name))];
}

function fightsOf(records: Records): LogFacets['fights'] {
  const headings = records.log.where(`kind = 'heading' ORDER BY id DESC LIMIT ?`, MOST_HEADINGS).reverse();
  const fights: LogFacets['fights'] = [];
  const open = new Map<number, LogFacets['fights'][number]>();
  for (const { id, text, fightId, round } of headings) {
    if (!fightId) continue;
    const opens = text.startsWith(OPENING);
    const fight = (opens ? undefined : open.get(fightId)) ?? {
      title: opens ? text.slice(OPENING.length) : 'An earlier fight',
      rounds: [],
    };
    if (open.get(fightId) !== fight) fights.push(fight);
    open.set(fightId, fight);
    if (round && text === `Round ${round}`) fight.rounds.push({ id, round });
  }
  return fights.filter(({ rounds }) => rounds.length > 0).reverse();
}
