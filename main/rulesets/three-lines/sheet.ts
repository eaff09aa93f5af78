import type { Character, Stat } from '../../../shared/character.ts';
import type { Display } from '../../../shared/display.ts';
import type { Values } from '../../../shared/ruleset.ts';
import { capitalised, numeral, signed } from '../../../shared/words.ts';
import { carried } from '../../engine/gear.ts';
import type { Profile } from '../../engine/ruleset.ts';
import { numberIn, picksIn, rowsIn, textIn, type Sourced } from '../../engine/values.ts';
import { armourDice, armourOf, defenceOf, dodgeOf, guardOf, speedOf } from './armour.ts';
import { ATTRIBUTES, bcbOf, levelOf, modifierOf, summed } from './attributes.ts';
import { CLASSLESS, classNamed, sidesIn } from './classes.ts';
import { constant } from './constants.ts';
import { UNARMED } from './gear.ts';
import { SAVES, saveTerms } from './saves.ts';
import { SPELLS } from './spells.ts';
import { hitDieBonus, isMinion, maxHitPoints, maxIntrepid, maxWounds, poolOf, usesPool } from './vitals.ts';
import { actsFirst, attackTerms, damageDice, damageTerms, mostOf, wordHandful } from './weapons.ts';

function stat(label: string, { value, sources }: Sourced, word: (value: number) => string = numeral): Stat {
  return {
    id: label.toLowerCase(),
    label,
    value: word(value),
    ...(sources.length > 0 && { because: sources.join(', ') }),
  };
}

const plusOrNothing = (bonus: number): string => (bonus === 0 ? '' : signed(bonus));

function armourStats(character: Character, options: Values): Stat[] {
  const armour = armourOf(character);
  if (!armour) return [];
  const dice = armourDice(armour, options);
  const because = [
    armour.name,
    armour.best !== 'nothing' && `${mostOf(dice)} against ${armour.best}`,
    options.armour === 'flat' && `${armour.rank} against hit points`,
    armour.check !== 0 && `checks ${numeral(armour.check)}`,
  ];
  return [
    {
      id: 'armour',
      label: 'Armour',
      value: wordHandful(dice),
      because: because.filter(Boolean).join(', '),
      glance: true,
    },
  ];
}

function statsOf(character: Character, options: Values): Stat[] {
  const dice = `${levelOf(character)}d${classNamed(character.sheet, options).die}`;
  const bonus = hitDieBonus(character, options);
  const hitDice = stat('Hit dice', bonus, (value) => (value === 0 ? dice : `${dice}, ${signed(value)} each`));
  return [
    { ...stat('Defence', defenceOf(character, options)), glance: true },
    ...armourStats(character, options),
    stat('Guard', guardOf(character), signed),
    stat('Dodge', dodgeOf(character), signed),
    { id: 'bcb', label: 'BCB', value: signed(bcbOf(character)[1]) },
    stat('Speed', speedOf(character, options)),
    ...SAVES.map((save) =>
      options.saves === 'static'
        ? stat(save.label, summed(saveTerms(character, save), constant(options, 'save_base')))
        : stat(save.label, summed(saveTerms(character, save)), signed),
    ),
    ...(isMinion(character) ? [] : [hitDice]),
  ];
}

function attacksOf(character: Character, options: Values): Display {
  const weapons = carried(character, 'weapon');
  const entries = (weapons.length > 0 ? weapons : [UNARMED]).map((weapon) => {
    const toHit = signed(summed(attackTerms(character, weapon)).value);
    const damage =
      wordHandful(damageDice(weapon)) + plusOrNothing(summed(damageTerms(character, weapon, options)).value);
    const notes = [
      weapon.values.type !== 'other' && textIn(weapon.values, 'type'),
      sidesIn(weapon.values, 'poison') > 0 && `poison d${sidesIn(weapon.values, 'poison')}`,
      actsFirst(weapon, options) && 'acts first',
    ];
    return { text: `${weapon.name} ${toHit}, ${damage}`, note: notes.filter(Boolean).join(', ') };
  });
  return { kind: 'list', label: 'Attacks', entries };
}

function spellsOf({ sheet }: Character): Display[] {
  const known = picksIn(sheet, 'spells');
  // Of a spell that a ruleset file adds, only the name is known here.
  const added = known.filter((id) => !SPELLS.some((spell) => spell.id === id));
  const entries = [
    ...SPELLS.filter(({ id }) => known.includes(id)).map(({ label, text }) => ({
      text: `${label} (lesser)`,
      note: text,
    })),
    ...added.map((id) => ({ text: capitalised(id.replaceAll(/[_-]/g, ' ')) })),
    ...rowsIn(sheet, 'ownSpells').map((row) => ({
      text: `${textIn(row, 'name')} (${textIn(row, 'rank')})`,
      note: textIn(row, 'effect'),
    })),
  ];
  return entries.length > 0 ? [{ kind: 'list', label: 'Spells', entries }] : [];
}

function displaysOf(character: Character, options: Values): Display[] {
  const { die } = classNamed(character.sheet, options);
  const dice = poolOf(character, options).map(({ value, lost }) => ({ die, face: value, spent: lost }));
  const pool: Display[] = usesPool(character, options) ? [{ kind: 'pool', label: 'Separate hit dice', dice }] : [];
  const facts = ATTRIBUTES.map((attribute) => ({
    label: capitalised(attribute),
    value: `${numberIn(character.sheet, attribute)} (${signed(modifierOf(character, attribute))})`,
  }));
  return [
    ...pool,
    { kind: 'facts', label: 'Attributes', facts },
    attacksOf(character, options),
    ...spellsOf(character),
  ];
}

function titleOf(character: Character, options: Values): string {
  const known = classNamed(character.sheet, options);
  const kind = [known !== CLASSLESS && known.label, isMinion(character) && 'minion'];
  return [`Level ${levelOf(character)}`, ...kind].filter(Boolean).join(' ');
}

export function maxima(character: Character, options: Values): Record<string, number> {
  return {
    hp: maxHitPoints(character, options),
    wounds: maxWounds(character, options),
    intrepid: maxIntrepid(character),
  };
}

export function profile(character: Character, options: Values): Profile {
  return {
    title: titleOf(character, options),
    maxima: maxima(character, options),
    stats: statsOf(character, options),
    displays: displaysOf(character, options),
  };
}
