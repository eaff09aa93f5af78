import type { Character } from '../../../shared/character.ts';
import { defaultsOf, type Values } from '../../../shared/ruleset.ts';
import { ownNumber } from '../../engine/own-numbers.ts';
import type { Play } from '../../engine/play.ts';
import type { Fighter } from '../../engine/scene.ts';
import { numberIn } from '../../engine/values.ts';
import { INFO } from './info.ts';
import type { State } from './order.ts';
import { isLead } from './ratings.ts';

/** A new extra has no Resolve, unless a ruleset file gives everyone an allowance of its own. */
export function plainNerve(character: Character): Values {
  const isUsual = character.sheet.resolve === defaultsOf(INFO.fields).resolve;
  return isUsual && !isLead(character) ? { resolve: 0 } : {};
}

/** An extra with no Resolve gains the usual allowance on becoming a lead. Any other allowance is the GM's, and stays. */
export function edited(play: Play<State>, before: Fighter): void {
  const now = play.fighter(before.id);
  const usual = numberIn(defaultsOf(play.info.fields), 'resolve');
  if (isLead(before) || !isLead(now) || usual === 0) return;
  if (ownNumber(before, 'resolve') > 0 || ownNumber(now, 'resolve') > 0) return;
  play.ask.line('edit', `${now.name} gains a lead’s Resolve`);
  play.reshape(now.id, { sheet: { ...now.sheet, resolve: numberIn(now.sheet, 'resolve') + usual } });
}
