import type { Character } from '../../../shared/character.ts';
import type { Values } from '../../../shared/ruleset.ts';
import type { Driver } from '../ask.ts';
import { Play } from '../play.ts';
import { infoUnder, type Action, type Ruleset } from '../ruleset.ts';
import type { Move, Scene } from '../scene.ts';
import type { Figures } from './forecast.ts';
import { Watch } from './watch.ts';

/** A move that has been checked, with its inputs filled in and its target picked. */
export type Attempt = { ruleset: Ruleset; scene: Scene; action: Action; move: Move };

/** What befell the others, and the actor. */
type Toll = { harm: number; healed: number; felled: number[]; ownHarm: number; falls: boolean };

/** One way that an attempt can turn out. */
export type Outcome = Toll & Pick<Watch, 'rolls' | 'verdicts' | 'firstBand'> & { figures: Figures };

export function outcomeOf({ ruleset, scene, action, move }: Attempt, driver: Driver): Outcome {
  const { forecast } = ruleset;
  const watch = new Watch({
    ...driver,
    choose: (name, request) => ({ id: forecast?.choose?.(name) ?? request.default }),
  });
  const play = new Play(ruleset, scene, watch);
  action.run(play, move);
  forecast?.follow?.(play, move);
  const taking = { before: scene, after: play.scene, figure: (name: string) => watch.figures.get(name) };
  const { rolls, verdicts, firstBand } = watch;
  const { harm, healed, felled, ownHarm, falls } = tollOf(
    ruleset,
    scene,
    play.scene,
    move.actor,
    action.aim === 'saps',
  );
  const figures = forecast?.figures?.(taking) ?? {};
  return { rolls, verdicts, firstBand, figures, harm, healed, felled, ownHarm, falls };
}

function tollOf(ruleset: Ruleset, { fighters, options }: Scene, after: Scene, actor: number, saps: boolean): Toll {
  const isFelled = (who: Character): boolean =>
    ruleset.forecast?.isFelled?.(who, options) ?? ruleset.out(who, options) !== null;
  const toll: Toll = { harm: 0, healed: 0, felled: [], ownHarm: 0, falls: false };
  // A rule replaces the fighters that it changes, and keeps them in their places.
  for (const [at, was] of fighters.entries()) {
    const now = after.fighters[at];
    if (!now || now === was) continue;
    const harm = harmBetween(ruleset, options, was, now, saps || was.id === actor);
    const falls = isFelled(now) && !isFelled(was);
    toll.healed += Math.max(0, -harm);
    if (was.id === actor) {
      toll.ownHarm = Math.max(0, harm);
      toll.falls = falls;
    } else {
      toll.harm += Math.max(0, harm);
      if (falls) toll.felled.push(was.id);
    }
  }
  return toll;
}

/** The first track is life. What else another loses, such as temporary hit points, is harm too, unless `lifeOnly`: the actor only spends it, and a thief only takes it. */
function harmBetween(ruleset: Ruleset, options: Values, was: Character, now: Character, lifeOnly: boolean): number {
  const own = ruleset.forecast?.harm;
  if (own) return own.of(now, options) - own.of(was, options);
  return infoUnder(ruleset, options).tracks.reduce((sum, { id, rising, refresh }, at) => {
    const lost = ((was.tracks[id] ?? 0) - (now.tracks[id] ?? 0)) * (rising ? -1 : 1);
    if (at === 0) return lost;
    return lifeOnly || refresh ? sum : sum + Math.max(0, lost);
  }, 0);
}
