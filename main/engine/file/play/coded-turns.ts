import type { Play } from '../../play.ts';
import type { CodedRuleset, FightRules } from '../../ruleset.ts';
import { fighterIn } from '../../scene.ts';
import type { Book } from '../steps/book.ts';
import { asCoded, ownFighters, seenScene } from './coded.ts';
import type { Hooks } from './hooks.ts';

/** A coded game's rounds, with the file's hooks beside its own. */
export function codedFight(book: Book, { fight }: CodedRuleset, hooks: Hooks): FightRules<unknown> {
  const coded = (play: Play, rule: () => void): void => hooks.watching(play, () => asCoded(book, play, rule));
  const turnless = ({ scene }: Play): number[] => (fight.turnless ? scene.fighters.map(({ id }) => id) : []);
  return {
    ...fight,
    next: (scene) => fight.next(seenScene(book, scene)),
    order: (scene) => ownFighters(scene, fight.order(seenScene(book, scene))),
    displays: (scene) => fight.displays?.(seenScene(book, scene)) ?? [],
    tags(scene, { id }) {
      const seen = seenScene(book, scene);
      return fight.tags?.(seen, fighterIn(seen, id)) ?? [];
    },
    join(play, id, isDuplicate) {
      coded(play, () => fight.join?.(play, id, isDuplicate));
      hooks.run(play, 'join', id);
    },
    park: (play, id) => coded(play, () => fight.park?.(play, id)),
    resume: (play, id) => coded(play, () => fight.resume?.(play, id)),
    leave: (play, id) => coded(play, () => fight.leave?.(play, id)),
    beginRound(play) {
      hooks.runForAll(play, 'round_start');
      coded(play, () => fight.beginRound?.(play));
      for (const id of turnless(play)) hooks.beginTurn(play, id);
    },
    endRound(play) {
      for (const id of turnless(play)) hooks.endTurn(play, id);
      coded(play, () => fight.endRound?.(play));
      hooks.runForAll(play, 'round_end');
    },
    beginTurn(play, id) {
      coded(play, () => fight.beginTurn?.(play, id));
      hooks.beginTurn(play, id);
    },
    endTurn(play, id) {
      hooks.endTurn(play, id);
      coded(play, () => fight.endTurn?.(play, id));
    },
  };
}
