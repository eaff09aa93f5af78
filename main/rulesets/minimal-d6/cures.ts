import { Refusal } from '../../../shared/failure.ts';
import type { Item } from '../../../shared/ruleset.ts';
import { carried } from '../../engine/gear.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { hasCondition, type Fighter, type Scene } from '../../engine/scene.ts';
import { textIn } from '../../engine/values.ts';
import { afflictionsOf, asChoices, cure, cureOne, type Family } from './afflictions.ts';
import { secondsLeft } from './countdowns.ts';
import { lessOne } from './gear.ts';
import { casting } from './magic.ts';
import { taking, type State } from './turns.ts';

/** The cures for stone, weakest first. */
const GRADES = ['half', 'recent', 'statue'];

const gradeOf = ({ values }: Item): number => GRADES.indexOf(textIn(values, 'cures'));

function familyOf(remedy: Item): Family {
  if (gradeOf(remedy) >= 0) return 'stone';
  return remedy.values.cures === 'spell' ? 'spell' : 'poison';
}

function whyTooWeak(scene: Scene<State>, remedy: Item, patient: Fighter): string | null {
  if (familyOf(remedy) !== 'stone' || !hasCondition(patient, 'stone')) return null;
  if (remedy.values.cures === 'half') return `${remedy.name} helps only the half-turned, and ${patient.name} is stone.`;
  const old = remedy.values.cures === 'recent' && secondsLeft(scene, patient, 'setting') === 0;
  return old ? `${patient.name} has been stone for a day or more, which is too long for ${remedy.name}.` : null;
}

/** Those that would work come first, and of those the cheapest. */
function remediesFor(scene: Scene<State>, giver: Fighter, patient: Fighter): Item[] {
  const fails = (remedy: Item): number => Number(whyTooWeak(scene, remedy, patient) !== null);
  return carried(giver, 'remedy')
    .filter((remedy) => afflictionsOf(patient, familyOf(remedy)).length > 0)
    .sort((a, b) => fails(a) - fails(b) || gradeOf(a) - gradeOf(b));
}

function whyNoneWorks(scene: Scene<State>, giver: Fighter, patient: Fighter): string | null {
  const [best] = remediesFor(scene, giver, patient);
  return best ? whyTooWeak(scene, best, patient) : null;
}

const alliesFirst = (fighters: Fighter[], { side }: Fighter): Fighter[] =>
  fighters.toSorted((a, b) => Number(b.side === side) - Number(a.side === side));

function patientsFor(scene: Scene<State>, giver: Fighter): Fighter[] {
  if (carried(giver, 'remedy').length === 0) return [];
  const hopeless = (patient: Fighter): number => Number(whyNoneWorks(scene, giver, patient) !== null);
  const ailing = scene.fighters.filter((other) => remediesFor(scene, giver, other).length > 0);
  return alliesFirst(ailing, giver).sort((a, b) => hopeless(a) - hopeless(b));
}

function pickRemedy({ ask, scene }: Play<State>, giver: Fighter, patient: Fighter): Item | undefined {
  const fitting = remediesFor(scene, giver, patient);
  const remedies = fitting.length > 0 ? fitting : carried(giver, 'remedy');
  if (remedies.length < 2) return remedies[0];
  const options = remedies.map(({ name }, at) => ({ id: String(at), label: name }));
  return remedies[Number(ask.choose('remedy', { label: `Which remedy for ${patient.name}?`, options, default: '0' }))];
}

/** The very remedy that the GM used from the gear. */
function namedRemedy({ ask }: Play<State>, giver: Fighter, patient: Fighter, name: string): Item {
  const remedy = carried(giver, 'remedy').find((held) => held.name === name);
  if (!remedy) throw new Refusal('not-found', `${giver.name} carries no ${name}.`, { field: 'remedy' });
  if (afflictionsOf(patient, familyOf(remedy)).length === 0)
    ask.forbid(`${patient.name} has nothing that ${name} cures.`);
  return remedy;
}

export const giveRemedy = taking('action', {
  id: 'remedy',
  label: 'Give a remedy',
  text: 'Uses up an antidote or a cure that they carry.',
  tactic: 'heal',
  when: ['turn', 'outside'],
  offered: (_scene, actor) => carried(actor, 'remedy').length > 0,
  inputs: () => [{ id: 'remedy', label: 'Remedy', shown: 'never', kind: 'text', default: '' }],
  targets: patientsFor,
  blocked(scene, actor) {
    const [first] = patientsFor(scene, actor);
    return first ? whyNoneWorks(scene, actor, first) : null;
  },
  run(play, move) {
    const [giver, patient] = [play.fighter(move.actor), play.fighter(move.target)];
    const line = play.ask.line('action', `${giver.name} tends ${patient.name}`);
    const named = textIn(move.inputs, 'remedy');
    const remedy = named ? namedRemedy(play, giver, patient, named) : pickRemedy(play, giver, patient);
    if (!remedy) return;
    line.text =
      giver.id === patient.id
        ? `${giver.name} uses ${remedy.name}`
        : `${giver.name} gives ${patient.name} ${remedy.name}`;
    const tooWeak = whyTooWeak(play.scene, remedy, patient);
    if (tooWeak) play.ask.forbid(tooWeak);
    play.update(giver.id, { items: lessOne(giver.items, remedy) });
    play.ask.step({ kind: 'changed', label: remedy.name, from: remedy.count, to: remedy.count - 1 });
    const family = familyOf(remedy);
    (family === 'spell' ? cureOne : cure)(play, patient.id, afflictionsOf(patient, family));
  },
});

function curingSpell(spell: string, family: Family): Action<State> {
  return casting(spell, {
    tactic: 'heal',
    when: ['turn', 'outside'],
    targets: ({ fighters }, actor) =>
      alliesFirst(
        fighters.filter((other) => afflictionsOf(other, family).length > 0),
        actor,
      ),
    work(play, _caster, move) {
      const patient = play.fighter(move.target);
      const afflictions = afflictionsOf(patient, family);
      cure(play, patient.id, afflictions);
      return afflictions.length > 0 ? ', who is cured' : ', to no effect';
    },
  });
}

export const neutralizePoison = curingSpell('neutralize-poison', 'poison');
export const stoneToFlesh = curingSpell('stone-to-flesh', 'stone');

export const recover: Action<State> = {
  id: 'recover',
  label: 'End an affliction',
  text: 'For a cure that the players think up: coffee against sleep, wax against a song.',
  group: 'Cures',
  tactic: 'other',
  when: ['free', 'outside'],
  offered: (_scene, actor) => afflictionsOf(actor).length > 0,
  inputs(_scene, actor) {
    const options = asChoices(afflictionsOf(actor));
    return [{ id: 'affliction', label: 'Affliction', kind: 'choice', default: options[0]?.id ?? '', options }];
  },
  run(play, { actor, inputs }) {
    const patient = play.fighter(actor);
    play.ask.line('action', `${patient.name} recovers`);
    cure(
      play,
      actor,
      afflictionsOf(patient).filter(({ id }) => id === inputs.affliction),
    );
  },
};
