import type { Field, Row, Values } from '../../../shared/ruleset.ts';
import { folded, signed } from '../../../shared/words.ts';
import { MODIFIER } from '../../engine/forms.ts';
import type { Action } from '../../engine/ruleset.ts';
import type { Scene } from '../../engine/scene.ts';
import { numberIn, rowsIn, textIn } from '../../engine/values.ts';
import { type Term } from './attributes.ts';

const NONE = 'none';
const GROUP = 'Rulings';

/** Rows by the text of one column. The last of a name counts, and a blank one takes its number. */
function byName(rows: Row[], column: string, noun: string): Map<string, Row> {
  return new Map(rows.map((row, at) => [textIn(row, column).trim() || `${noun} ${at + 1}`, row]));
}

/** A note replaces one of the same name. */
function withNote(rows: Row[], column: string, note: Row): Row[] {
  const name = folded(textIn(note, column));
  return [...rows.filter((row) => name === '' || folded(textIn(row, column)) !== name), note];
}

function notedModifiers(options: Values): Term[] {
  return [...byName(rowsIn(options, 'rulings'), 'when', 'Ruling')]
    .map(([when, row]): Term => [when, numberIn(row, 'modifier')])
    .filter(([, by]) => by !== 0);
}

/** The inputs by which the GM changes any roll: a number, and the rulings noted so far. */
export function modifierInputs({ options }: Scene): Field[] {
  const noted = notedModifiers(options).map(([when, by]) => ({ id: `noted ${when}`, label: `${when} ${signed(by)}` }));
  if (noted.length === 0) return [MODIFIER];
  const choices = [{ id: NONE, label: 'None' }, ...noted];
  return [MODIFIER, { id: 'ruling', label: 'Noted ruling', kind: 'choice', default: NONE, options: choices }];
}

export function modifierTerms({ options }: Scene, inputs: Values): Term[] {
  const noted = notedModifiers(options).filter(([when]) => `noted ${when}` === inputs.ruling);
  const modifier = numberIn(inputs, 'modifier');
  return modifier === 0 ? noted : [...noted, ['modifier', modifier]];
}

const notedSpaces = (options: Values): Map<string, Row> => byName(rowsIn(options, 'spaces'), 'where', 'Place');

export function sceneFieldsUnder(options: Values): Field[] {
  const space: Field = {
    id: 'space',
    label: 'A space is',
    hint: 'Half a pace in a crowd, a horse’s stride in the lists.',
    kind: 'text',
    default: '',
  };
  const noted = [...notedSpaces(options).keys()].map((where) => ({ id: `noted ${where}`, label: where }));
  if (noted.length === 0) return [space];
  const choices = [{ id: NONE, label: 'Nowhere' }, ...noted];
  return [
    space,
    { id: 'place', label: 'Or, left blank, as noted for', kind: 'choice', default: NONE, options: choices },
  ];
}

/** Empty where the GM has not said. */
export function spaceIn({ options, setting }: Scene): string {
  const noted = [...notedSpaces(options)].find(([where]) => `noted ${where}` === setting.place);
  return textIn(setting, 'space').trim() || textIn(noted?.[1] ?? {}, 'size');
}

export const noteSpace: Action = {
  id: 'note-space',
  label: 'Note a space',
  text: 'Says what a space is in this scene, and keeps that for the next place like it.',
  group: GROUP,
  tactic: 'other',
  when: ['free', 'outside'],
  inputs: (scene) => [
    { id: 'where', label: 'Where', kind: 'text', default: 'Open ground' },
    { id: 'size', label: 'A space is', kind: 'text', default: spaceIn(scene) || 'one long stride' },
  ],
  run(play, { inputs }) {
    const note = { where: textIn(inputs, 'where').trim() || 'Unnamed place', size: textIn(inputs, 'size').trim() };
    play.ask.line('edit', `Noted: a space is ${note.size || 'unstated'} (${note.where})`);
    play.setOptions({ spaces: withNote(rowsIn(play.scene.options, 'spaces'), 'where', note) });
    play.setSetting({ space: '', place: `noted ${note.where}` });
  },
};

export const noteRuling: Action = {
  id: 'note-ruling',
  label: 'Note a ruling',
  text: 'Keeps a ruling for next time. One with a modifier is then offered on attacks, saves and checks.',
  group: GROUP,
  tactic: 'other',
  when: ['free', 'outside'],
  inputs: () => [
    { id: 'when', label: 'When', kind: 'text', default: '' },
    { id: 'then', label: 'Ruling', kind: 'text', default: '' },
    MODIFIER,
  ],
  run(play, { inputs }) {
    const held = rowsIn(play.scene.options, 'rulings');
    const when = textIn(inputs, 'when').trim() || `Ruling ${held.length + 1}`;
    const note = { when, then: textIn(inputs, 'then').trim(), modifier: numberIn(inputs, 'modifier') };
    const words = [note.then, note.modifier === 0 ? '' : signed(note.modifier)].filter(Boolean).join(', ');
    play.ask.line('edit', `Noted: ${when}${words && ` (${words})`}`);
    play.setOptions({ rulings: withNote(held, 'when', note) });
  },
};
