import type { Play } from '../../play.ts';
import type { Action } from '../../ruleset.ts';
import { fighterIn, type Fighter, type Scene } from '../../scene.ts';
import type { Game } from '../game.ts';
import { withoutChanges } from '../sheet/lens.ts';

/** Where a coded game's rules and a file's meet. The coded ones see fighters through the lens, and the file's never do. */

export function seenScene(game: Game, scene: Scene): Scene {
  const fighters = scene.fighters.map((fighter) => game.sheetOf(fighter, scene.options).seen as Fighter);
  return fighters.every((fighter, at) => fighter === scene.fighters[at]) ? scene : { ...scene, fighters };
}

/** Back from the lens, as the engine knows fighters by identity. */
export function ownFighters(scene: Scene, seen: Fighter[]): Fighter[] {
  return seen.map(({ id }) => fighterIn(scene, id));
}

function ownScene(scene: Scene): Scene {
  const fighters = scene.fighters.map(withoutChanges);
  return fighters.every((fighter, at) => fighter === scene.fighters[at]) ? scene : { ...scene, fighters };
}

export function asCoded(game: Game, play: Play, rule: () => void): void {
  play.scene = seenScene(game, play.scene);
  rule();
  play.scene = ownScene(play.scene);
}

/** For the file's steps, where a coded rule calls them. */
export function asFile(game: Game, play: Play, rule: () => void): void {
  play.scene = ownScene(play.scene);
  rule();
  play.scene = seenScene(game, play.scene);
}

export function throughLens(game: Game, action: Action): Action {
  if (action.grows) return action;
  const seeing =
    <Result>(look: (scene: Scene, actor: Fighter) => Result) =>
    (scene: Scene, actor: Fighter): Result => {
      const seen = seenScene(game, scene);
      return look(seen, seen === scene ? actor : fighterIn(seen, actor.id));
    };
  const targets = action.targets && seeing(action.targets.bind(action));
  return {
    ...action,
    offered: action.offered && seeing(action.offered.bind(action)),
    inputs: action.inputs && seeing(action.inputs.bind(action)),
    blocked: action.blocked && seeing(action.blocked.bind(action)),
    targets: targets && ((scene, actor) => ownFighters(scene, targets(scene, actor))),
    run: (play, move) => asCoded(game, play, () => action.run(play, move)),
  };
}
