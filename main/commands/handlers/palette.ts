import type { paletteCommands } from '../../../shared/commands/palette.ts';
import type { Handlers } from '../context.ts';
import { findRules, findRulings } from '../palette/rules.ts';
import { findThings } from '../palette/things.ts';
import { diceBeforeWords, diceIn, wishIn } from '../palette/typed.ts';

export const paletteHandlers: Handlers<typeof paletteCommands> = {
  'palette.find'({ typed, each }, context) {
    const dice = diceIn(typed);
    const found = findThings(context, typed, dice.dice ? null : wishIn(typed), each);
    if (!found.things.some(({ asked }) => asked)) dice.dice ??= diceBeforeWords(typed);
    const rules = findRules(context.ruleset.reference, typed);
    const rulings = findRulings(context.records, typed);
    const more = found.more || rules.length > each || rulings.length > each;
    return { ...found, ...dice, rules: rules.slice(0, each), rulings: rulings.slice(0, each), more };
  },
};
