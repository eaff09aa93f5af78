import type { Field, Item, Values } from '../../../shared/ruleset.ts';
import { total } from '../../engine/ask.ts';
import { carried, equipped } from '../../engine/gear.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { hasCondition, ownerOf, type Fighter, type Scene } from '../../engine/scene.ts';
import { textIn } from '../../engine/values.ts';
import { defenceOf } from './armour.ts';
import { summed, type Term } from './attributes.ts';
import { sidesIn } from './classes.ts';
import { constant } from './constants.ts';
import { UNARMED } from './gear.ts';
import { harm, watchingForFall, type Blow } from './harm.ts';
import { modifierInputs, modifierTerms } from './notes.ts';
import { foesOf, isEarly, isStanding, spendTurn, type State } from './order.ts';
import { addTerms, attempt, fearOf, strengthFails, type Outcome } from './rolls.ts';
import { FORTITUDE, saves, threatFrom } from './saves.ts';
import { hasHitPoints } from './vitals.ts';
import { actsFirst, attackTerms, damageDice, damageTerms, isMelee, isSabre, mostOf, wordHandful } from './weapons.ts';

const OFF_GUARD = ['flat-footed', 'surprised', 'helpless', 'hazy'];

function weaponInput(actor: Fighter): Field {
  const names = new Set([...carried(actor, 'weapon'), UNARMED].map(({ name }) => name));
  const options = [...names].map((name) => ({ id: name, label: name }));
  return { id: 'weapon', label: 'Weapon', kind: 'choice', default: weaponFor(actor).name, options };
}

/** The one named, or else the one in hand. */
function weaponFor(actor: Fighter, name?: string): Item {
  const weapons = carried(actor, 'weapon');
  const fits = (item: Item): boolean => (name === undefined ? item.equipped : item.name === name);
  return weapons.find((item) => item.equipped && fits(item)) ?? weapons.find(fits) ?? UNARMED;
}

/** Puts the weapon in hand, where it decides who acts first from the next round on. */
function draw(play: Play, actor: Fighter, weapon: Item): void {
  if (weapon === UNARMED || weapon === equipped(actor, 'weapon')) return;
  play.equip(actor.id, weapon);
  play.ask.step({ kind: 'note', text: `takes up ${weapon.name}` });
}

type Strike = { actor: Fighter; target: Fighter; weapon: Item };

function isSurprise({ target }: Strike, inputs: Values): boolean {
  return inputs.manner === 'surprise' || hasCondition(target, 'surprised');
}

function rollToHit(play: Play, strike: Strike, inputs: Values): Outcome {
  const { actor, target, weapon } = strike;
  const flatFooted =
    inputs.flatFooted === true || isSurprise(strike, inputs) || OFF_GUARD.some((id) => hasCondition(target, id));
  const { options } = play.scene;
  const edges: Term[] = [
    ['flanking', inputs.flanking === true ? constant(options, 'flanking_bonus') : 0],
    ['flat-footed', flatFooted ? constant(options, 'flat_footed_bonus') : 0],
  ];
  const defence = defenceOf(target, options);
  return attempt(play, {
    key: 'attack',
    label: `Attack on ${target.name}`,
    owner: ownerOf(actor),
    terms: [
      ...attackTerms(actor, weapon),
      ...edges.filter(([, by]) => by !== 0),
      ...fearOf(actor, options),
      ...modifierTerms(play.scene, inputs),
    ],
    needs: play.ask.figure('Defence', defence.value, defence.sources),
    yes: 'a hit',
    no: 'a miss',
    canBeCritical: true,
    intrepid: actor.sheet.rerollAttacks === true ? { id: actor.id, onSuccess: false } : undefined,
  });
}

function blowOf({ ask, scene }: Play, { actor, target, weapon }: Strike, skips: string | null, critical = false): Blow {
  const sabre = isSabre(weapon, scene.options);
  const dice = damageDice(weapon);
  const terms = damageTerms(actor, weapon, scene.options);
  const request = { label: `Damage (${weapon.name})`, caption: 'damage', owner: ownerOf(actor), read: total };
  return {
    type: textIn(weapon.values, 'type'),
    magic: weapon.values.magic === true,
    skips,
    halved: sabre && critical,
    most: Math.max(1, summed(terms, mostOf(dice)).value),
    roll() {
      const rolled =
        sabre && !hasHitPoints(target, scene.options)
          ? ask.figure('maximum damage', mostOf(dice), ['a sabre against no hit points'])
          : ask.roll('damage', { ...request, dice: wordHandful(dice) });
      const sum = rolled + addTerms(ask, terms);
      if (sabre && isMelee(weapon)) ask.step({ kind: 'skipped', label: 'Brawn', because: 'a sabre' });
      return ask.equals('damage dealt', sum, { atLeast: 1 });
    },
  };
}

function whySkips({ options }: Scene, strike: Strike, inputs: Values, critical: boolean): string | null {
  if (inputs.manner === 'mortal') return 'a mortal wound';
  if (critical && options.criticals === 'always') return 'a critical';
  return critical && options.criticals === 'surprise' && isSurprise(strike, inputs) ? 'a critical by surprise' : null;
}

function envenom(play: Play, { actor, target, weapon }: Strike): void {
  const { ask } = play;
  const sides = sidesIn(weapon.values, 'poison');
  if (sides === 0 || play.isOut(target.id)) return;
  const line = ask.line('check', `${target.name} fights the poison`);
  if (saves(play, target.id, FORTITUDE, threatFrom(actor, 'health'))) {
    line.text = `${target.name} shakes off the poison`;
    return;
  }
  const request = { label: 'Poison', caption: 'poison', owner: ownerOf(actor), dice: `d${sides}`, read: total };
  const roll = (): number => ask.equals('poison dealt', ask.roll('poison', request));
  const { cost } = harm(play, target.id, {
    type: 'poison',
    magic: false,
    skips: 'poison',
    halved: false,
    most: sides,
    roll,
  });
  line.text = `${target.name} loses ${cost || 'nothing'} to poison`;
}

export const attack: Action<State> = {
  id: 'attack',
  label: 'Attack',
  text: 'A blow must pass Defence, hit points and armour to reach Wounds.',
  tactic: 'attack',
  when: ['turn'],
  inputs: (scene, actor) => [
    weaponInput(actor),
    {
      id: 'manner',
      label: 'Kind of blow',
      kind: 'choice',
      default: 'plain',
      options: [
        { id: 'plain', label: 'Ordinary' },
        { id: 'surprise', label: 'Surprise attack' },
        { id: 'mortal', label: 'Mortal wound' },
      ],
    },
    ...modifierInputs(scene),
    { id: 'flanking', label: 'Flanking', kind: 'flag', default: false },
    { id: 'flatFooted', label: 'Flat-footed target', kind: 'flag', default: false },
  ],
  targets: foesOf,
  run(play, { inputs, ...move }) {
    const { ask, scene } = play;
    const [actor, target] = [play.fighter(move.actor), play.fighter(move.target)];
    const weapon = weaponFor(actor, textIn(inputs, 'weapon'));
    const strike = { actor, target, weapon };
    const line = ask.line('action', `${actor.name} attacks ${target.name} (${weapon.name})`);
    if (isEarly(scene, actor) && !actsFirst(weapon, scene.options)) {
      ask.forbid(`${weapon.name} does not act at the start of the round. Choose Wait, to use it in initiative order.`);
    }
    spendTurn(play, actor.id);
    draw(play, actor, weapon);

    const { success, critical } = rollToHit(play, strike, inputs);
    if (!success) {
      line.text = `${actor.name} misses ${target.name} (${weapon.name})`;
      return;
    }
    if (isMelee(weapon) && strengthFails(play, actor.id)) {
      line.text = `${actor.name}’s strength fails in mid-blow at ${target.name} (${weapon.name})`;
      return;
    }
    watchingForFall(play, target.id, () => {
      const blow = blowOf(play, strike, whySkips(scene, strike, inputs, critical), critical);
      const { cost } = harm(play, target.id, blow);
      line.text = `${actor.name} hits ${target.name} ${cost ? `for ${cost}` : 'to no effect'} (${weapon.name})`;
      envenom(play, strike);
    });
  },
};

function isHelpless(scene: Scene, fighter: Fighter): boolean {
  return !isStanding(scene, fighter) || hasCondition(fighter, 'helpless');
}

/** The helpless first, and among them those who are not yet down. */
function victimsOf(scene: Scene, actor: Fighter): Fighter[] {
  const rank = (foe: Fighter): number => (isHelpless(scene, foe) ? Number(!isStanding(scene, foe)) : 2);
  const foes = scene.fighters.filter((other) => other.side !== actor.side && !hasCondition(other, 'dead'));
  return foes.sort((a, b) => rank(a) - rank(b));
}

function anyHelpless(scene: Scene, actor: Fighter): boolean {
  return victimsOf(scene, actor).some((foe) => isHelpless(scene, foe));
}

export const coupDeGrace: Action<State> = {
  id: 'coup',
  label: 'Coup de grâce',
  text: 'Hits a helpless or fallen foe without a roll, past hit points. It kills if it leaves no Wounds.',
  group: 'Harm',
  tactic: 'other',
  when: ['turn'],
  inputs: (_scene, actor) => [weaponInput(actor)],
  targets: victimsOf,
  blocked: (scene, actor) => (anyHelpless(scene, actor) ? null : 'No foe is helpless or down.'),
  run(play, { inputs, ...move }) {
    const { ask, scene } = play;
    const [actor, target] = [play.fighter(move.actor), play.fighter(move.target)];
    const weapon = weaponFor(actor, textIn(inputs, 'weapon'));
    const line = ask.line('action', `${actor.name} stands over ${target.name} (${weapon.name})`);
    if (anyHelpless(scene, actor) && !isHelpless(scene, target))
      ask.forbid(`${target.name} is neither helpless nor down.`);
    spendTurn(play, actor.id);
    draw(play, actor, weapon);
    if (isMelee(weapon) && strengthFails(play, actor.id)) {
      line.text = `${actor.name}’s strength fails over ${target.name} (${weapon.name})`;
      return;
    }

    const { cost, wounds } = harm(play, target.id, blowOf(play, { actor, target, weapon }, 'a coup de grâce'));
    line.text = `${actor.name} deals ${target.name} a coup de grâce ${cost ? `for ${cost}` : 'to no effect'} (${weapon.name})`;
    const fatal = wounds > 0 && play.fighter(target.id).tracks.wounds === 0;
    if (!ask.verdict('dies', fatal, { needs: 'to wound, and leave no Wounds', yes: 'dies', no: 'lives' })) return;
    play.addCondition(target.id, 'dead');
    ask.line('fall', `${target.name} dies`);
  },
};
