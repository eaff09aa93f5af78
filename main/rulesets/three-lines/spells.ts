import { HOUR, MINUTE } from '../../../shared/calendar.ts';
import type { Choice, Field, Values } from '../../../shared/ruleset.ts';
import { capitalised, duration, listed } from '../../../shared/words.ts';
import { fighterChoices } from '../../engine/choices.ts';
import { runOnsets, stopOutlivedTimer, type Onsets } from '../../engine/onsets.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { hasCondition, type Fighter, type Move, type Scene } from '../../engine/scene.ts';
import { numberIn, picksIn, rowsIn, textIn } from '../../engine/values.ts';
import { modifierInputs, modifierTerms } from './notes.ts';
import { foesOf, spendTurn, type State } from './order.ts';
import { spellTag } from './rolls.ts';
import { FORTITUDE, resists, saves, threatFrom, WILL, type Save } from './saves.ts';

const STRANGER = 'stranger';
const GROUP = 'Magic';
const LIGHT_SECONDS = HOUR;

export const NAME_TABLES = ['Spell names: magicians', 'Spell names: adjectives', 'Spell names: nouns'] as const;

/** `short` fits a button, and `condition` is what it leaves on someone. */
type Spell = Required<Choice> & { short: string; condition: string };

/** One that is cast on somebody, who may save. */
type Hex = Spell & { save: Save; mortalsOnly: boolean; inputs(scene: Scene): Field[]; seconds(inputs: Values): number };

const LIAM: Hex = {
  id: 'liam',
  label: 'Liam’s Soporific Problem Solver',
  short: 'Problem Solver',
  text: 'A mortal’s last few moments blur like a dream on waking. Company brings them round sooner.',
  condition: 'hazy',
  save: WILL,
  mortalsOnly: true,
  inputs: ({ fight }) => [{ id: 'near', label: 'Someone stays near', kind: 'flag', default: fight !== null }],
  seconds: (inputs) => (inputs.near === true ? MINUTE : 10 * MINUTE),
};

const EGON: Hex = {
  id: 'egon',
  label: 'Egon’s Disastrous Enervation',
  short: 'Enervation',
  text: 'The victim feels nothing amiss, until everything hangs on their strength and it is gone.',
  condition: 'enervated',
  save: FORTITUDE,
  mortalsOnly: false,
  inputs: () => [],
  seconds: () => HOUR,
};

const MIERE: Spell = {
  id: 'miere',
  label: 'Miere’s Assuaging Effulgence',
  short: 'Effulgence',
  text: 'A mild light that brightens as the company’s fear grows, and steadies them.',
  condition: 'effulgent',
};

const KNOWN = [LIAM, EGON, MIERE];

export const SPELLS: Choice[] = KNOWN.map(({ id, label, text }) => ({ id, label, text }));

const MANA: Field = { id: 'mana', label: 'Mana spent', kind: 'number', default: 0, min: 0 };

const knows = ({ sheet }: Fighter, { id }: Spell): boolean => picksIn(sheet, 'spells').includes(id);

function beginCasting(play: Play<State>, { actor, inputs }: Move): void {
  const { name, tracks } = play.fighter(actor);
  const [held, spent] = [tracks.mana ?? 0, numberIn(inputs, 'mana')];
  if (spent > held) play.ask.forbid(`${name} has ${held} mana, not ${spent}.`);
  play.setTrack(actor, 'mana', Math.max(0, held - spent));
  spendTurn(play, actor);
}

function layOn(play: Play, id: number, { condition, short }: Spell, seconds: number): void {
  play.addCondition(id, condition);
  if (condition === LIAM.condition) play.setSheet(id, { hazyUntil: play.scene.time + seconds });
  play.ask.step({ kind: 'note', text: `lasts ${duration(seconds)}` });
  const label = `${short} wears off ${play.fighter(id).name}`;
  const move = { actor: id, action: 'wear-off', inputs: { condition } };
  play.effects.push({ kind: 'schedule', tag: spellTag(condition, id), label, seconds, hidden: false, move });
}

/** A spell's condition that is given by hand lasts as the spell does, with nobody near. */
const ONSETS: Onsets<State> = {
  [LIAM.condition]: (play, id) => layOn(play, id, LIAM, LIAM.seconds({})),
  [EGON.condition]: (play, id) => layOn(play, id, EGON, EGON.seconds({})),
  [MIERE.condition]: (play, id) => layOn(play, id, MIERE, LIGHT_SECONDS),
};

export function followSpells(play: Play<State>, before: Fighter): void {
  runOnsets(play, before, ONSETS);
  for (const condition of Object.keys(ONSETS))
    stopOutlivedTimer(play, before, condition, spellTag(condition, before.id));
}

/** With no target, the victim is someone whom the scene holds no sheet for. */
function castHex(play: Play<State>, hex: Hex, move: Move): void {
  const { ask, scene } = play;
  const { inputs } = move;
  const caster = play.fighter(move.actor);
  const target = move.target === undefined ? undefined : play.fighter(move.target);
  const name = target?.name ?? (textIn(inputs, 'name').trim() || 'a stranger');
  const line = ask.line('action', `${caster.name} tries to lay ${hex.label} on ${name}`);
  if (hex.mortalsOnly && target?.sheet.mortal === false)
    ask.forbid(`${name} is no mortal, and the spell takes only those.`);
  beginCasting(play, move);

  const { owner, terms } = threatFrom(caster, 'wits');
  const threat = { owner, terms: [...terms, ...modifierTerms(scene, inputs)] };
  const held = target
    ? saves(play, target.id, hex.save, threat)
    : resists(play, { owner: { name, kind: 'gm' }, terms: [['bonus', numberIn(inputs, 'bonus')]] }, hex.save, threat);
  if (held) {
    line.text = `${target ? name : capitalised(name)} resists ${caster.name}’s ${hex.short}`;
    return;
  }

  line.text = `${caster.name} lays ${hex.label} on ${name}`;
  const seconds = hex.seconds(inputs);
  if (target) return layOn(play, target.id, hex, seconds);
  ask.step({ kind: 'note', text: `lasts ${duration(seconds)}` });
  const label = `${hex.short} wears off ${name}`;
  play.effects.push({ kind: 'schedule', tag: label, label, seconds, hidden: false, move: null });
}

function offerOf(spell: Spell): Pick<Action<State>, 'label' | 'text' | 'group' | 'tactic' | 'offered'> {
  const offered = (_scene: Scene, actor: Fighter): boolean => knows(actor, spell);
  return { label: spell.short, text: `${spell.label}. ${spell.text}`, group: GROUP, tactic: 'other', offered };
}

function inFight(hex: Hex): Action<State> {
  return {
    ...offerOf(hex),
    id: hex.id,
    when: ['turn'],
    inputs: (scene) => [...hex.inputs(scene), MANA, ...modifierInputs(scene)],
    targets: foesOf,
    run: (play, move) => castHex(play, hex, move),
  };
}

/** Outside a fight the scene holds only the party, so the victim may be anyone whom the GM names. */
function outside(hex: Hex): Action<State> {
  return {
    ...offerOf(hex),
    id: `${hex.id}-outside`,
    when: ['outside'],
    inputs(scene, actor) {
      const others = scene.fighters.filter(({ id }) => id !== actor.id);
      const options = [{ id: STRANGER, label: 'Someone else' }, ...fighterChoices(others)];
      const victim: Field = { id: 'on', label: 'Cast on', kind: 'choice', default: STRANGER, options };
      return [victim, ...hex.inputs(scene), MANA, ...modifierInputs(scene)];
    },
    run(play, move) {
      if (move.inputs.on !== STRANGER) return castHex(play, hex, { ...move, target: Number(move.inputs.on) });
      const stranger = play.ask.fill('stranger', {
        label: `On whom is ${hex.label} cast?`,
        fields: [
          { id: 'name', label: 'Name', kind: 'text', default: 'a stranger' },
          { id: 'bonus', label: `${hex.save.label} bonus`, kind: 'number', default: 0 },
        ],
      });
      castHex(play, hex, { ...move, inputs: { ...move.inputs, ...stranger } });
    },
  };
}

const effulgence: Action<State> = {
  ...offerOf(MIERE),
  id: MIERE.id,
  when: ['turn', 'outside'],
  inputs: () => [MANA],
  run(play, move) {
    const caster = play.fighter(move.actor);
    play.ask.line('action', `${caster.name} casts ${MIERE.label}`);
    beginCasting(play, move);
    layOn(play, caster.id, MIERE, LIGHT_SECONDS);
    const afraid = play.scene.fighters.filter((other) => other.side === caster.side && hasCondition(other, 'afraid'));
    for (const { id } of afraid) play.removeCondition(id, 'afraid');
    if (afraid.length > 0) play.ask.step({ kind: 'note', text: `calms ${listed(afraid.map(({ name }) => name))}` });
  },
};

function ownSpellsOf({ sheet }: Fighter): Choice[] {
  return rowsIn(sheet, 'ownSpells').map((row, at) => ({
    id: String(at),
    label: `${textIn(row, 'name').trim() || 'An unnamed spell'} (${textIn(row, 'rank')})`,
    text: textIn(row, 'effect'),
  }));
}

const castOwn: Action<State> = {
  id: 'cast',
  label: 'Another spell',
  text: 'One of those written on the sheet. The GM says what comes of it, with Save or Take damage if need be.',
  group: GROUP,
  tactic: 'other',
  when: ['turn', 'outside'],
  offered: (_scene, actor) => ownSpellsOf(actor).length > 0,
  inputs: (_scene, actor) => [
    { id: 'spell', label: 'Spell', kind: 'choice', default: '0', options: ownSpellsOf(actor) },
    MANA,
  ],
  run(play, move) {
    const caster = play.fighter(move.actor);
    const spell = ownSpellsOf(caster).find(({ id }) => id === move.inputs.spell);
    play.ask.line('action', `${caster.name} casts ${spell?.label ?? 'a spell'}`);
    if (spell?.text) play.ask.step({ kind: 'note', text: spell.text });
    beginCasting(play, move);
  },
};

const comeRound: Action<State> = {
  id: 'company',
  label: 'Has company',
  text: 'Someone comes near and stays, so the haze lifts within a minute.',
  group: GROUP,
  tactic: 'other',
  when: ['free', 'outside'],
  offered: (_scene, actor) => hasCondition(actor, LIAM.condition),
  run(play, { actor }) {
    const { name, sheet } = play.fighter(actor);
    const left = numberIn(sheet, 'hazyUntil') - play.scene.time;
    play.ask.line('action', `Someone stays near ${name}, and the haze thins`);
    layOn(play, actor, LIAM, left > 0 ? Math.min(left, MINUTE) : MINUTE);
  },
};

const wearOff: Action<State> = {
  id: 'wear-off',
  label: 'A spell wears off',
  text: 'Its time is up.',
  tactic: 'other',
  when: [],
  run(play, { actor, inputs }) {
    const spell = KNOWN.find(({ condition }) => condition === inputs.condition);
    if (!spell || !play.removeCondition(actor, spell.condition)) return;
    play.ask.line('time', `${spell.label} wears off ${play.fighter(actor).name}`);
  },
};

const nameSpell: Action<State> = {
  id: 'name-spell',
  label: 'Name a spell',
  text: 'Rolls a magician, an adjective and a noun, on three tables that you can edit.',
  group: GROUP,
  tactic: 'other',
  when: ['free', 'outside'],
  run(play) {
    play.effects.push({ kind: 'rollTables', names: [...NAME_TABLES], heading: 'A spell' });
  },
};

export const SPELL_ACTIONS: Action<State>[] = [
  ...[LIAM, EGON].flatMap((hex) => [inFight(hex), outside(hex)]),
  effulgence,
  castOwn,
  comeRound,
  nameSpell,
  wearOff,
];
