import type { CodedRuleset } from '../../engine/ruleset.ts';
import { reload } from './ammunition.ts';
import { drawZombies, makeNoise } from './arrivals.ts';
import { bite, swarm } from './bite.ts';
import { night } from './camp.ts';
import { painkillers, test, treat, wearOff } from './checks.ts';
import { CREATION, rollUp } from './creation.ts';
import { advance, endEpisode } from './experience.ts';
import { forecast } from './forecast.ts';
import { turn } from './harm.ts';
import { house } from './house.ts';
import { INFO } from './info.ts';
import { KIT } from './kit.ts';
import { fortune, misfortune, raise } from './luck.ts';
import { breakAway, moveHorde } from './moves.ts';
import { panic } from './panic.ts';
import { REFERENCE } from './reference.ts';
import { maxima, out, profile } from './sheet.ts';
import { shoot } from './shoot.ts';
import type { State } from './state.ts';
import { hurl, strike } from './strike.ts';
import { fight, pass } from './turns.ts';
import { edited, renew } from './hooks.ts';
import { upkeep } from './upkeep.ts';

export const zombieRun: CodedRuleset<State> = {
  info: INFO,
  reference: REFERENCE,
  kit: KIT,
  profile,
  maxima,
  out,
  creation: CREATION,
  createAtRandom: rollUp,
  actions: [
    ...[shoot, reload, strike, breakAway, swarm, bite, pass, test, treat, moveHorde],
    ...[hurl, painkillers, panic, fortune, misfortune, raise, makeNoise, drawZombies, endEpisode, advance],
    ...[turn, wearOff, night],
  ],
  fight,
  forecast,
  house,
  upkeep,
  renew,
  edited,
};
