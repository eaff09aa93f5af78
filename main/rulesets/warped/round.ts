import type { Display, Shortcut } from '../../../shared/display.ts';
import type { PlainField } from '../../../shared/ruleset.ts';
import { capitalised, numeral, signed } from '../../../shared/words.ts';
import { arranged } from '../../engine/arranging.ts';
import { fighterChoices } from '../../engine/choices.ts';
import type { Play } from '../../engine/play.ts';
import { NOTING_TURNS } from '../../engine/queue.ts';
import type { Action, FightRules } from '../../engine/ruleset.ts';
import type { Fighter, Scene } from '../../engine/scene.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { afterTheFight, letAdrenalineEbb, stopTheEbb } from './aftermath.ts';
import { usesLocations } from './bodies.ts';
import { constant } from './constants.ts';
import { rollDefence, rolledDefence, whyNoScramble } from './defence.ts';
import { bodyDisplay } from './figures.ts';
import { askEach, type Answered } from './forms.ts';
import { habits } from './habits.ts';
import { blowsToCome, guardOf, isDefenceless, targetOf } from './order.ts';
import { LEANINGS } from './ratings.ts';
import { modifierIn, shakeOff } from './rolls.ts';
import { isStanding } from './sheet.ts';
import { footingOf, INITIAL, planOf, setFooting, setPlan, STEADY, type State } from './state.ts';
import { woundsOf } from './wounds.ts';

const TARGETS_SHOWN = 3;

function isDeclared({ fight }: Scene<State>): boolean {
  return fight?.state.declared ?? false;
}

/** The round's form is the GM's, but an action needs an actor: it is the first who stands. */
function declares(scene: Scene<State>, actor: Fighter): boolean {
  return !isDeclared(scene) && scene.fighters.find(isStanding)?.id === actor.id;
}

function planColumns({ fighters }: Scene<State>): PlainField[] {
  const standing = fighterChoices(fighters.filter(isStanding));
  return [
    { id: 'stance', label: 'Stance', kind: 'choice', default: 'balanced', options: LEANINGS },
    {
      id: 'target',
      label: 'Target',
      kind: 'choice',
      default: 'nobody',
      options: [...standing, { id: 'nobody', label: 'Nobody' }],
    },
    {
      id: 'trade',
      label: 'Trade',
      hint: 'Each +1 to attack costs 2 initiative. Each −1 gains 2.',
      kind: 'number',
      default: 0,
    },
    { id: 'modifier', label: 'Defence modifier', kind: 'number', default: 0 },
  ];
}

function lastPlans(scene: Scene<State>): Answered[] {
  return scene.fighters.filter(isStanding).map((fighter) => {
    const { stance, trade } = planOf(scene, fighter.id);
    return {
      fighter,
      values: { stance, target: String(targetOf(scene, fighter)?.id ?? 'nobody'), trade, modifier: 0 },
    };
  });
}

function wordPlan(scene: Scene<State>, fighter: Fighter): string {
  const { stance, trade } = planOf(scene, fighter.id);
  const traded = trade === 0 ? '' : ` (attack ${signed(trade)}, initiative ${signed(-2 * trade)})`;
  return `${fighter.name} ${stance}, at ${targetOf(scene, fighter)?.name ?? 'nobody'}${traded}`;
}

/** Fixes the plans, and has everyone who attacks or is attacked roll defence. */
function engage(play: Play<State>, plans: Answered[]): void {
  play.ask.line('action', 'Stances are taken');
  const engaged = new Set<number>();
  for (const { fighter, values } of plans) {
    const target = values.target === 'nobody' ? 'nobody' : Number(values.target);
    const treacherous = target !== 'nobody' && play.fighter(target).side === fighter.side;
    setPlan(play, fighter.id, {
      stance: textIn(values, 'stance'),
      target,
      treacherous,
      trade: numberIn(values, 'trade'),
    });
    if (target !== 'nobody') engaged.add(fighter.id).add(target);
    play.ask.step({ kind: 'note', text: wordPlan(play.scene, fighter) });
  }
  play.setState({ declared: true });
  for (const { fighter, values } of plans) {
    const rolled = footingOf(play.scene, fighter.id).defence !== null;
    if (engaged.has(fighter.id) && !rolled && !isDefenceless(fighter))
      rollDefence(play, fighter.id, [modifierIn(values)]);
  }
}

export const declare: Action<State> = {
  id: 'declare',
  label: 'Take stances',
  text: 'One form for everyone’s stance and target. Then all who are engaged roll defence.',
  tactic: 'other',
  when: ['turn'],
  offered: declares,
  run(play) {
    const { scene } = play;
    const plans = askEach(play, 'stances', {
      label: `Stances and targets for round ${play.fight.round}. A trade of +1 to attack costs 2 initiative, and −1 gains 2.`,
      columns: planColumns(scene),
      rows: lastPlans(scene),
      fault: ({ fighter, values }) =>
        values.target === String(fighter.id) ? `${fighter.name} cannot be their own target.` : null,
    });
    engage(play, plans);
  },
};

export const asBefore: Action<State> = {
  id: 'asBefore',
  label: 'Keep stances',
  text: 'Everyone keeps the stance and target shown on the roster, and rolls defence.',
  tactic: 'other',
  when: ['turn'],
  offered: declares,
  run: (play) => engage(play, lastPlans(play.scene)),
};

export const pass: Action<State> = {
  id: 'pass',
  label: 'Hold',
  text: 'Makes no attack this round: moves, talks, or does something that the GM rules on.',
  tactic: 'pass',
  when: ['turn'],
  offered: (_scene, actor) => isStanding(actor),
  run(play, { actor }) {
    play.ask.line('action', `${play.fighter(actor).name} makes no attack`);
    shakeOff(play, actor);
    setFooting(play, actor, { spent: true });
  },
};

function defenceButtons(scene: Scene<State>, target: Fighter): Shortcut[] {
  const buttons: Shortcut[] = [];
  if (whyNoScramble(scene, target) === null) {
    const hint = `${target.name} gives up the attack, to roll defence again.`;
    buttons.push({ label: 'Scramble', hint, actor: target.id, action: 'scramble' });
  }
  if ((target.tracks.hero ?? 0) > 0 && !isDefenceless(target)) {
    const hint = `${target.name} spends a Hero Point, to roll defence again.`;
    buttons.push({ label: 'Hero Point', hint, actor: target.id, action: 'luckyDefence' });
  }
  return buttons;
}

function displays(scene: Scene<State>): Display[] {
  if (!isDeclared(scene)) return [];
  const blows = blowsToCome(scene);
  const targets = [...new Set(blows.flatMap(({ target }) => target ?? []))];
  if (!targets[0]) return [];
  const entries = targets.slice(0, TARGETS_SHOWN).map((target) => {
    const guard = guardOf(scene, target);
    const attackers = blows.filter((blow) => blow.target === target);
    return {
      text: `${target.name}, defence ${guard === null ? 'not rolled' : numeral(guard)}`,
      note: `by ${attackers.map(({ attacker, initiative }) => `${attacker.name} (${signed(initiative)})`).join(', ')}`,
      buttons: defenceButtons(scene, target),
    };
  });
  const marked = usesLocations(scene.options) && woundsOf(targets[0], scene.options).length > 0;
  const body = marked ? [bodyDisplay(targets[0], scene.options, targets[0].name)] : [];
  return [{ kind: 'list', label: 'Attacked next', entries }, ...body];
}

function tags(scene: Scene<State>, fighter: Fighter): string[] {
  if (!isStanding(fighter)) return [];
  const { stance } = planOf(scene, fighter.id);
  const { offGuard, spent, imbalance, stagger, ripostes, owed } = footingOf(scene, fighter.id);
  const guard = guardOf(scene, fighter);
  const target = spent ? undefined : targetOf(scene, fighter);
  return [
    guard !== null && `Defence ${numeral(guard)}`,
    stance !== 'balanced' && capitalised(stance),
    offGuard !== null && 'Off guard',
    imbalance > 0 && `Imbalance ${imbalance}`,
    stagger > 0 && `Stagger ${stagger}`,
    ripostes > 0 && 'No move',
    spent && !isDeclared(scene) && 'No attack',
    owed > 0 && 'Loses next attack',
    target !== undefined && `→ ${target.name}`,
  ].filter((tag) => tag !== false);
}

export const fight: FightRules<State> = {
  initial: INITIAL,
  habits,
  roundSeconds: ({ options }) => constant(options, 'round_seconds'),
  displays,
  tags,
  leave: afterTheFight,
  park: letAdrenalineEbb,
  resume: stopTheEbb,

  next(scene) {
    if (!isDeclared(scene)) {
      const first = scene.fighters.find(isStanding);
      return first
        ? {
            phase: 'Stances',
            turn: null,
            may: [{ actor: first.id, actions: [declare.id, asBefore.id] }],
            onward: asBefore.id,
          }
        : null;
    }
    const [blow] = blowsToCome(scene);
    return blow ? { phase: 'Attacks', turn: blow.attacker.id, may: [{ actor: blow.attacker.id }] } : null;
  },

  ordering: () => 'each round',
  turnsSpent: (scene) => scene.fighters.flatMap(({ id }) => (footingOf(scene, id).spent ? id : [])),

  order(scene) {
    if (!isDeclared(scene)) return arranged(scene, scene.fighters);
    const waiting = blowsToCome(scene).map(({ attacker }) => attacker);
    const rest = scene.fighters.filter((fighter) => !waiting.includes(fighter));
    return [...waiting, ...rest.filter(isStanding), ...rest.filter((fighter) => !isStanding(fighter))];
  },

  join(play, id) {
    if (!isDeclared(play.scene) || !isStanding(play.fighter(id))) return;
    const target = targetOf(play.scene, play.fighter(id));
    if (!target) return;
    rolledDefence(play, id);
    rolledDefence(play, target.id);
  },

  beginRound(play) {
    const footings = play.scene.fighters.map(({ id }) => {
      const { scale, imbalance, owed } = footingOf(play.scene, id);
      return [id, { ...STEADY, scale, imbalance, spent: owed > 0, owed: Math.max(0, owed - 1) }] as const;
    });
    play.setState({ declared: false, footings: Object.fromEntries(footings), begun: [] });
  },

  ...NOTING_TURNS,
};
