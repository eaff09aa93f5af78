import type { Values } from '../../../shared/ruleset.ts';
import type { Health } from '../../../shared/views/player.ts';
import { Harm } from '../../engine/playtest/harm.ts';
import { infoUnder, type Ruleset } from '../../engine/ruleset.ts';
import type { Fighter } from '../../engine/scene.ts';
import { numberIn, rowsIn } from '../../engine/values.ts';

/** From 0 to 1: by the game's own measure, its first lasting track, or the sheet's first meter. Null if none tells. */
function harmTo(ruleset: Ruleset, options: Values, fighter: Fighter): number | null {
  const { harm, maxima } = ruleset.profile(fighter, options);
  if (harm !== undefined) return harm;
  const { tracks, fields } = infoUnder(ruleset, options);
  if (tracks.some(({ id, refresh }) => !refresh && (maxima[id] ?? 0) > 0))
    return new Harm(ruleset, options).to(fighter);
  const [meter] = fields.flatMap((field) =>
    field.kind === 'list' && field.meters ? rowsIn(fighter.sheet, field.id) : [],
  );
  return meter && numberIn(meter, 'max') > 0 ? 1 - numberIn(meter, 'value') / numberIn(meter, 'max') : null;
}

export function healthOf(ruleset: Ruleset, options: Values, fighter: Fighter): Health {
  if (ruleset.out(fighter, options) !== null) return 'Out';
  const harm = harmTo(ruleset, options, fighter);
  if (harm === null) return 'Standing';
  if (harm <= 0) return 'Unhurt';
  if (harm <= 1 / 4) return 'Scratched';
  return harm < 2 / 3 ? 'Hurt' : 'Badly hurt';
}
