import type { CodedRuleset } from '../../engine/ruleset.ts';
import { AFTERMATH_ACTIONS, edited } from './aftermath.ts';
import { attack } from './attack.ts';
import { balance, check, heroicDeed, takeWound } from './checks.ts';
import { createAtRandom, CREATION } from './creation.ts';
import { luckyDefence, offGuard, scramble } from './defence.ts';
import { forecast } from './forecast.ts';
import { GROWTH_ACTIONS } from './growth.ts';
import { house, inPoints } from './house.ts';
import { INFO, infoUnder } from './info.ts';
import { KIT } from './kit.ts';
import { REFERENCE } from './reference.ts';
import { asBefore, declare, fight, pass } from './round.ts';
import { maxima, out, profile } from './sheet.ts';
import { cast, castAtPeace } from './spells.ts';
import type { State } from './state.ts';
import { upkeep } from './upkeep.ts';

export const warped: CodedRuleset<State> = {
  info: INFO,
  infoUnder,
  reference: REFERENCE,
  kit: KIT,
  profile,
  maxima,
  out,
  creation: CREATION,
  createAtRandom,
  actions: [
    declare,
    asBefore,
    attack,
    cast,
    scramble,
    pass,
    ...AFTERMATH_ACTIONS,
    check,
    castAtPeace,
    offGuard,
    balance,
    takeWound,
    luckyDefence,
    heroicDeed,
    ...GROWTH_ACTIONS,
  ],
  fight,
  forecast,
  house,
  byHand: inPoints,
  upkeep,
  edited,
};
