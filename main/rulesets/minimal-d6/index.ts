import type { CodedRuleset } from '../../engine/ruleset.ts';
import { attack } from './attack.ts';
import { bird, fly, land } from './bird.ts';
import { breathe, breathHazard } from './breath.ts';
import { creepingHazard } from './creeping.ts';
import { giveRemedy, neutralizePoison, recover, stoneToFlesh } from './cures.ts';
import { edited } from './edits.ts';
import { fight } from './fight.ts';
import { flee, gazeHazard, loseSight, stare } from './gaze.ts';
import { advance, rollUp, rollUpAndArm } from './growth.ts';
import { deathRoll } from './harm.ts';
import { house } from './house.ts';
import { INFO, infoUnder } from './info.ts';
import { KIT } from './kit.ts';
import { exert, night, passNight, poisonHazard, rest, treat } from './poison.ts';
import { maxima, profile } from './profile.ts';
import { charm, charmThoseMet, react, tame, tameThoseMet } from './reactions.ts';
import { REFERENCE } from './reference.ts';
import { scry } from './scry.ts';
import { out } from './sheet.ts';
import { aim, divine, feat, healMany, healOne } from './specials.ts';
import { cold, heal, light } from './spells.ts';
import { countdown, wait } from './timers.ts';
import { pass, type State } from './turns.ts';
import { upkeep } from './upkeep.ts';
import { wink } from './wink.ts';
import { written } from './written.ts';

const BLOWS = [attack, breathe, stare, aim];
const SPELLS = [heal, cold, scry, wink, bird, fly, land, tame, tameThoseMet, neutralizePoison, stoneToFlesh];
const SPECIALS = [healOne, charm, charmThoseMet, divine];
const NEEDS = [giveRemedy, treat, flee, pass, deathRoll, advance];
const RARER = [light, healMany, react, feat, loseSight, rest, night, recover];
const HAZARDS = [poisonHazard, gazeHazard, creepingHazard, breathHazard, exert, wait, countdown];

export const minimalD6: CodedRuleset<State> = {
  info: INFO,
  infoUnder,
  profile,
  maxima,
  out,
  reference: REFERENCE,
  kit: KIT,
  creation: [
    { id: 'rolled', label: 'Rolled by the rules', text: 'The dice fall, and you make the choices.', run: rollUp },
    written,
  ],
  createAtRandom: rollUpAndArm,
  actions: [...BLOWS, ...SPELLS, ...SPECIALS, ...NEEDS, ...RARER, ...HAZARDS],
  fight,
  house,
  upkeep,
  renew(play, period) {
    if (period === 'day') passNight(play);
  },
  edited,
};
