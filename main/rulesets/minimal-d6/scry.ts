import type { Values } from '../../../shared/ruleset.ts';
import { counted, folded, listed } from '../../../shared/words.ts';
import { carried } from '../../engine/gear.ts';
import type { Play } from '../../engine/play.ts';
import { rowsIn, textIn } from '../../engine/values.ts';
import { casting } from './magic.ts';
import { magicFaces, wordsOf } from './sheet.ts';
import type { State } from './turns.ts';

/** No word on a sheet can be taken for it, since those are trimmed. */
const ANOTHER = ' another';

const wordIn = (values: Values): string => textIn(values, 'word').trim();

function writeWord(play: Play<State>, id: number, heading: string): string {
  const caster = play.fighter(id);
  const words = wordsOf(caster);
  const hint = words.length > 0 ? `So far: ${words.join(', ')}.` : 'It goes on the sheet.';
  const filled = play.ask.fill('word', {
    label: heading,
    fields: [{ id: 'word', label: 'One word', hint, kind: 'text', default: 'Perhaps' }],
    fault: (values) => (/^\S+$/.test(wordIn(values)) ? null : 'Scry answers with exactly one word.'),
  });
  const known = words.find((other) => folded(other) === folded(wordIn(filled)));
  const word = known ?? wordIn(filled);
  if (!known) play.setSheet(id, { words: [...rowsIn(caster.sheet, 'words'), { word }] });
  if (!known) play.ask.step({ kind: 'note', text: 'a new word' });
  return word;
}

function answer(play: Play<State>, id: number, heading: string): string {
  const caster = play.fighter(id);
  const words = wordsOf(caster);
  if (!words[0] || words.length < magicFaces(caster, play.scene.options)) return writeWord(play, id, heading);
  const options = [
    ...words.map((word) => ({ id: word, label: word })),
    { id: ANOTHER, label: 'Another word', text: 'Against the rules: the list is full.' },
  ];
  const word = play.ask.choose('answer', { label: heading, options, default: words[0] });
  if (word !== ANOTHER) return word;
  play.ask.forbid(`${caster.name} has ${counted(words.length, 'word')} already, and Scry answers only with those.`);
  return writeWord(play, id, heading);
}

export const scry = casting('scry', {
  tactic: 'other',
  when: ['turn', 'outside'],
  work(play, caster) {
    const aid = carried(caster, 'talisman').find(({ values }) => values.divining === true);
    if (aid) play.ask.step({ kind: 'note', text: `two questions (${aid.name})` });
    const questions = aid ? ['first question', 'second question'] : ['question'];
    const words = questions.map((which) => answer(play, caster.id, `The answer to ${caster.name}’s ${which}`));
    return `, and is told ${listed(words.map((word) => `“${word}”`))}`;
  },
});
