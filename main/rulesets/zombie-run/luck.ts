import type { Choice } from '../../../shared/ruleset.ts';
import type { Action } from '../../engine/ruleset.ts';
import type { Fighter, Scene } from '../../engine/scene.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { walkers } from './arrivals.ts';
import { crawls, rowsOfHorde, save, setRows, zombiesIn, type Zombie } from './horde.ts';
import { wordPlace } from './moves.ts';
import { hasLuck, spendLuck, whyNoLuck, type LuckTrack } from './pools.ts';
import { SHORT } from './ranges.ts';
import { isAlive, isZombie } from './sheet.ts';
import type { State } from './state.ts';

function spending(track: LuckTrack): Omit<Action<State>, 'id' | 'label' | 'text' | 'run'> {
  return {
    cost: track === 'luck' ? '1 Luck' : '1 bad luck',
    group: 'Panic and Luck',
    tactic: 'other',
    when: ['free', 'outside'],
    offered: (_scene, actor) => isAlive(actor) && hasLuck(actor, track),
    blocked: (_scene, actor) => whyNoLuck(actor, track),
  };
}

function twist(track: LuckTrack, opening: string): Omit<Action<State>, 'id' | 'label' | 'text'> {
  return {
    ...spending(track),
    inputs: () => [{ id: 'what', label: 'What happens', kind: 'text', default: '' }],
    run(play, { actor, inputs }) {
      const what = textIn(inputs, 'what').trim();
      play.ask.line('action', `${opening} ${play.fighter(actor).name}${what && ` (${what})`}`);
      spendLuck(play, actor, track);
    },
  };
}

export const fortune: Action<State> = {
  id: 'fortune',
  label: 'Stroke of fortune',
  text: 'The player spends a point, and something goes right.',
  ...twist('luck', 'Fortune favours'),
};

export const misfortune: Action<State> = {
  id: 'misfortune',
  label: 'Something fails',
  text: 'The GM spends a point, and something near them jams, stalls or gives way.',
  ...twist('badLuck', 'Something fails for'),
};

function fallenIn(scene: Scene<State>): (Choice & { crawler?: Zombie; horde?: Fighter })[] {
  const horde = scene.fighters.find((fighter) => isZombie(fighter) && numberIn(fighter.sheet, 'slain') > 0);
  const crawlers = zombiesIn(scene)
    .filter(crawls)
    .map((crawler) => ({
      id: `${crawler.horde}.${crawler.at}`,
      label: `${crawler.name} ${wordPlace(scene, crawler)}`,
      crawler,
    }));
  return horde ? [...crawlers, { id: 'slain', label: 'One that was taken for dead', horde }] : crawlers;
}

export const raise: Action<State> = {
  id: 'raise',
  label: 'Raise a fallen zombie',
  text: 'The GM spends a point, and it gets up unwounded.',
  ...spending('badLuck'),
  when: ['free'],
  offered: (scene, actor) => isAlive(actor) && hasLuck(actor, 'badLuck') && fallenIn(scene).length > 0,
  inputs(scene) {
    const options = fallenIn(scene).map(({ id, label }) => ({ id, label }));
    return [{ id: 'which', label: 'Which', kind: 'choice', default: options[0]?.id ?? '', options }];
  },
  run(play, { actor, inputs }) {
    const { crawler, horde, label } = fallenIn(play.scene).find(({ id }) => id === inputs.which) ?? {};
    play.ask.line('action', `${label} gets up again, by ${play.fighter(actor).name}’s bad luck`);
    spendLuck(play, actor, 'badLuck');
    if (crawler) save(play, [{ ...crawler, wounds: 0, down: false }]);
    if (horde) setRows(play, horde.id, [...rowsOfHorde(horde), ...walkers(play, 1, SHORT)], -1);
  },
};
