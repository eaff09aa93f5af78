import type { CodedRuleset } from '../../engine/ruleset.ts';
import { advance } from './advance.ts';
import { attack, unnerve } from './attacks.ts';
import { challenge, other } from './challenge.ts';
import { createAtRandom, CREATION } from './creation.ts';
import { fight } from './fight.ts';
import { forecast } from './forecast.ts';
import { dayInCamp, recover, recovered, rest, rested } from './healing.ts';
import { house } from './house.ts';
import { INFO } from './info.ts';
import { setInitiative } from './initiative.ts';
import { KIT } from './kit.ts';
import { edited, plainNerve } from './nerve.ts';
import type { State } from './order.ts';
import { REFERENCE } from './reference.ts';
import { seize } from './seize.ts';
import { maxima, profile } from './sheet.ts';
import { asAction, hold, resolve, wait, withdraw } from './turn.ts';
import { upkeep } from './upkeep.ts';
import { out } from './wounds.ts';

const DEEDS = [attack, seize, unnerve, challenge, other];

export const infinity: CodedRuleset<State> = {
  info: INFO,
  reference: REFERENCE,
  kit: KIT,
  profile,
  maxima,
  out,
  creation: CREATION,
  createAtRandom,
  actions: [
    ...DEEDS.map(asAction),
    resolve,
    wait,
    hold,
    withdraw,
    setInitiative,
    recover,
    recovered,
    rest,
    rested,
    dayInCamp,
    advance,
  ],
  fight,
  plainValues: plainNerve,
  edited,
  forecast,
  house,
  upkeep,
};
