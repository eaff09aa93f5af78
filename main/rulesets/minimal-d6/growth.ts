import type { Choice } from '../../../shared/ruleset.ts';
import { total } from '../../engine/ask.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { ownerOf } from '../../engine/scene.ts';
import { numberIn, picksIn } from '../../engine/values.ts';
import { GEAR, STAFF } from './gear.ts';
import { SPECIALS, SPELLS } from './info.ts';
import { isStanding, type State } from './turns.ts';

const STAFF_SP = 4;

/** The part of a sheet that a die of growth adds to. */
type Gains = { hp: number; sp: number; specials: string[]; spells: string[] };

function learn({ ask }: Play<State>, gains: Gains, label: string, from: Choice[]): Gains {
  const options = from.filter(({ id }) => !gains.specials.includes(id) && !gains.spells.includes(id));
  if (!options[0]) return gains;
  const id = ask.choose('learn', { label, options, default: options[0].id });
  const list = SPELLS.some((spell) => spell.id === id) ? 'spells' : 'specials';
  return { ...gains, [list]: [...gains[list], id] };
}

function growByDie(play: Play<State>, id: number, gains: Gains): Gains {
  const { ask } = play;
  const character = play.fighter(id);
  const roll = ask.roll('growth', { label: 'Growth', owner: ownerOf(character), dice: 'd6', read: total });
  if (roll <= 3) {
    ask.step({ kind: 'note', text: `+${roll} HP` });
    const label = `${character.name} gains ${roll} HP, and a special or a spell.`;
    return learn(play, { ...gains, hp: gains.hp + roll }, label, [...SPECIALS, ...SPELLS]);
  }
  const options = [
    { id: 'hp', label: '4 HP' },
    { id: 'sp', label: '2 SP and a spell' },
  ];
  const path = ask.choose('path', { label: `${character.name} rolled ${roll}, and chooses.`, options, default: 'hp' });
  if (path === 'hp') return { ...gains, hp: gains.hp + 4 };
  return learn(play, { ...gains, sp: gains.sp + 2 }, `Which spell does ${character.name} learn?`, SPELLS);
}

function takeGains(play: Play<State>, id: number, gains: Gains): void {
  const { sheet, items } = play.fighter(id);
  const earnsStaff = numberIn(sheet, 'sp') < STAFF_SP && gains.sp >= STAFF_SP;
  if (earnsStaff) play.ask.step({ kind: 'note', text: 'an Enchanter now, with a staff and Light' });
  const staff = { ...STAFF, equipped: !items.some((item) => item.kind === 'weapon') };
  play.update(id, { items: earnsStaff ? [...items, staff] : items });
  play.reshape(id, { sheet: { ...sheet, ...gains, hp: Math.max(1, gains.hp) } });
}

export function create(play: Play<State>, id: number): void {
  play.ask.line('roll', `${play.fighter(id).name} is rolled up`);
  let gains: Gains = { hp: 0, sp: 0, specials: [], spells: [] };
  for (let die = 0; die < Number(play.scene.options.creationDice); die++) gains = growByDie(play, id, gains);
  takeGains(play, id, gains);
  if (play.fighter(id).items.length > 0) return;

  const weapons = GEAR.filter((item) => item.kind === 'weapon' && item.values.build !== 'improvised');
  const options = weapons.map(({ name }) => ({ id: name, label: name }));
  const name = play.ask.choose('weapon', { label: 'Which weapon do they carry?', options, default: 'Sword' });
  play.update(id, { items: weapons.filter((item) => item.name === name).map((item) => ({ ...item, equipped: true })) });
}

export const advance: Action<State> = {
  id: 'advance',
  label: 'Advance',
  text: 'One more d6, read as at creation.',
  tactic: 'other',
  when: ['outside'],
  offered: (_scene, actor) => isStanding(actor),
  run(play, { actor }) {
    const { name, sheet } = play.fighter(actor);
    play.ask.line('roll', `${name} advances`);
    const held = {
      hp: numberIn(sheet, 'hp'),
      sp: numberIn(sheet, 'sp'),
      specials: picksIn(sheet, 'specials'),
      spells: picksIn(sheet, 'spells'),
    };
    takeGains(play, actor, growByDie(play, actor, held));
  },
};
