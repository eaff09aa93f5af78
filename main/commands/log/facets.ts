import { holdsName } from '../../../shared/log/naming.ts';
import type { LogFacets } from '../../../shared/views/rulings.ts';
import type { Records } from '../../campaign/records.ts';
import { loggedFights } from './rounds.ts';

export function facetsOf(records: Records): LogFacets {
  const fights = loggedFights(records);
  const everyone = records.characters.select<{ name: string; role: string }>(
    `SELECT name, role FROM characters
     ORDER BY id NOT IN (SELECT characterId FROM fighters), role != 'pc', role = 'template', id`,
  );
  // A bestiary entry stands for all its copies, which are gone once their fight ends.
  const met = fights.map(({ title }) => title).join('\n');
  const isKnown = ({ name, role }: (typeof everyone)[number]): boolean =>
    role !== 'template' || holdsName(met, name) || holdsName(met, `${name}s`);
  return {
    fighters: [...new Set(everyone.filter(isKnown).map(({ name }) => name))],
    fights: fights
      .filter(({ rounds }) => rounds.length > 0)
      .map(({ title, rounds }) => ({ title, rounds: rounds.map(({ id, round }) => ({ id, round })) })),
  };
}
