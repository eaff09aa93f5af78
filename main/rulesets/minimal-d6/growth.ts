import type { Choice } from '../../../shared/ruleset.ts';
import { total } from '../../engine/ask.ts';
import { choicesIn, offering } from '../../engine/choices.ts';
import { MODIFIER } from '../../engine/forms.ts';
import { takeMilestone } from '../../engine/milestones.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { hasCondition, ownerOf } from '../../engine/scene.ts';
import { numberIn, picksIn } from '../../engine/values.ts';
import { constant } from './constants.ts';
import { outfit, STAFF, startingWeapons } from './gear.ts';
import { isLadder, NONE, ROLLED_SPECIALS, spellsOpen } from './lists.ts';
import { modifierOf, rollPlain } from './rolls.ts';
import { isStanding, magicRank, STAFF_POINTS } from './sheet.ts';
import type { State } from './turns.ts';

/** The part of a sheet that growth adds to. */
export type Gains = { hp: number; sp: number; specials: string[]; spells: string[] };

export const HIGHEST_LOW_DIE = 3;
export const HIGH_DIE_HP = 4;
export const HIGH_DIE_SP = 2;

const NOTHING: Gains = { hp: 0, sp: 0, specials: [], spells: [] };

function learn({ ask, info }: Play<State>, gains: Gains, label: string, from: Choice[]): Gains {
  const options = from.filter(({ id }) => !gains.specials.includes(id) && !gains.spells.includes(id));
  if (!options[0]) return gains;
  const id = ask.choose('learn', { label, options, default: options[0].id });
  const list = choicesIn(info.fields, 'spells').some((spell) => spell.id === id) ? 'spells' : 'specials';
  return { ...gains, [list]: [...gains[list], id] };
}

function climbLadder(play: Play<State>, id: number, gains: Gains, modifier = 0): Gains {
  const { ask } = play;
  const character = play.fighter(id);
  const { name, sheet } = character;
  const spells = spellsOpen(play.info, picksIn(sheet, 'met'));
  const roll = Math.max(
    1,
    rollPlain(ask, 'growth', { label: 'Growth', owner: ownerOf(character), dice: 'd6', modifier }),
  );
  if (roll <= HIGHEST_LOW_DIE) {
    ask.step({ kind: 'note', text: `+${roll} HP` });
    const label = `${name} gains ${roll} HP, and a special or a spell.`;
    return learn(play, { ...gains, hp: gains.hp + roll }, label, [
      ...choicesIn(play.info.fields, 'specials'),
      ...spells,
    ]);
  }
  const options = [
    { id: 'hp', label: `${HIGH_DIE_HP} HP` },
    { id: 'sp', label: `${HIGH_DIE_SP} SP and a spell` },
  ];
  const path = ask.choose('path', { label: `${name} rolled ${roll}, and chooses.`, options, default: 'hp' });
  if (path === 'hp') return { ...gains, hp: gains.hp + HIGH_DIE_HP };
  return learn(play, { ...gains, sp: gains.sp + HIGH_DIE_SP }, `Which spell does ${name} learn?`, spells);
}

function beginOnLadder(play: Play<State>, id: number): Gains {
  const first = climbLadder(play, id, NOTHING);
  return play.scene.options.creationDice === '1' ? first : climbLadder(play, id, first);
}

function beginWithSpecial(play: Play<State>, id: number): Gains {
  const { ask } = play;
  const character = play.fighter(id);
  const roll = (key: string, caption: string, dice: string): number =>
    ask.roll(key, { label: caption, caption, owner: ownerOf(character), dice, read: total });
  const paths = [
    { id: 'hp', label: '2d4 HP' },
    { id: 'sp', label: '1d4 HP and 1d4 MP' },
  ];
  const magical =
    ask.choose('path', { label: `What does ${character.name} start with?`, options: paths, default: 'hp' }) === 'sp';
  const hp = roll('growth', 'HP', magical ? 'd4' : '2d4');
  const sp = magical ? roll('mana', 'MP', 'd4') : 0;

  const options = [{ id: 'roll', label: 'Roll a d8 for it' }, ...ROLLED_SPECIALS];
  const chosen = ask.choose('learn', { label: `Which special does ${character.name} have?`, options, default: 'roll' });
  const rolled = chosen === 'roll' ? ROLLED_SPECIALS[roll('special', 'Special', 'd8') - 1] : undefined;
  if (rolled) ask.step({ kind: 'note', text: rolled.label });
  return { ...NOTHING, hp, sp, specials: [rolled?.id ?? chosen] };
}

/** The specials that they have after this advance. */
function studySpecial({ ask, info, scene }: Play<State>, name: string, known: string[], met: string[]): string[] {
  const specials = choicesIn(info.fields, 'specials');
  const most = constant(scene.options, 'most_specials');
  const open = specials.filter(({ id }) => met.includes(id) && !known.includes(id));
  if (!open[0]) {
    ask.step({ kind: 'note', text: 'no new special has been met in play' });
    return known;
  }
  const full = known.length >= most;
  const options = [...open, { ...NONE, label: 'No new special' }];
  const learned = ask.choose('learn', {
    label: `Which special does ${name} learn?`,
    options,
    default: full ? NONE.id : open[0].id,
  });
  if (learned === NONE.id) return known;
  if (!full) return [...known, learned];

  const dropped = ask.choose('forget', {
    label: `Nobody learns more than ${most} specials. Which does ${name} give up?`,
    options: [
      ...specials.filter(({ id }) => known.includes(id)).map(({ id, label }) => ({ id, label: `Gives up ${label}` })),
      { id: NONE.id, label: 'Keeps them all', text: 'Against the rules.' },
    ],
    default: specials.find(({ id }) => known.includes(id))?.id ?? NONE.id,
  });
  if (dropped === NONE.id) ask.forbid(`${name} has learned ${most} specials already.`);
  return [...known.filter((id) => id !== dropped), learned];
}

function growWithSpecials(play: Play<State>, id: number, gains: Gains, modifier: number): Gains {
  const character = play.fighter(id);
  const { name, sheet } = character;
  const options = [
    { id: 'hp', label: 'A d4 of HP' },
    { id: 'sp', label: 'A d4 of MP' },
  ];
  const track =
    play.ask.choose('path', { label: `What does ${name} gain?`, options, default: 'hp' }) === 'sp' ? 'sp' : 'hp';
  const roll = rollPlain(play.ask, 'growth', { label: 'Growth', owner: ownerOf(character), dice: 'd4', modifier });
  const specials = studySpecial(play, name, gains.specials, picksIn(sheet, 'met'));
  return { ...gains, [track]: gains[track] + Math.max(0, roll), specials };
}

function awardStaff(play: Play<State>, id: number): void {
  const { options } = play.scene;
  const { items } = play.fighter(id);
  const rank = magicRank(play.fighter(id), options)?.name;
  play.ask.step({ kind: 'note', text: `${rank} now, with a staff${isLadder(options) ? ' and Light' : ''}` });
  if (items.some(({ name }) => name === STAFF.name)) return;
  const staff = play.info.gear.find(({ name }) => name === STAFF.name) ?? STAFF;
  play.update(id, { items: [...items, { ...staff, equipped: !items.some(({ kind }) => kind === 'weapon') }] });
}

export function takeFirstGains(play: Play<State>, id: number, gains: Gains): void {
  play.setSheet(id, { ...gains, hp: Math.max(1, gains.hp) });
  if (gains.sp >= STAFF_POINTS) awardStaff(play, id);
}

export function rollUp(play: Play<State>, id: number): void {
  play.ask.line('roll', `${play.fighter(id).name} is rolled up`);
  const gains = isLadder(play.scene.options) ? beginOnLadder(play, id) : beginWithSpecial(play, id);
  takeFirstGains(play, id, gains);
  const weapons = startingWeapons(play.info.gear);
  if (play.fighter(id).items.length > 0 || weapons.length === 0) return;

  const usual = gains.specials.includes('marksman') ? 'Bow' : gains.specials.includes('parry') ? 'Rapier' : 'Sword';
  const name = play.ask.choose('weapon', { label: 'Which weapon do they carry?', ...offering(weapons, usual) });
  play.update(id, { items: outfit(play.info.gear, [name]) });
}

export function rollUpAndArm(play: Play<State>, id: number): void {
  rollUp(play, id);
  const options = ['No armour', 'Shield', 'Light armour', 'Heavy armour'].map((name) => ({ id: name, label: name }));
  const name = play.ask.choose('protection', { label: 'What protects them?', options, default: 'No armour' });
  play.update(id, { items: [...play.fighter(id).items, ...outfit(play.info.gear, [name])] });
}

export const advance: Action<State> = {
  id: 'advance',
  label: 'Advance',
  text: 'One more die of growth, when the GM says that it is earned.',
  tactic: 'other',
  when: ['outside'],
  grows: true,
  offered: (_scene, actor) => isStanding(actor),
  blocked: (_scene, actor) => (hasCondition(actor, 'bird') ? `${actor.name} should change back first.` : null),
  inputs: () => [MODIFIER],
  run(play, move) {
    const { id, name, sheet } = play.fighter(move.actor);
    play.ask.line('roll', `${name} advances`);
    const held = {
      hp: numberIn(sheet, 'hp'),
      sp: numberIn(sheet, 'sp'),
      specials: picksIn(sheet, 'specials'),
      spells: picksIn(sheet, 'spells'),
    };
    const grow = isLadder(play.scene.options) ? climbLadder : growWithSpecials;
    const gains = grow(play, id, held, modifierOf(move));
    play.reshape(id, { sheet: { ...sheet, ...gains } });
    takeMilestone(play, id);
    if (held.sp < STAFF_POINTS && gains.sp >= STAFF_POINTS) awardStaff(play, id);
  },
};
