import type { Item, PlainField, Row, Values } from '../../../shared/ruleset.ts';
import { counted, numeral } from '../../../shared/words.ts';
import { MODIFIER } from '../../engine/forms.ts';
import { carried } from '../../engine/gear.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { hasCondition, type Fighter } from '../../engine/scene.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { coverageOf, protection } from './armour.ts';
import { rollOpening } from './attack.ts';
import { ALL_OVER } from './bodies.ts';
import { defenceAgainst, rolledDefence } from './defence.ts';
import { askEach } from './forms.ts';
import { wordHurt, wound } from './harm.ts';
import { isDefenceless, targetsOf } from './order.ts';
import { skillTerm, spellFigures } from './ratings.ts';
import { circumstances, test, usedLocations } from './rolls.ts';
import { scaleOf } from './scale.ts';
import { isStanding } from './sheet.ts';
import { footingOf, setFooting, type State } from './state.ts';
import { addTerms } from './terms.ts';

/** Where the others on the target's side are taken to stand, until the GM says. */
const USUAL_STRIDES = 4;

const PLAIN_RATE = { per: 0.5, words: 'half of' };
const BETTER_RATES = new Map([
  ['reflex', { per: 1, words: 'all of' }],
  ['wholly', { per: 2, words: 'twice' }],
]);

/** Someone whom a spell reaches. `shift` is the GM's change to their defence, at the centre or the edge. */
type Caught = { id: number; strides: number; dives: boolean; shift: number };

const BLAST_COLUMNS: PlainField[] = [
  { id: 'caught', label: 'Caught', kind: 'flag', default: false },
  { id: 'strides', label: 'Strides from centre', kind: 'number', default: 0, min: 0 },
  { id: 'shift', label: 'Defence modifier', kind: 'number', default: 0 },
];

const DIVE: PlainField = {
  id: 'dives',
  label: 'Dives',
  hint: 'The better rate of defence, at the cost of this round’s attack or the next’s.',
  kind: 'flag',
  default: true,
};

function whoIsCaught(play: Play<State>, caster: Fighter, centre: Fighter, spell: Item): Caught[] {
  const { fight, fighters, options } = play.scene;
  const { radius } = spellFigures(caster, spell, options);
  const canDive = BETTER_RATES.has(textIn(spell.values, 'avoided'));
  const usual = (other: Fighter): Row => {
    const near = fight !== null && other.side === centre.side && other.side !== caster.side && isStanding(other);
    const place =
      other.id === centre.id
        ? { caught: true, strides: 0 }
        : { caught: near, strides: Math.min(radius, USUAL_STRIDES) };
    return { ...place, shift: 0, ...(canDive && { dives: !isDefenceless(other) }) };
  };
  const rows = askEach(play, 'blast', {
    label: `${spell.name} reaches ${counted(radius, 'stride')} from ${centre.name}. Who is caught?`,
    columns: canDive ? [...BLAST_COLUMNS, DIVE] : BLAST_COLUMNS,
    rows: fighters
      .filter((other) => other.id === centre.id || !hasCondition(other, 'dead'))
      .map((fighter) => ({ fighter, values: usual(fighter) })),
  });
  return rows.flatMap(({ fighter, values }) => {
    const strides = numberIn(values, 'strides');
    if (values.caught !== true) return [];
    if (strides <= radius)
      return { id: fighter.id, strides, dives: values.dives === true, shift: numberIn(values, 'shift') };
    play.ask.step({ kind: 'note', text: `${fighter.name} is beyond its radius` });
    return [];
  });
}

function payForDive(play: Play<State>, id: number): void {
  const { spent, owed } = footingOf(play.scene, id);
  setFooting(play, id, spent ? { owed: owed + 1 } : { spent: true });
  const cost = play.scene.fight ? `, and loses ${spent ? 'the next' : 'this round’s'} attack` : '';
  play.ask.step({ kind: 'note', text: `dives${cost}` });
}

function suffer(play: Play<State>, caster: Fighter, spell: Item, { id, strides, dives, shift }: Caught): void {
  const { ask } = play;
  const { options } = play.scene;
  const { potency, radius } = spellFigures(caster, spell, options);
  const area = radius > 0;
  const rolled = rolledDefence(play, id);
  const victim = play.fighter(id);
  const line = ask.line('action', `${spell.name} reaches ${victim.name}`);
  const location = area ? ALL_OVER : rollOpening(play, caster.id, id);
  const diving = area && dives && !isDefenceless(victim);
  if (diving) payForDive(play, id);
  const left = defenceAgainst(play, { attacker: caster.id, target: id, rolled }, [{ label: 'position', by: shift }]);
  const rate = (area && !diving ? undefined : BETTER_RATES.get(textIn(spell.values, 'avoided'))) ?? PLAIN_RATE;
  const falloff = numberIn(spell.values, 'falloff') * scaleOf(options);

  const force = ask.figure('potency', potency);
  const lost = addTerms(ask, [
    { label: 'distance', by: -strides * falloff, sources: [counted(strides, 'stride')] },
    { label: 'defence', by: -Math.floor(Math.max(0, left) * rate.per), sources: [`${rate.words} ${numeral(left)}`] },
    protection(victim, { location, lightning: !area && spell.values.lightning === true }, options),
    { label: 'coverage', by: area ? -coverageOf(victim, options) : 0 },
  ]);
  const hurt = { points: ask.equals('damage', force + lost, { named: true }), location, cause: spell.name };
  line.text = `${victim.name} takes ${wordHurt(hurt)} (${spell.name})`;
  wound(play, id, hurt);
}

function channel(play: Play<State>, caster: Fighter, spell: Item, target: Fighter, inputs: Values): boolean {
  const { options } = play.scene;
  const { passed, line } = test(play, caster.id, {
    name: 'Channelling',
    kind: 'action',
    terms: [skillTerm(caster, textIn(spell.values, 'skill'), options), ...circumstances(play, caster.id, inputs)],
    needs: numberIn(spell.values, 'difficulty') * scaleOf(options),
    yes: 'channelled',
    no: 'it slips away',
    passOrFail: true,
  });
  line.text = `${caster.name} ${passed ? `casts ${spell.name} at ${target.name}` : `fails to channel ${spell.name}`}`;
  return passed;
}

export const cast: Action<State> = {
  id: 'cast',
  label: 'Cast at',
  text: 'A spell takes the place of the attack. Defence and armour come off its potency.',
  tactic: 'attack',
  when: ['turn'],
  offered: (_scene, actor) => isStanding(actor) && carried(actor, 'spell').length > 0,
  targets: targetsOf,
  inputs(scene, actor) {
    const names = [...new Set(carried(actor, 'spell').map(({ name }) => name))];
    const options = names.map((name) => ({ id: name, label: name }));
    return [
      { id: 'spell', label: 'Spell', kind: 'choice', default: names[0] ?? '', options },
      { id: 'strides', label: 'Strides away', hint: 'Checked against its range.', kind: 'number', default: 0, min: 0 },
      MODIFIER,
      ...usedLocations(scene, actor),
    ];
  },
  run(play, { actor, target: aimedAt, inputs }) {
    const [caster, target] = [play.fighter(actor), play.fighter(aimedAt)];
    const spell = carried(caster, 'spell').find(({ name }) => name === inputs.spell);
    if (!spell) return;
    const { range, radius } = spellFigures(caster, spell, play.scene.options);
    const strides = numberIn(inputs, 'strides');
    if (strides > range)
      play.ask.forbid(`${caster.name}’s ${spell.name} reaches ${counted(range, 'stride')}, not ${strides}.`);
    setFooting(play, actor, { spent: true });
    if (!channel(play, caster, spell, target, inputs)) return;
    const alone = { id: target.id, strides: 0, dives: false, shift: 0 };
    for (const caught of radius > 0 ? whoIsCaught(play, caster, target, spell) : [alone])
      suffer(play, caster, spell, caught);
  },
};

/** Listed apart, so that among friends a fireball is never the action that comes first to hand. */
export const castAtPeace: Action<State> = { ...cast, id: 'castAtPeace', when: ['outside'] };
