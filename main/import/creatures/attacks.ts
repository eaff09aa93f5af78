import type { ImportedAttack } from '../../../shared/creatures.ts';
import { LONGEST_VALUE } from './limits.ts';
import { findDamage, findDice, maskBrackets, plain, splitOutsideBrackets } from './values.ts';

const BETWEEN_ATTACKS = /[,;&/]| (?:or|and) |(?<=\)) ?\+|\+(?= ?\d+ ?[×x]? ?[a-ce-z])/gi;
const BETWEEN_DAMAGES = /[,;&/]| (?:or|and) /gi;
const UNNAMED = 'Attack';
const SAVE = /\p{L} Saving Throw: DC \d/iu;
/** A figure and its type, or a choice of types: `10 (3d6) Acid, Cold, or Fire damage`. */
const AMOUNT_OF_DAMAGE =
  /[\d)] (?:points of |(?:non)?magical )?(?:\p{L}+(?:,? (?:or|and) |, |\/)){0,12}(?:\p{L}+ )?damage/iu;
/** Damage that is not written as an average with its dice in brackets. */
const UNBRACKETED_DAMAGE =
  /[:.,] (\d{1,3}(?:d\d{1,3}(?: ?[+-] ?\d{1,3})?)?) (?:(?:\p{L}+ )?damage|(?:puntos? )?(?:de )?daño)\b(?!(?: \p{L}+)? ?\(\d*d\d)/iu;

/** From `2 × claw (1d4), bite 2d8`, or from `2 claws/1 bite` with the damage `1d4/1d4/1d8` apart. */
export function readAttacks(attackText: string, damageText: string, isCairn: boolean): ImportedAttack[] {
  const attacks: ImportedAttack[] = [];
  const unbracketed = attackText.replace(/(?<!\S)\[([^[\]]*\([^[\]]*)\]/g, '$1');
  const [usual = ''] = splitOutsideBrackets(unbracketed, / or /gi);
  const together = isCairn ? 1 : splitOutsideBrackets(usual, BETWEEN_ATTACKS).length;
  for (const [at, part] of splitOutsideBrackets(unbracketed, BETWEEN_ATTACKS).entries()) {
    const attack: ImportedAttack = { ...readAttack(part, isCairn), ...(at >= together && { instead: true }) };
    const last = attacks.at(-1);
    // In `claws d4 & d4`, the second die is another of the same.
    if (last && attack.name === UNNAMED && attack.damage === last.damage) last.count += attack.count;
    else attacks.push(last && attack.name === UNNAMED ? { ...attack, name: last.name } : attack);
  }
  return damageText ? withDamages(attacks, damageText, isCairn) : attacks;
}

function readAttack(part: string, isCairn: boolean): ImportedAttack {
  const [counting = '', count] = /^(\d\d?)(?:$| ?[×*] ?| ?x(?![a-z]) ?| (?=[\p{L}(]))/iu.exec(part) ?? [];
  const said = part.slice(counting.length);
  const [times = '', timesAfter] = / ?(?:×|\bx) ?(\d\d?)\b/.exec(maskBrackets(said)) ?? [];
  const [toHit = '', bonus] = /(?<=^| )([+-]\d\d?)(?= ?\(| to hit|$)/.exec(maskBrackets(said)) ?? [];
  const brackets = [...said.matchAll(/\(([^()]*)\)/g)].map(([, inner = '']) => inner.trim());
  const outside = said.replace(/\([^()]*\)/g, ' ').replace(times, '');
  const bare = /^\d+$/.test(outside.trim()) ? null : findDamage(outside, isCairn);
  const damage = brackets.map((inner) => findDamage(inner, isCairn)).find(Boolean) ?? bare;
  const name = plain(outside.replace(bare?.written ?? '', '').replace(toHit, '')).replace(/^[ :-]+|[ :.-]+$/g, '');
  return {
    name: name || UNNAMED,
    count: Number(count ?? timesAfter ?? 1) || 1,
    bonus: bonus === undefined || bare?.written.endsWith(bonus) ? null : Number(bonus) || 0,
    damage: damage?.dice ?? null,
    text: brackets.filter((inner) => inner !== damage?.written).join('; '),
  };
}

function withDamages(named: ImportedAttack[], damageText: string, isCairn: boolean): ImportedAttack[] {
  const parts = splitOutsideBrackets(damageText, BETWEEN_DAMAGES);
  const hurting = (attack: ImportedAttack, part: string): ImportedAttack => {
    const damage = findDamage(part, isCairn);
    const more = damage?.written === part && attack.damage === null ? '' : part;
    return {
      ...attack,
      damage: attack.damage ?? damage?.dice ?? null,
      text: [attack.text, more].filter(Boolean).join('; '),
    };
  };
  const blank = readAttack('', isCairn);
  const attacks = named.length > 0 ? named : [blank];
  const blows = attacks.flatMap((attack) => Array.from({ length: attack.count }, () => ({ ...attack, count: 1 })));
  if (parts.length === attacks.length) return attacks.map((attack, at) => hurting(attack, parts[at] ?? ''));
  if (parts.length === blows.length) return joinAlike(blows.map((blow, at) => hurting(blow, parts[at] ?? '')));
  const rolled = parts.filter((part) => findDamage(part));
  if (rolled.length <= 1) return attacks.map((attack) => hurting(attack, damageText));
  return Array.from({ length: Math.max(parts.length, attacks.length) }, (_, at) =>
    hurting(attacks[at] ?? blank, parts[at] ?? ''),
  );
}

function joinAlike(blows: ImportedAttack[]): ImportedAttack[] {
  const attacks: ImportedAttack[] = [];
  for (const blow of blows) {
    const last = attacks.at(-1);
    if (last?.name === blow.name && last.damage === blow.damage && last.text === blow.text) last.count++;
    else attacks.push(blow);
  }
  return attacks;
}

/** An action told in a sentence, in any language. Null where it neither rolls to hit nor hurts. */
export function attackInProse(name: string, text: string): ImportedAttack | null {
  const said = plain(text.slice(0, LONGEST_VALUE)).replace(/[*_]/g, '');
  const toHit = /([+-] ?\d\d?)? ?to hit/i.exec(said);
  const bonus = toHit?.[1] ?? /^[^.(]{0,80}?[:,] ?([+-]\d\d?)\b/.exec(said)?.[1];
  const after = toHit ? said.slice(toHit.index + toHit[0].length) : said;
  const bracketed = [...after.matchAll(/\((\d*d\d[^()]*)\)/gi)].map(([, inner = '']) => findDice(inner)).find(Boolean);
  const isAimed = toHit !== null || bonus !== undefined;
  // Dice in brackets further on are a rider's.
  const [beforeBrackets = ''] = after.split(/(?<=\(\d{0,3}d\d)/i, 1);
  const stated = isAimed || SAVE.test(said) ? UNBRACKETED_DAMAGE.exec(beforeBrackets) : null;
  const first = stated && !findDice(after.slice(0, stated.index)) ? stated[1] : undefined;
  const flat = isAimed ? /: (\d{1,3}) \p{L}/u.exec(after)?.[1] : undefined;
  const bare = isAimed || said.length < 40 || /damage/i.test(said) ? findDice(after.replace(/\b1?d20\b/gi, '')) : null;
  const damage = findDamage(first ?? '')?.dice ?? bracketed?.dice ?? flat ?? bare?.dice ?? null;
  const heals = /\b(?:regains?|heals?)\b/i.test(said) && !/damage/i.test(said);
  const onlyHinders = SAVE.test(said) && !AMOUNT_OF_DAMAGE.test(said);
  if (!isAimed && (damage === null || heals || onlyHinders)) return null;
  return { name: name || UNNAMED, count: 1, bonus: bonus ? Number(bonus.replace(' ', '')) || 0 : null, damage, text };
}

/** The paragraphs of a printed 5e block that are attacks, such as `Bite. Melee Weapon Attack: +4 to hit…`. */
export function namedAttackInProse(paragraph: string, isAction: boolean): ImportedAttack | null {
  const [, name, text] = /^([^.:\n]{1,60})[.:] ([^]*)/.exec(paragraph) ?? [];
  if (!name || !text) return null;
  const isAimed = /^[^.]{0,80}(?:[+-]\d+ to hit|Attack Roll:)/.test(text);
  // A trait or a reaction may call for a save too.
  return isAimed || (isAction && SAVE.test(text) && /damage/i.test(text)) ? attackInProse(name, text) : null;
}
