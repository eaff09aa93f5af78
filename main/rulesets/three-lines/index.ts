import type { CodedRuleset } from '../../engine/ruleset.ts';
import { attack, coupDeGrace } from './attack.ts';
import { check, forceSave, save, spendIntrepid, takeDamage } from './checks.ts';
import { forecast } from './forecast.ts';
import { advance, createAtRandom, CREATION } from './growth.ts';
import { followLevel } from './hit-dice.ts';
import { house } from './house.ts';
import { INFO, infoUnder } from './info.ts';
import { KIT } from './kit.ts';
import { noteRuling, noteSpace } from './notes.ts';
import type { State } from './order.ts';
import { REFERENCE } from './reference.ts';
import { catchBreath, mendOvernight, night } from './rest.ts';
import { maxima, profile } from './sheet.ts';
import { followSpells, SPELL_ACTIONS } from './spells.ts';
import { fight, pass, surprise, wait } from './turns.ts';
import { upkeep } from './upkeep.ts';
import { out } from './vitals.ts';

export const threeLines: CodedRuleset<State> = {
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
    attack,
    wait,
    forceSave,
    pass,
    check,
    save,
    night,
    catchBreath,
    advance,
    ...SPELL_ACTIONS,
    surprise,
    coupDeGrace,
    takeDamage,
    noteRuling,
    noteSpace,
    spendIntrepid,
  ],
  fight,
  forecast,
  house,
  upkeep,
  renew(play, period) {
    if (period === 'day') mendOvernight(play);
  },
  edited(play, before) {
    const givenWounds = before.tracks.wounds === 0 && play.fighter(before.id).tracks.wounds !== 0;
    if (givenWounds) play.removeCondition(before.id, 'dead');
    followLevel(play, before);
    followSpells(play, before);
  },
};
