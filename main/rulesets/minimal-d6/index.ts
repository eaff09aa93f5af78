import type { Ruleset } from '../../engine/ruleset.ts';
import { attack } from './attack.ts';
import { advance, create } from './growth.ts';
import { deathRoll } from './harm.ts';
import { INFO } from './info.ts';
import { out, profile } from './sheet.ts';
import { cold, heal } from './spells.ts';
import { fight, pass, type State } from './turns.ts';

export const minimalD6: Ruleset<State> = {
  info: INFO,
  profile,
  out,
  reference: { credit: '', sections: [] },
  kit: { cast: [], tables: [] },
  creation: [
    { id: 'rolled', label: 'Rolled by the rules', text: 'The dice fall, and you make the choices.', run: create },
  ],
  createAtRandom: create,
  actions: [attack, heal, cold, pass, deathRoll, advance],
  fight,
  edited(play, before) {
    const givenHp = (before.tracks.hp ?? 0) === 0 && (play.fighter(before.id).tracks.hp ?? 0) > 0;
    if (givenHp) play.removeCondition(before.id, 'dead');
  },
};
