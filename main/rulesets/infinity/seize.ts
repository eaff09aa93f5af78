import type { Field, Values } from '../../../shared/ruleset.ts';
import { listed, numeral } from '../../../shared/words.ts';
import { fighterChoices } from '../../engine/choices.ts';
import { quoting } from '../../engine/constants.ts';
import { MODIFIER } from '../../engine/forms.ts';
import type { Play } from '../../engine/play.ts';
import type { Fighter, Move, Scene } from '../../engine/scene.ts';
import { numberIn, picksIn, textIn } from '../../engine/values.ts';
import { assail, interactionsOf, meansInput } from './attacks.ts';
import { constant } from './constants.ts';
import { factionName } from './initiative.ts';
import { foesOf, hasAction, holds, inOrder, isActive, isPhysical, type State } from './order.ts';
import { bestOf, INTERACTIONS } from './ratings.ts';
import { outcomeName, rateSuccess, resolveInput, resultFor, vetResolve } from './roll.ts';
import type { Deed } from './turn.ts';

function alliesOf(scene: Scene<State>, actor: Fighter): Fighter[] {
  return inOrder(scene).filter((other) => other.side === actor.side && other.id !== actor.id && isActive(scene, other));
}

function readyAllies(scene: Scene<State>, actor: Fighter): Fighter[] {
  return alliesOf(scene, actor).filter((ally) => hasAction(scene, ally));
}

function halfOfFaction(scene: Scene<State>, actor: Fighter): number {
  return Math.ceil((alliesOf(scene, actor).length + 1) / 2);
}

function tooFew(scene: Scene<State>, actor: Fighter, count: number, doing: string): string | null {
  const needed = halfOfFaction(scene, actor);
  if (count >= needed) return null;
  return `A Seize takes half of the faction’s active members, which is ${needed}. Only ${count} ${doing}.`;
}

function partnersIn(scene: Scene<State>, actor: Fighter, { inputs }: Move): Fighter[] {
  return readyAllies(scene, actor).filter(({ id }) => picksIn(inputs, 'with').includes(String(id)));
}

/** In a courtroom or a ballroom, nobody reaches for a weapon unless the GM says so. */
function rollInputs(scene: Scene<State>, actor: Fighter): Field[] {
  const means = meansInput(actor, 'By means of', interactionsOf(actor));
  const usual = isPhysical(scene) ? means : { ...means, default: bestOf(actor, INTERACTIONS) };
  return [usual, ...resolveInput(scene, actor), MODIFIER];
}

function inputs(scene: Scene<State>, actor: Fighter): Field[] {
  const options = fighterChoices(readyAllies(scene, actor));
  const enough = options.slice(0, halfOfFaction(scene, actor) - 1).map(({ id }) => id);
  const partners: Field = { id: 'with', label: 'Together with', kind: 'picks', default: enough, options };
  return [
    ...rollInputs(scene, actor),
    { id: 'significant', label: 'A significant target', kind: 'flag', default: true },
    ...(options.length > 0 ? [partners] : []),
  ];
}

/** One form for the partners with something to decide: Resolve, or whether to follow a leader who uses words. */
function plansOf(play: Play<State>, partners: Fighter[], led: Values): { actor: number; inputs: Values }[] {
  const modifier = numberIn(led, 'modifier');
  const byWords = INTERACTIONS.includes(textIn(led, 'means'));
  const fieldsOf = (partner: Fighter): Field[] => rollInputs(play.scene, partner).filter((field) => field !== MODIFIER);
  const fields = partners
    .filter(({ tracks }) => byWords || tracks.resolve)
    .flatMap((partner) =>
      fieldsOf(partner).map((field) => ({ ...field, id: `${field.id} ${partner.id}`, group: partner.name })),
    );
  const given = fields.length > 0 ? play.ask.fill('partners', { label: 'How do the others join in?', fields }) : {};
  return partners.map((partner) => {
    const chosen = fieldsOf(partner).map(
      ({ id, default: usual }) => [id, given[`${id} ${partner.id}`] ?? usual] as const,
    );
    return { actor: partner.id, inputs: { ...Object.fromEntries(chosen), modifier } };
  });
}

function judge(play: Play<State>, actor: Fighter, results: number[]): void {
  const { ask, scene } = play;
  const { holder, presses, seizedIn } = play.fight.state;
  const line = ask.line('action', `${actor.name}’s Seize is judged`);
  let seized = false;
  if (results.length > 0) {
    const all = results.length > 1 ? results.map(numeral) : [];
    const rating = rateSuccess(play, ask.figure('best Result', Math.max(...results), all));
    const needed = constant(scene.options, 'seize_rating');
    const needs = `${needed} (Result ${resultFor(needed, scene.options)})`;
    seized = ask.verdict('seize', rating >= needed, { needs, yes: 'seized', no: 'not seized' });
  }
  if (!seized) line.text = `${actor.name} fails to Seize`;
  if (seized) {
    line.text = `${actor.name} Seizes the Initiative for ${factionName(scene, actor.side)}, at Advantage +0`;
    const fresh = { advantage: 0, presses: 0, counters: 0, waiting: [] };
    play.setState({ ...fresh, holder: actor.side, seizedIn: play.fight.round });
  } else if (holder !== null && seizedIn !== play.fight.round) {
    line.text += `, which is a Press for ${factionName(scene, holder)}`;
    play.setState({ presses: presses + 1 });
  }
}

export const seize: Deed = {
  id: 'seize',
  label: 'Seize',
  ...quoting((options) => ({
    text: `An attack that takes the Initiative on a ${outcomeName(1, constant(options, 'seize_rating'))}. Half of the faction must join in, and the best Result counts.`,
  })),
  tactic: 'attack',
  when: ['turn'],
  inputs,
  targets: foesOf,
  blocked(scene, actor) {
    if (holds(scene, actor)) return `${actor.name}’s faction holds the Initiative already.`;
    return tooFew(scene, actor, readyAllies(scene, actor).length + 1, 'can still act this round');
  },

  vet(play, move) {
    const { scene, ask } = play;
    const actor = play.fighter(move.actor);
    if (move.inputs.significant !== true) ask.forbid('A Seize must be aimed at a significant target.');
    // Where too few are left at all, the GM has been asked already.
    const couldBeEnough = readyAllies(scene, actor).length + 1 >= halfOfFaction(scene, actor);
    const short = tooFew(scene, actor, partnersIn(scene, actor, move).length + 1, 'would take part');
    if (short && couldBeEnough) ask.forbid(short);
    vetResolve(play, move);
  },

  words: (play, { target }) => `try a Seize against ${play.fighter(target).name}`,

  perform(play, move) {
    const actor = play.fighter(move.actor);
    const partners = partnersIn(play.scene, actor, move);
    // An interruption may have felled a partner since the Seize was declared.
    const thinned = partners.length < picksIn(move.inputs, 'with').length;
    const short = tooFew(play.scene, actor, partners.length + 1, 'can still take part');
    if (thinned && short) play.ask.forbid(short);
    const names = listed([actor, ...partners].map(({ name }) => name));
    play.ask.line('action', `${names} ${partners.length > 0 ? 'try' : 'tries'} to Seize the Initiative`);
    // A holder whom the GM allows to Seize has nothing to win, and simply attacks.
    const seizing = !holds(play.scene, actor);
    const plans = [move, ...plansOf(play, partners, move.inputs)];
    const results = plans.flatMap((plan) => assail(play, { ...plan, target: move.target, seizing }) ?? []);
    if (seizing) judge(play, actor, results);
  },
};
