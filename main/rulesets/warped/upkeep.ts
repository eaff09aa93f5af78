import type { Field } from '../../../shared/ruleset.ts';
import { counted } from '../../../shared/words.ts';
import { milestoneRuling, milestones } from '../../engine/milestones.ts';
import {
  burning,
  figureFor,
  lightTable,
  OLD_COINS,
  OLD_COINS_RULING,
  OLD_LIGHTS,
  OLD_SUPPLIES,
  priceTable,
  USUAL_MORALE,
} from '../../engine/provisions.ts';
import { ruling } from '../../engine/reference.ts';
import { fighterIn } from '../../engine/scene.ts';
import type { Awards, Upkeep } from '../../engine/upkeep.ts';
import { numberIn, rowsIn } from '../../engine/values.ts';
import { constant } from './constants.ts';
import { will } from './ratings.ts';
import { test } from './rolls.ts';
import { scaleOf, sheetScaleOf } from './scale.ts';
import { costOfRank, highestRank } from './skills.ts';
import type { State } from './state.ts';

const PRICES = {
  ...OLD_SUPPLIES,
  ...{ Sword: 15, Greatsword: 30, Dagger: 3, Axe: 10, Mace: 10, Club: 1, Spear: 5, Staff: 1, Bow: 15, Sling: 1 },
  ...{ 'Padded coat': 10, 'Leather jerkin': 15, 'Leather suit': 30, 'Mail hauberk': 80, Helm: 15, Shield: 10 },
  ...{ Breastplate: 100, Greaves: 30, 'Full plate': 300, 'Healer’s satchel': 15 },
};

const levels = milestones<State>('a level', 'levels', 'gainLevel');

const awards: Awards<State> = {
  method: (options) => `${levels.method(options)} Each heroic deed not yet rewarded earns a Hero Point.`,
  fields: (scene, earners, earnings) => [
    ...levels.fields(scene, earners, earnings).map((field) => ({ ...field, group: 'Levels' })),
    ...earners.map(({ id }): Field => ({
      id: `deeds${id}`,
      label: `${fighterIn(scene, id).name}’s deeds`,
      group: 'Hero Points',
      kind: 'number',
      default: 0,
      min: 0,
      max: 20,
    })),
  ],
  give(play, earners, values) {
    levels.give(play, earners, values);
    for (const { id } of earners) {
      const { name, tracks } = play.fighter(id);
      const deeds = numberIn(values, `deeds${id}`);
      if (deeds === 0) continue;
      play.ask.line('action', `${name} earns ${counted(deeds, 'Hero Point')}`);
      play.setTrack(id, 'hero', (tracks.hero ?? 0) + deeds);
    }
  },
  ready(character, options) {
    const { sheet } = character;
    const points = numberIn(sheet, 'points');
    const canTrain = rowsIn(sheet, 'skills').some(
      (row) =>
        costOfRank(row) <= points &&
        numberIn(row, 'rank') < highestRank(row, numberIn(sheet, 'level')) * sheetScaleOf(character),
    );
    const training = canTrain ? { text: `Has ${counted(points, 'skill point')} to spend`, action: 'train' } : null;
    return levels.ready(character, options) ?? training;
  },
};

export const upkeep: Upkeep<State> = {
  currencies: OLD_COINS,
  priceOf: (item) => figureFor(PRICES, item),
  useOf: (item) => burning(OLD_LIGHTS, item),
  innate: ({ kind }) => kind === 'spell',
  awards,
  morale(play, id, morale) {
    const { options } = play.scene;
    const follower = play.fighter(id);
    const { passed, line } = test(play, id, {
      name: 'Morale',
      terms: [will(follower, options), { label: `morale ${morale}`, by: (morale - USUAL_MORALE) * scaleOf(options) }],
      needs: constant(options, 'usual_difficulty') * scaleOf(options),
      yes: 'holds',
      no: 'breaks',
    });
    line.text = `${follower.name}’s morale ${passed ? 'holds' : 'breaks'}`;
    return passed;
  },
};

export const UPKEEP_PASSAGES = [
  ruling(milestoneRuling('a level')),
  ruling(
    `A follower’s morale test is die + Will + their morale less ${USUAL_MORALE}, against 10. Only armour weighs anyone down. Spells are known, not carried, and so are never loot.`,
  ),
  ruling(OLD_COINS_RULING),
  priceTable(PRICES, 'Silver'),
  lightTable(OLD_LIGHTS),
];
