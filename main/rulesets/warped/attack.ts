import type { Field, Item, Values } from '../../../shared/ruleset.ts';
import { numeral } from '../../../shared/words.ts';
import { total } from '../../engine/ask.ts';
import { plainChoices } from '../../engine/choices.ts';
import { MODIFIER } from '../../engine/forms.ts';
import { carried } from '../../engine/gear.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { ownerOf, type Fighter, type Scene } from '../../engine/scene.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { coverageOf, piecesAt, protection } from './armour.ts';
import { ALL_OVER, formOf, locationAt, locationsOf, usesLocations } from './bodies.ts';
import { constant } from './constants.ts';
import { defenceAgainst, rolledDefence } from './defence.ts';
import { FISTS, inHand } from './gear.ts';
import { offerBalanceTest, unbalance, wordHurt, wound } from './harm.ts';
import { isDefenceless, targetsOf } from './order.ts';
import { attackRating, leanings, potencyOf } from './ratings.ts';
import { circumstances, rollDie, spendsHeroPoint, usedLocations, withLuck } from './rolls.ts';
import { scaleOf } from './scale.ts';
import { isStanding } from './sheet.ts';
import { footingOf, planOf, setFooting, setPlan, type State } from './state.ts';
import { addTerms, sumOf, type Term } from './terms.ts';

/** `riposte` counts the attacker's ripostes this round, this one included; it is 0 for the round's own attack. */
type Strike = { attacker: number; target: number; weapon: Item; inputs: Values; riposte: number };

/** Places that are covered alike take a blow alike. */
function coverAt(foe: Fighter, location: string, options: Values): string {
  const threats = [{}, { crushing: true }, { lightning: true }];
  const stopped = threats.map((threat) => protection(foe, { location, ...threat }, options).by);
  return [piecesAt(foe, location).length > 0, ...stopped].join();
}

export function rollOpening(play: Play<State>, attacker: number, target: number): string {
  const { ask, scene } = play;
  if (!usesLocations(scene.options)) return ALL_OVER;
  const owner = ownerOf(play.fighter(attacker));
  const foe = play.fighter(target);
  const placeOf = (die: number): string => locationAt(formOf(foe), die, scene.options);
  const matters = (die: number): string => coverAt(foe, placeOf(die), scene.options);
  const request = { label: 'The best opening', caption: 'opening', owner, dice: 'd20', read: total, matters };
  let location: string;
  do {
    location = placeOf(ask.roll(`opening ${attacker}`, request));
    ask.step({ kind: 'note', text: location });
  } while (spendsHeroPoint(play, attacker, 'fine'));
  return location;
}

function chooseLocation(play: Play<State>, target: Fighter, opening: string): { location: string; terms: Term[] } {
  const { options } = play.scene;
  const places = plainChoices([...new Set([opening, ...locationsOf([formOf(target)], options)])]).map((place) => {
    const weight = 0 - protection(target, { location: place.id }, options).by;
    return { ...place, label: `${place.label} (${weight > 0 ? `armour ${weight}` : 'bare'})` };
  });
  const usual = constant(options, 'aiming_penalty') * scaleOf(options);
  const aim = play.ask.fill('aim', {
    label: `${target.name}’s best opening is the ${opening}.`,
    fields: [
      { id: 'location', label: 'Aim at', kind: 'choice', default: opening, options: places },
      { id: 'penalty', label: 'Penalty if elsewhere', kind: 'number', default: usual, min: 0 },
    ],
  });
  const location = textIn(aim, 'location');
  const elsewhere = { label: 'aiming elsewhere', by: -numberIn(aim, 'penalty'), sources: [location] };
  return { location, terms: location === opening ? [] : [elsewhere] };
}

function takeAim(play: Play<State>, { attacker, target, inputs }: Strike): { location: string; terms: Term[] } {
  if (inputs.manner === 'trip') return { location: ALL_OVER, terms: [] };
  const foe = play.fighter(target);
  const opening = rollOpening(play, attacker, target);
  const aim = inputs.elsewhere === true ? chooseLocation(play, foe, opening) : { location: opening, terms: [] };
  if (inputs.manner !== 'gap') return aim;
  const covered = piecesAt(foe, aim.location).length > 0;
  const by = covered ? -coverageOf(foe, play.scene.options) : 0;
  const gap = { label: 'called shot', by, sources: ['coverage'], skipped: 'no armour is in the way' };
  return { ...aim, terms: [...aim.terms, gap] };
}

function land(play: Play<State>, { target, weapon, inputs }: Strike, location: string, impact: number): void {
  const { ask } = play;
  const { options } = play.scene;
  const foe = play.fighter(target);
  const line = ask.line('action', `${foe.name} is hit`);
  const hurt = { points: -1, location, cause: weapon.name };
  if (inputs.manner !== 'trip') {
    const armour =
      inputs.manner === 'gap'
        ? { label: 'armour', by: 0, skipped: 'a called shot' }
        : protection(foe, { location, crushing: weapon.values.crushing === true }, options);
    const force =
      ask.figure('potency', potencyOf(weapon, options)) + ask.plus('half the impact', Math.floor(impact / 2));
    hurt.points = ask.equals('damage', force + addTerms(ask, [armour]), { named: true });
    if (hurt.points <= 0) ask.step({ kind: 'note', text: `the ${weapon === FISTS ? 'hand' : 'weapon'} may be harmed` });
  }
  const imbalance = ask.figure('imbalance', Math.floor(impact / constant(options, 'impact_per_imbalance')));
  unbalance(play, target, imbalance);
  const tripped = imbalance > 0 ? 'is thrown off balance' : 'does not budge';
  line.text = `${foe.name} ${inputs.manner === 'trip' ? tripped : `takes ${wordHurt(hurt)}`}`;
  wound(play, target, hurt);
  if (imbalance > 0) offerBalanceTest(play, target);
}

function riposteMargin(options: Values): number {
  return constant(options, 'riposte_margin') * scaleOf(options);
}

function offerRiposte(play: Play<State>, { attacker, target }: Strike, impact: number): void {
  const { ask } = play;
  const defender = play.fighter(target);
  const scale = scaleOf(play.scene.options);
  const margin = riposteMargin(play.scene.options);
  const words = { needs: `impact ${numeral(-margin)} or less`, yes: 'open to a riposte', no: 'no riposte' };
  if (!ask.verdict('riposte open', impact <= -margin, words)) return;

  const riposte = footingOf(play.scene, target).ripostes + 1;
  const penalty = riposte * constant(play.scene.options, 'riposte_penalty') * scale;
  const choice = ask.choose('riposte?', {
    label: `${defender.name} turns the attack by ${-impact}, and may riposte at −${penalty}.`,
    options: [
      { id: 'riposte', label: 'Riposte', text: 'An attack at once, at the cost of moving this round.' },
      { id: 'decline', label: 'Let it go' },
    ],
    default: 'riposte',
  });
  if (choice !== 'riposte') return;
  setFooting(play, target, { ripostes: riposte });
  const held = inHand(defender);
  const weapon = held.values.missile === true ? FISTS : held;
  strike(play, { attacker: target, target: attacker, weapon, inputs: {}, riposte });
}

function strike(play: Play<State>, blow: Strike): void {
  const { ask } = play;
  const { options } = play.scene;
  const { attacker, target, weapon, inputs, riposte } = blow;
  const rolled = rolledDefence(play, target);
  const [actor, foe] = [play.fighter(attacker), play.fighter(target)];
  const opened = ask.line('action', `${actor.name} ${riposte > 0 ? 'ripostes against' : 'attacks'} ${foe.name}`);
  const aim = takeAim(play, blow);
  const defence = defenceAgainst(play, { attacker, target, rolled });
  const { stance, trade } = planOf(play.scene, attacker);
  const terms = [
    ...attackRating(actor, weapon, options),
    ...leanings(actor, stance, 'attack', options),
    { label: trade > 0 ? 'taking time' : 'haste', by: riposte > 0 ? 0 : trade },
    { label: 'riposte', by: -riposte * constant(options, 'riposte_penalty') * scaleOf(options) },
    ...aim.terms,
    ...circumstances(play, attacker, inputs),
  ];
  // A hit tells by half its impact, and a miss only by whether it invites a riposte.
  const matters = (die: number): number | boolean => {
    const lead = die + sumOf(terms) - defence;
    return lead >= 1 ? Math.floor(lead / 2) : lead <= -riposteMargin(options);
  };

  const { impact, outcome, line } = withLuck(play, attacker, opened, () => {
    const die = rollDie(
      play,
      attacker,
      'attack',
      `${riposte > 0 ? 'Riposte' : 'Attack'}, against ${numeral(defence)}`,
      matters,
    );
    const sum = ask.equals('attack', die + addTerms(ask, terms), { named: true });
    const lead = ask.equals('impact', sum - ask.minus('defence', defence), { named: true });
    const hit = ask.verdict('hit', lead >= 1, { needs: '1', yes: 'a hit', no: 'a miss' });
    return { impact: lead, outcome: hit ? 'fine' : 'failed' };
  });
  const verb = outcome === 'fine' ? 'hits' : 'misses';
  line.text = `${actor.name}${riposte > 0 ? '’s riposte' : ''} ${verb} ${foe.name} (${weapon.name})`;
  if (outcome === 'fine') land(play, blow, aim.location, Math.max(0, impact));
  else if (riposte === 0 && weapon.values.missile !== true && !isDefenceless(foe)) offerRiposte(play, blow, impact);
}

function inputs(scene: Scene<State>, actor: Fighter): Field[] {
  const names = [...new Set([...carried(actor, 'weapon'), FISTS].map(({ name }) => name))];
  const elsewhere: Field = {
    id: 'elsewhere',
    label: 'Pick the location',
    hint: 'Once the best opening is rolled, choose whether to aim elsewhere.',
    kind: 'flag',
    default: false,
  };
  return [
    {
      id: 'weapon',
      label: 'Weapon',
      kind: 'choice',
      default: inHand(actor).name,
      options: names.map((name) => ({ id: name, label: name })),
    },
    {
      id: 'manner',
      label: 'Manner',
      kind: 'choice',
      default: 'blow',
      options: [
        { id: 'blow', label: 'Plain blow' },
        { id: 'gap', label: 'Called shot at a gap', text: 'Ignores the armour, at a penalty of its coverage.' },
        { id: 'trip', label: 'Trip or slam', text: 'Only for imbalance.' },
      ],
    },
    MODIFIER,
    ...(usesLocations(scene.options) ? [elsewhere] : []),
    ...usedLocations(scene, actor),
  ];
}

/** Puts the named weapon in hand, for later defences too. A kick or a punch leaves the weapon where it is. */
function draw(play: Play<State>, id: number, name: string): Item {
  const actor = play.fighter(id);
  if (inHand(actor).name === name) return inHand(actor);
  const weapon = carried(actor, 'weapon').find((held) => held.name === name);
  if (!weapon) return FISTS;
  play.equip(id, weapon);
  return weapon;
}

export const attack: Action<State> = {
  id: 'attack',
  label: 'Attack',
  text: 'What the roll beats their defence by is the impact.',
  tactic: 'attack',
  when: ['turn'],
  offered: (_scene, actor) => isStanding(actor),
  inputs,
  targets: targetsOf,
  run(play, move) {
    const target = play.fighter(move.target).id;
    const weapon = draw(play, move.actor, textIn(move.inputs, 'weapon'));
    setFooting(play, move.actor, { spent: true });
    setPlan(play, move.actor, { target, treacherous: false });
    strike(play, { attacker: move.actor, target, weapon, inputs: move.inputs, riposte: 0 });
  },
};
