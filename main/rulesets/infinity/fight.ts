import type { Display } from '../../../shared/display.ts';
import { capitalised } from '../../../shared/words.ts';
import { setOwnNumber } from '../../engine/own-numbers.ts';
import type { Play } from '../../engine/play.ts';
import type { FightRules } from '../../engine/ruleset.ts';
import type { Fighter, Scene } from '../../engine/scene.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { habits } from './habits.ts';
import { drift, extrasAtRisk, shiftAdvantage, testMorale } from './initiative.ts';
import { FRESH_ROUND, holds, INITIAL, inOrder, isActive, next, pending, stateOf, type State } from './order.ts';
import { fall } from './turn.ts';
import { bandOf, DYING, flatPenaltyOf, loseBlood } from './wounds.ts';

const UNIT_SECONDS: Record<string, number> = { minutes: 60, hours: 3600, days: 86_400 };
const LADDER_STEPS = 6;

function noteOn(scene: Scene<State>, side: string): string | undefined {
  const { holder, advantage } = stateOf(scene);
  if (side === holder) {
    const { by, because } = drift(scene);
    return `${capitalised(because)}: +${Math.max(0, advantage + by)} next round`;
  }
  const morales = extrasAtRisk(scene).flatMap((extra) => (extra.side === side ? numberIn(extra.sheet, 'morale') : []));
  return morales.length > 0 ? `Extras break at +${Math.min(...morales) + 1}` : undefined;
}

function ladder(scene: Scene<State>): Display {
  const { holder, advantage } = stateOf(scene);
  // A long run of Presses slides the ladder along, with one step to spare.
  const lowest = Math.max(0, advantage + 2 - LADDER_STEPS);
  const rows = (scene.fight?.sides ?? [])
    .filter(({ id }) => id === holder || scene.fighters.some(({ side }) => side === id))
    .map(({ id, name }) => ({ label: name, at: id === holder ? advantage - lowest : null, note: noteOn(scene, id) }));
  const steps = Array.from({ length: LADDER_STEPS }, (_unused, at) => `+${lowest + at}`);
  return {
    kind: 'ladder',
    label: holder === null ? 'Nobody holds the Initiative' : 'Initiative and Advantage',
    steps,
    rows,
  };
}

function declaration(scene: Scene<State>): Display[] {
  const declared = pending(scene);
  if (!declared) return [];
  const { id, name } = declared.actor;
  const buttons = [
    { label: 'Let it happen', actor: id, action: 'resolve' },
    { label: 'Take it back', actor: id, action: 'withdraw' },
  ];
  return [{ kind: 'list', label: 'Declared', entries: [{ text: `${name} is about to ${declared.words}`, buttons }] }];
}

function tags(scene: Scene<State>, fighter: Fighter): string[] {
  if (!isActive(scene, fighter)) return [];
  const { acted, waiting } = stateOf(scene);
  const { rank, state } = bandOf(fighter, scene.options);
  const penalty = flatPenaltyOf(fighter, scene.options);
  const unnerved = numberIn(fighter.sheet, 'unnerved');
  const waits = waiting.includes(fighter.id) && holds(scene, fighter);
  return [
    ...(rank > 0 ? [capitalised(state) + (penalty > 0 ? ` −${penalty}` : '')] : []),
    ...(unnerved > 0 ? [`Unnerved −${unnerved}`] : []),
    ...(acted.includes(fighter.id) ? ['Acted'] : waits ? ['Waiting'] : []),
  ];
}

function stopFighting(play: Play<State>, id: number): void {
  setOwnNumber(play, id, 'foughtAt', play.scene.time);
}

export const fight: FightRules<State> = {
  initial: INITIAL,
  turnless: true,
  acted: (scene) => stateOf(scene).acted,
  habits,
  roundSeconds: ({ setting }) => numberIn(setting, 'roundLength') * (UNIT_SECONDS[textIn(setting, 'roundUnit')] ?? 1),
  next,
  order: inOrder,
  ordering: () => 'each round',
  displays: (scene) => [ladder(scene), ...declaration(scene)],
  tags,

  beginRound(play) {
    play.setState(FRESH_ROUND);
    for (const fighter of play.scene.fighters) {
      if (bandOf(fighter, play.scene.options).rank !== DYING) continue;
      loseBlood(play, fighter.id, 'dying', `${fighter.name} is dying, and weakens`);
    }
  },

  endRound(play) {
    for (const { id } of play.scene.fighters) fall(play, id);
    shiftAdvantage(play);
    testMorale(play);
  },

  park: stopFighting,

  leave(play, id) {
    setOwnNumber(play, id, 'unnerved', 0);
    stopFighting(play, id);
  },
};
