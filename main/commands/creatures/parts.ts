import { SCORES, type ImportedCreature, type Score } from '../../../shared/creatures.ts';
import { capitalised, signed } from '../../../shared/words.ts';
import { modifierOf, wordAttack } from './blows.ts';
import { nameKey, nameKeys } from './names.ts';

/** One thing that a stat block may state. `names` are those of the fields that take it, the likeliest first. */
export type Part = {
  id: string;
  label: string;
  names: string[];
  /** As the source has it. Null where it is not stated. */
  stated(creature: ImportedCreature): string | null;
  /** Stands in where it is not stated. */
  estimate?(creature: ImportedCreature): number | null;
  /** It is read out of other text, which is kept anyway. */
  derived?: true;
};

const SCORE_NAMES: Record<Score, string> = {
  str: 'strength, brawn, might, physique',
  dex: 'dexterity, agility, coordination',
  con: 'constitution, endurance, hardiness',
  int: 'intelligence, intellect, wits, knowledge',
  wis: 'wisdom, awareness, spirit',
  cha: 'charisma, influence, presence',
  wil: 'will, willpower, courage, spirit, wis, wisdom',
};

/** Labels that mean the same. */
const ALIKE = [
  'challenge, challenge rating, cr',
  'immunities, damage immunities',
  'resistances, damage resistances',
  'vulnerabilities, damage vulnerabilities',
  'proficiency, proficiency bonus',
  'alignment, al',
  'treasure, treasure type, tt',
].map(nameKeys);

const ONLY_MAGIC =
  /mundane damage immunity|only (?:be )?(?:harmed|hurt|hit|damaged) by (?:silver (?:weapons )?or )?magic|(?:harmed|hurt|hit) only by magic|immune to non-?magical (?:weapons|attacks)/i;

const AVERAGE_HIT_DIE = 4.5;
/** Hit points outgrow the skill that hit dice also stand for. */
const MOST_ESTIMATED_DICE = 15;

const written = (value: number | null | undefined): string | null => value?.toString() ?? null;

export function averageOf(dice: string): number | null {
  const [, count, sides, plus = 0] = /(\d*)d(\d+)([+-]\d+(?![d\d]))?/.exec(dice) ?? [];
  if (sides === undefined) return /^\d+$/.test(dice) ? Number(dice) : null;
  return Math.max(1, (Number(count || 1) * (Number(sides) + 1)) / 2 + Number(plus));
}

function diceFor({ hp, scores }: ImportedCreature): number | null {
  const each = AVERAGE_HIT_DIE + Math.max(0, modifierOf(scores.con ?? 10));
  return hp === null ? null : Math.max(1, Math.min(MOST_ESTIMATED_DICE, Math.round(hp / each)));
}

function needsMagic({ rest }: ImportedCreature): boolean {
  return rest.some(
    ({ label, text }) =>
      ONLY_MAGIC.test(`${label} ${text}`) || (/immunities/i.test(label) && /from non-?magical/i.test(text)),
  );
}

/** Where two go to one field, the earlier has it. */
const FIXED: Part[] = [
  {
    id: 'ac',
    label: 'Armour class',
    names: nameKeys('ac, armour class, ascending ac, descending ac, ac bonus, defence'),
    stated: ({ ac }) => written(ac),
    estimate: ({ armour }) => (armour === null ? null : 10 + 2 * armour),
  },
  {
    id: 'armour',
    label: 'Armour',
    names: nameKeys('armour, natural armour, damage reduction, soak'),
    stated: ({ armour }) => written(armour),
    estimate: ({ ac }) => (ac === null ? null : Math.max(0, Math.floor((ac - 9) / 3))),
  },
  ...SCORES.map((score): Part => ({
    id: score,
    label: score.toUpperCase(),
    names: nameKeys(`${score}, ${SCORE_NAMES[score]}, ${score} modifier, ${score} mod`),
    stated: ({ scores }) => written(scores[score]),
  })),
  {
    id: 'hp',
    label: 'Hit points',
    names: nameKeys(
      'max hp, hp max, full hp, hit point maximum, max hit points, hp, hit points, hit protection, max health, health, hits, life',
    ),
    stated: ({ hp }) => written(hp),
    estimate: ({ hitDice }) => Math.floor(averageOf(hitDice?.dice ?? '') ?? 0) || null,
  },
  {
    id: 'hitDice',
    label: 'Hit dice',
    names: nameKeys('hit dice, hd, level'),
    stated: ({ hitDice }) => hitDice?.text ?? null,
    estimate: diceFor,
  },
  {
    id: 'attackBonus',
    label: 'Attack bonus',
    names: nameKeys('attack bonus, to hit, ab, attack'),
    stated: ({ attackBonus }) => (attackBonus === null ? null : signed(attackBonus)),
    estimate: ({ attacks }) => attacks.find(({ bonus }) => bonus !== null)?.bonus ?? null,
  },
  {
    id: 'attacks',
    label: 'Attacks',
    names: nameKeys('attacks, weapons, weapon, melee, attack, damage'),
    stated: ({ attacks }) => attacks.map(wordAttack).join(', ') || null,
  },
  {
    id: 'saves',
    label: 'Saves',
    names: nameKeys('saves, save, saving throws, saving throw'),
    stated: ({ saves }) => saves,
  },
  { id: 'morale', label: 'Morale', names: nameKeys('morale, ml'), stated: ({ morale }) => written(morale) },
  { id: 'speed', label: 'Speed', names: nameKeys('speed, movement, move, mv'), stated: ({ speed }) => speed },
  {
    id: 'onlyMagic',
    label: 'Harmed only by magic',
    names: nameKeys('harmed only by magic'),
    stated: (creature) => (needsMagic(creature) ? 'yes' : null),
    derived: true,
  },
];

/** The id of the part that a labelled text is. */
export function partLabelled(label: string): string {
  const key = nameKey(label);
  return `other ${ALIKE.find((keys) => keys.includes(key))?.[0] ?? key}`;
}

/** The usual parts, and then one for each label that these creatures have, with how many have it. */
export function partsOf(creatures: ImportedCreature[]): { fixed: Part[]; labelled: (Part & { uses: number })[] } {
  const texts = new Map<string, { label: string; of: Map<ImportedCreature, string> }>();
  for (const creature of creatures) {
    for (const { label, text } of creature.rest.filter((other) => nameKey(other.label) !== '')) {
      const id = partLabelled(label);
      const found = texts.get(id) ?? { label, of: new Map<ImportedCreature, string>() };
      if (!found.of.has(creature)) found.of.set(creature, text);
      texts.set(id, found);
    }
  }
  const labelled = [...texts].map(([id, { label, of }]) => ({
    id,
    label: capitalised(label),
    names: ALIKE.find((keys) => keys.includes(nameKey(label))) ?? [nameKey(label)],
    stated: (creature: ImportedCreature) => of.get(creature) ?? null,
    uses: of.size,
  }));
  return { fixed: FIXED, labelled };
}
