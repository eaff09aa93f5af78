import { counted } from '../../../shared/words.ts';
import { total } from '../../engine/ask.ts';
import { MODIFIER } from '../../engine/forms.ts';
import { carried } from '../../engine/gear.ts';
import type { Play } from '../../engine/play.ts';
import { hasCondition, ownerOf, type Fighter } from '../../engine/scene.ts';
import { numberIn, picksIn, textIn } from '../../engine/values.ts';
import { isMissile } from './blow.ts';
import { patientsOf, restore } from './harm.ts';
import { labelIn, SPECIALS } from './lists.ts';
import { spendPoints, whyNoMagic } from './magic.ts';
import { beginSum, chillTerm, modifierOf, rollPlain } from './rolls.ts';
import { hasSpecial, lostHp } from './sheet.ts';
import { inRounds, taking, type State } from './turns.ts';

const GROUP_COST = 3;
const QUESTION_COST = 2;
const USUAL_FEAT = 4;

const FEATS = [
  { id: 'strong', label: 'Strength' },
  { id: 'agility', label: 'Agility' },
];

export const aim = taking('turn', {
  id: 'aim',
  label: 'Aim',
  text: 'Spends the turn, to add a d4 to the next shot.',
  tactic: 'other',
  when: ['turn'],
  offered: (_scene, actor) => hasSpecial(actor, 'marksman'),
  blocked(_scene, actor) {
    if (hasCondition(actor, 'aiming')) return `${actor.name} has aimed already.`;
    return carried(actor, 'weapon').some(isMissile) ? null : `${actor.name} has nothing to shoot with.`;
  },
  run(play, { actor }) {
    play.ask.line('action', `${play.fighter(actor).name} takes aim`);
    play.addCondition(actor, 'aiming');
  },
});

export const healOne = taking('action', {
  id: 'healer',
  label: 'Tend',
  text: 'The Healer restores a d6 of HP.',
  cost: '1 point',
  tactic: 'heal',
  when: ['turn', 'outside'],
  offered: (_scene, actor) => hasSpecial(actor, 'healer'),
  inputs: () => [MODIFIER],
  targets: patientsOf,
  blocked: (scene, actor) => whyNoMagic(scene, actor),
  run(play, move) {
    const [healer, patient] = [play.fighter(move.actor), play.fighter(move.target)];
    const line = play.ask.line('action', `${healer.name} heals ${patient.name}`);
    spendPoints(play, healer.id);
    const roll = { label: 'Healing', owner: ownerOf(healer), dice: 'd6', modifier: modifierOf(move) };
    line.text += ` for ${restore(play, patient.id, rollPlain(play.ask, 'healing', roll))} HP`;
  },
});

function pickPatients({ ask, scene }: Play<State>, healer: Fighter, most: number): Fighter[] {
  const hurt = patientsOf(scene, healer).filter((patient) => lostHp(patient) > 0);
  if (hurt.length <= most) return hurt;
  const options = hurt.map((patient) => ({
    id: String(patient.id),
    label: patient.name,
    text: `${lostHp(patient)} HP lost.`,
  }));
  const limit = `The healing reaches ${counted(most, 'person', 'people')}`;
  const filled = ask.fill(`patients ${most}`, {
    label: `${limit}. Whom?`,
    fields: [
      { id: 'patients', label: 'Healed', kind: 'picks', default: options.slice(0, most).map(({ id }) => id), options },
    ],
    fault: (values) => (picksIn(values, 'patients').length > most ? `${limit}, and no more.` : null),
  });
  return hurt.filter(({ id }) => picksIn(filled, 'patients').includes(String(id)));
}

export const healMany = taking('action', {
  id: 'healer-many',
  label: 'Tend several',
  text: 'The Healer restores a d6 of HP to each of a d6 of people.',
  cost: `${GROUP_COST} points`,
  group: 'Other magic',
  tactic: 'heal',
  when: ['turn', 'outside'],
  offered: (_scene, actor) => hasSpecial(actor, 'healer'),
  inputs: () => [MODIFIER],
  blocked: (scene, actor) => whyNoMagic(scene, actor, GROUP_COST),
  run(play, move) {
    const { ask } = play;
    const healer = play.fighter(move.actor);
    const die = { owner: ownerOf(healer), dice: 'd6' };
    ask.line('action', `${healer.name} heals several`);
    spendPoints(play, healer.id, GROUP_COST);
    const healing = rollPlain(ask, 'healing', {
      ...die,
      label: 'HP for each',
      caption: 'HP',
      modifier: modifierOf(move),
    });
    const most = ask.roll('reach', { ...die, label: 'How many are healed', caption: 'people', read: total });
    for (const patient of pickPatients(play, healer, most)) {
      restore(play, patient.id, Math.min(healing, lostHp(patient)), { named: true });
    }
  },
});

export const divine = taking('turn', {
  id: 'divination',
  label: 'Divine',
  text: 'One question, answered with yes or no. It needs quiet.',
  cost: `${QUESTION_COST} points`,
  tactic: 'other',
  when: ['turn', 'outside'],
  offered: (_scene, actor) => hasSpecial(actor, 'divination'),
  inputs: () => [{ id: 'question', label: 'Question', kind: 'text', default: '' }],
  blocked(scene, actor) {
    const noisy = inRounds(scene) || scene.setting.noisy === true;
    return whyNoMagic(scene, actor, QUESTION_COST) ?? (noisy ? 'Divination needs quiet.' : null);
  },
  run(play, { actor, inputs }) {
    const question = textIn(inputs, 'question').trim();
    const { name } = play.fighter(actor);
    play.ask.line('action', `${name} divines${question && ` “${question}”`}`);
    spendPoints(play, actor, QUESTION_COST);
    const options = [
      { id: 'yes', label: 'Yes' },
      { id: 'no', label: 'No' },
    ];
    play.ask.choose('answer', { label: question || `The answer to ${name}’s question`, options, default: 'yes' });
  },
});

const featOf = (actor: Fighter): string | undefined => FEATS.find(({ id }) => hasSpecial(actor, id))?.id;
const whyUnfit = ({ name }: Fighter, special: string): string =>
  `A feat of ${labelIn(FEATS, special).toLowerCase()} takes the special ${labelIn(SPECIALS, special)}, which ${name} lacks.`;

export const feat = taking('action', {
  id: 'feat',
  label: 'Attempt a feat',
  text: 'A d6, for what only the Strong or the agile can try.',
  group: 'Checks',
  tactic: 'other',
  when: ['turn', 'outside'],
  inputs: (_scene, actor) => [
    { id: 'of', label: 'Feat of', kind: 'choice', default: featOf(actor) ?? 'strong', options: FEATS },
    { id: 'needs', label: 'Needs', kind: 'number', default: USUAL_FEAT, min: 1 },
    MODIFIER,
  ],
  blocked: (_scene, actor) => (featOf(actor) ? null : `A feat takes Strong or Agility, and ${actor.name} has neither.`),
  run(play, move) {
    const { ask } = play;
    const actor = play.fighter(move.actor);
    const special = textIn(move.inputs, 'of');
    const label = `feat of ${labelIn(FEATS, special).toLowerCase()}`;
    const line = ask.line('action', `${actor.name} attempts a ${label}`);
    if (featOf(actor) && !hasSpecial(actor, special)) ask.forbid(whyUnfit(actor, special));
    const needs = numberIn(move.inputs, 'needs');
    const roll = beginSum(ask, 'feat', {
      label: `A ${label}`,
      owner: ownerOf(actor),
      dice: 'd6',
      modifier: modifierOf(move),
    });
    const result = ask.equals('total', roll + chillTerm(ask, actor));
    const done = ask.verdict('succeeds', result >= needs, { needs: String(needs), yes: 'success', no: 'failure' });
    line.text = `${actor.name} ${done ? 'manages' : 'fails at'} a ${label}`;
  },
});
