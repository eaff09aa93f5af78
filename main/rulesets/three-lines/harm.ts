import { counted, listed } from '../../../shared/words.ts';
import { total } from '../../engine/ask.ts';
import type { Play } from '../../engine/play.ts';
import { ownerOf, type Fighter } from '../../engine/scene.ts';
import { armourDice, armourOf, type Armour } from './armour.ts';
import { diceLeft, hasHitPoints, poolOf, usesPool } from './vitals.ts';
import { mostOf, wordHandful } from './weapons.ts';

/** Damage on its way to someone, before it is rolled. */
export type Blow = {
  /** One of the damage types, or poison. */
  type: string;
  magic: boolean;
  /** Why it skips hit points, if it does. */
  skips: string | null;
  /** A sabre's critical, of which half goes to Wounds. */
  halved: boolean;
  /** The most that it can do. */
  most: number;
  roll(): number;
};

/** Why the target's armour does not count against this blow; null if it does. */
function whyNoArmour({ scene }: Play, armour: Armour, { type, magic }: Blow): string | null {
  if (type === 'poison') return 'poison';
  return magic && !armour.magic && scene.options.magicIgnores === true ? 'a magic weapon' : null;
}

function trustsArmour(play: Play, target: Fighter, armour: Armour, blow: Blow): boolean {
  const { options } = play.scene;
  if (target.sheet.trust === 'always') return true;
  // One die already stands before hit points, so there only a separate hit die is worth asking about.
  if (target.sheet.trust === 'never' || (options.armour === 'die' && !usesPool(target, options))) return false;
  const dice = armourDice(armour, options);
  const maximised = armour.best === blow.type;
  const stops = maximised ? mostOf(dice) : wordHandful(dice);
  const held = usesPool(target, options)
    ? `Hit dice left: ${diceLeft(target, options).join(', ')}.`
    : `${target.tracks.hp ?? 0} HP left.`;
  const choice = play.ask.choose(`trust ${target.id}`, {
    label: `${target.name} is hit, for at most ${blow.most}. What meets the blow?`,
    options: [
      { id: 'hp', label: 'Hit points first', text: held },
      { id: 'trust', label: 'Trust the armour', text: `${armour.name} stops ${stops}, and Wounds take the rest.` },
    ],
    default: (maximised ? mostOf(dice) : dice.count) >= blow.most ? 'trust' : 'hp',
  });
  return choice === 'trust';
}

/** Returns what gets through. */
function throughArmour({ ask, scene }: Play, target: Fighter, armour: Armour, type: string, damage: number): number {
  const dice = armourDice(armour, scene.options);
  const maximised = armour.best === type;
  const request = { label: `Armour (${armour.name})`, caption: 'armour', owner: ownerOf(target), read: total };
  const stops = maximised ? mostOf(dice) : ask.roll(`armour ${target.id}`, { ...request, dice: wordHandful(dice) });
  const coming = ask.figure(scene.options.armour === 'die' ? 'blow' : 'toward Wounds', damage);
  const stopped = ask.minus('armour', stops, [maximised ? `${armour.name}, maximised against ${type}` : armour.name]);
  return Math.max(0, ask.equals('past armour', coming - stopped, { atLeast: 0 }));
}

function afterFlat({ ask }: Play, armour: Armour, damage: number): number {
  const left = ask.figure('toward hit points', damage) - ask.minus('flat armour', armour.rank, [armour.name]);
  return Math.max(0, ask.equals('past flat armour', left, { atLeast: 0 }));
}

/** The best die is the lowest that holds, or else the lowest of all. */
function chooseDie({ ask, scene }: Play, target: Fighter, damage: number): number {
  const values = [...new Set(diceLeft(target, scene.options))].sort((a, b) => a - b);
  const best = values.find((value) => value >= damage) ?? values[0] ?? 0;
  const options = (target.sheet.bestDie === true ? [best] : values).map((value) => ({
    id: String(value),
    label: `Given to the ${value}`,
    text: damage > value ? 'The die is lost.' : 'The die holds.',
  }));
  const label = `Which of ${target.name}’s hit dice takes ${damage} damage?`;
  return Number(ask.choose(`die ${target.id}`, { label, options, default: String(best) }));
}

/** Returns whether the die is lost. */
function strikeDie(play: Play, target: Fighter, damage: number): boolean {
  const { ask, scene } = play;
  const value = chooseDie(play, target, damage);
  const words = { needs: `more than ${value}`, yes: 'the die is lost', no: 'the die holds' };
  if (!ask.verdict(`die lost ${target.id}`, damage > value, words)) return false;
  const pool = poolOf(target, scene.options);
  const struck = pool.find((die) => !die.lost && die.value === value);
  play.setSheet(target.id, { pool: pool.map((die) => (die === struck ? { ...die, lost: true } : die)) });
  const wordPool = (fighter: Fighter): string => diceLeft(fighter, scene.options).join(', ') || 'none';
  ask.step({ kind: 'changed', label: 'hit dice', from: wordPool(target), to: wordPool(play.fighter(target.id)) });
  return true;
}

/** Separate dice pass nothing on. */
function throughHitPoints(play: Play, target: Fighter, damage: number): { lost: string | null; past: number } {
  if (damage === 0) return { lost: null, past: 0 };
  if (usesPool(target, play.scene.options)) {
    return { lost: strikeDie(play, target, damage) ? 'a hit die' : null, past: 0 };
  }
  const hp = target.tracks.hp ?? 0;
  const absorbed = Math.min(hp, damage);
  play.setTrack(target.id, 'hp', hp - absorbed);
  return { lost: `${absorbed} HP`, past: damage - absorbed };
}

/**
 * Takes a blow through hit points, armour and Wounds, on the open log line. `cost` words what it took,
 * and is empty if nothing; `wounds` is what reached them, even past 0.
 */
export function harm(play: Play, id: number, blow: Blow): { cost: string; wounds: number } {
  const { ask } = play;
  const { options } = play.scene;
  const target = play.fighter(id);
  const worn = armourOf(target);
  const ignored = worn ? whyNoArmour(play, worn, blow) : null;
  const armour = ignored ? undefined : worn;
  const buffered = hasHitPoints(target, options);
  const trusting = buffered && !blow.skips && armour !== undefined && trustsArmour(play, target, armour, blow);
  const skips = trusting ? 'the armour is trusted' : blow.skips;

  let damage = Math.max(0, blow.roll());
  if (buffered && skips) ask.step({ kind: 'skipped', label: 'loss of hit points', because: skips });
  if (ignored) ask.step({ kind: 'skipped', label: 'armour', because: ignored });
  if (armour && options.armour === 'die') damage = throughArmour(play, target, armour, blow.type, damage);

  let wounds = damage;
  let lost: string | null = null;
  if (buffered && !skips) {
    const half = blow.halved ? ask.figure('sabre’s half to Wounds', Math.floor(damage / 2)) : 0;
    const direct = Math.min(damage, Math.max(0, half));
    const rest = armour && options.armour === 'flat' ? afterFlat(play, armour, damage - direct) : damage - direct;
    const taken = throughHitPoints(play, target, rest);
    lost = taken.lost;
    wounds = direct + taken.past;
  }
  if (armour && options.armour !== 'die' && wounds > 0) wounds = throughArmour(play, target, armour, blow.type, wounds);
  play.setTrack(id, 'wounds', Math.max(0, (target.tracks.wounds ?? 0) - wounds));
  return { cost: listed([...(lost ? [lost] : []), ...(wounds > 0 ? [counted(wounds, 'Wound')] : [])]), wounds };
}

/** Runs a rule, and then tells of the target's fall if it felled them. */
export function watchingForFall(play: Play, id: number, rule: () => void): void {
  const wasOut = play.isOut(id);
  rule();
  if (!wasOut && play.isOut(id)) play.ask.line('fall', `${play.fighter(id).name} is down, on Death’s Doormat`);
}
