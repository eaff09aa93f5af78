import type { Field, RulesetInfo, Values } from '../../../shared/ruleset.ts';
import { capitalised, counted, listed } from '../../../shared/words.ts';
import { choicesIn, gearChoices, offering } from '../../engine/choices.ts';
import type { CreationWay } from '../../engine/ruleset.ts';
import { numberIn, picksIn, textIn } from '../../engine/values.ts';
import { outfit, startingWeapons } from './gear.ts';
import { HIGH_DIE_HP, HIGH_DIE_SP, HIGHEST_LOW_DIE, takeFirstGains, type Gains } from './growth.ts';
import { INFO } from './info.ts';
import { FIRST_SPELLS, isLadder, labelIn, NONE, pointsIn, ROLLED_SPECIALS, SPECIALS, spellsOpen } from './lists.ts';
import type { State } from './turns.ts';

const D4 = 4;

function fields(options: Values, info: RulesetInfo = INFO): Field[] {
  const ladder = isLadder(options);
  const spells: Field = { id: 'spells', label: 'Spells', kind: 'picks', default: [], options: spellsOpen(info) };
  const weapons = offering(startingWeapons(info.gear), 'Sword');
  const armours = [NONE, ...gearChoices(info.gear.filter(({ kind }) => kind === 'armour'))];
  const hp = ladder ? HIGH_DIE_HP * diceIn(options) : D4;
  return [
    { id: 'hp', label: 'Own HP', hint: 'Before specials and armour.', kind: 'number', default: hp, min: 1 },
    { id: 'sp', label: `Own ${pointsIn(options)}`, kind: 'number', default: 0, min: 0 },
    {
      id: 'specials',
      label: 'Specials',
      kind: 'picks',
      default: ladder ? [] : ['strong'],
      options: ladder ? choicesIn(info.fields, 'specials') : ROLLED_SPECIALS,
    },
    ...(ladder ? [spells] : []),
    { id: 'weapon', label: 'Weapon', group: 'Gear', kind: 'choice', ...weapons },
    { id: 'armour', label: 'Armour', group: 'Gear', kind: 'choice', default: NONE.id, options: armours },
    { id: 'shield', label: 'Shield', group: 'Gear', kind: 'flag', default: false },
  ];
}

function diceIn(options: Values): number {
  return options.creationDice === '1' ? 1 : 2;
}

function gainsIn(values: Values): Gains {
  const [hp, sp] = [numberIn(values, 'hp'), numberIn(values, 'sp')];
  return { hp, sp, specials: picksIn(values, 'specials'), spells: picksIn(values, 'spells') };
}

/** The SP tell how many dice went on magic, and what else is known tells how many fell low. The rest gave 4 HP. */
function ladderFaults({ hp, sp, specials, spells }: Gains, dice: number): string[] {
  const magical = sp / HIGH_DIE_SP;
  const given = counted(dice, 'die gives', 'dice give');
  if (!Number.isInteger(magical)) return [`SP come ${HIGH_DIE_SP} at a time, so ${sp} cannot be rolled.`];
  if (magical > dice) return [`${given} at most ${dice * HIGH_DIE_SP} SP, not ${sp}.`];
  if (spells.length < magical)
    return [`${sp} SP come with ${counted(magical, 'spell')}: pick ${magical - spells.length} more.`];
  const known = specials.length + spells.length;
  if (known > dice)
    return [`${given} at most ${counted(dice, 'special or spell', 'specials or spells')}, not ${known}.`];

  const low = known - magical;
  const sure = (dice - known) * HIGH_DIE_HP;
  const [least, most] = [Math.max(1, sure + low), Math.max(1, sure + low * HIGHEST_LOW_DIE)];
  if (hp >= least && hp <= most) return [];
  const range = least === most ? least : `${least} to ${most}`;
  return [
    `With ${sp} SP and ${counted(known, 'special or spell', 'specials or spells')}, ${given} ${range} HP, not ${hp}.`,
  ];
}

function specialsFaults({ hp, sp, specials }: Gains): string[] {
  const faults: string[] = [];
  if (sp > D4) faults.push(`1d4 gives at most ${D4} MP, not ${sp}.`);
  if (sp > 0 && hp > D4) faults.push(`Whoever has MP starts with 1d4 HP, not ${hp}.`);
  if (sp === 0 && (hp < 2 || hp > 2 * D4)) faults.push(`2d4 gives 2 to ${2 * D4} HP, not ${hp}.`);
  if (specials.length !== 1) faults.push(`A character starts with one special, not ${specials.length}.`);
  return faults;
}

export const written: CreationWay<State> = {
  id: 'written',
  label: 'Written in',
  text: 'For a character rolled on paper, or chosen. Sixwatch checks that the dice could give it.',
  fields,
  review(values, options) {
    const gains = gainsIn(values);
    const known = [...gains.specials, ...gains.spells].map((id) =>
      capitalised(labelIn([...SPECIALS, ...FIRST_SPELLS], id)),
    );
    return {
      summary: listed([`${gains.hp} HP`, `${gains.sp} ${pointsIn(options)}`, ...known]),
      faults: isLadder(options) ? ladderFaults(gains, diceIn(options)) : specialsFaults(gains),
    };
  },
  run(play, id, values) {
    play.ask.line('edit', `${play.fighter(id).name} is written in`);
    const gear = [textIn(values, 'weapon'), textIn(values, 'armour'), ...(values.shield === true ? ['Shield'] : [])];
    play.update(id, { items: outfit(play.info.gear, gear) });
    takeFirstGains(play, id, gainsIn(values));
  },
};
