import { act } from '../../main/engine/actions.ts';
import { Ask } from '../../main/engine/ask.ts';
import { plainCharacter, unharmed } from '../../main/engine/characters.ts';
import { oddsOf } from '../../main/engine/drivers/odds.ts';
import { PlayDriver, Unanswered } from '../../main/engine/drivers/play.ts';
import { Play } from '../../main/engine/play.ts';
import { settle } from '../../main/engine/rounds.ts';
import { wordLine } from '../../shared/log/words.ts';
import { defaultsOf } from '../../shared/ruleset.ts';

const SIDES = [
  { id: 'party', name: 'The party' },
  { id: 'foes', name: 'The foes' },
];

/** Plays one game's rules with no campaign, on scripted dice. */
export function rulesOf(ruleset) {
  const { info } = ruleset;
  let lastId = 0;

  /** `kit` names gear of the ruleset, which is equipped where it can be, or gives whole items. */
  function aFighter(
    name,
    { role = 'pc', side = role === 'pc' ? 'party' : 'foes', sheet, kit = [], tracks, conditions = [], options } = {},
  ) {
    const chosen = { ...defaultsOf(info.options), ...options };
    const plain = plainCharacter(ruleset, chosen, { id: ++lastId, role, name });
    const items = kit.map((piece) => {
      if (typeof piece !== 'string') return { count: 1, equipped: true, ...piece };
      const item = info.gear.find((gear) => gear.name === piece);
      return { ...item, equipped: info.itemKinds.find(({ id }) => id === item.kind).equipped !== undefined };
    });
    const whole = unharmed(ruleset, chosen, { ...plain, sheet: { ...plain.sheet, ...sheet }, items });
    const held = conditions.map((id) => ({ id, rounds: null }));
    return { ...whole, side, tracks: { ...whole.tracks, ...tracks }, conditions: held };
  }

  /** Runs a rule, then moves the fight on. `faces` are used in order, and must all be used; so are `choices`:
   * an option's id, a form's values, or true to allow what is forbidden. Questions past those take their defaults. */
  function run(scene, rule, { faces = [], choices = [] } = {}) {
    const answers = {};
    const left = [...choices];
    for (;;) {
      const driver = new PlayDriver({ face: () => 1, realDice: 'all', answers });
      driver.typeAhead(faces);
      const play = new Play(ruleset, scene, new Ask(driver));
      try {
        rule(play);
        settle(play);
      } catch (error) {
        if (!(error instanceof Unanswered)) throw error;
        const { question } = error;
        if (question.kind === 'roll')
          throw new Error(`No face for ${question.dice} (${question.label})`, { cause: error });
        if (question.kind === 'forbidden' && left[0] !== true) throw new Error(question.because, { cause: error });
        const given = left.shift();
        answers[question.key] = {
          forbidden: { kind: 'allow' },
          form: { kind: 'form', values: given ?? {} },
          choice: { kind: 'choice', id: given ?? question.default },
        }[question.kind];
        continue;
      }
      driver.refuseUnusedFaces();
      if (left.length > 0) throw new Error(`Never asked for: ${left.join(', ')}`);
      const { lines } = play.ask;
      const now = (fighter) => play.fighter(fighter.id);
      return { scene: play.scene, effects: play.effects, lines, log: lines.map(wordLine), now };
    }
  }

  const atPeace = (fighters, options, setting) => ({
    options: { ...defaultsOf(info.options), ...options },
    setting: { ...defaultsOf(info.sceneFields), ...setting },
    time: 6 * 3600,
    day: 1,
    part: 'morning',
    fighters,
    fight: null,
  });

  /** With its first round begun. */
  function aFight(fighters, { options, setting, sides = SIDES, ...script } = {}) {
    const fight = { sides, round: 0, turn: null, state: ruleset.fight.initial };
    const joinAll = (play) => fighters.forEach(({ id }) => ruleset.fight.join?.(play, id));
    return run({ ...atPeace(fighters, options, setting), fight }, joinAll, script).scene;
  }

  const moveOf = (actor, action, { target, inputs = {} }) => ({ actor: actor.id, action, target: target?.id, inputs });

  return {
    aFighter,
    aFight,
    atPeace,
    run,
    take: (scene, actor, action, how = {}) => run(scene, (play) => act(play, moveOf(actor, action, how)), how),
    /** The exact mean of what `measure` makes of the action's play: a chance, where it gives true or false. */
    expected(scene, actor, action, how, measure) {
      const { exact, outcomes } = oddsOf((ask) => {
        const play = new Play(ruleset, scene, ask);
        act(play, moveOf(actor, action, how));
        return Number(measure(play));
      });
      if (!exact) throw new Error('These odds are only an estimate.');
      return outcomes.reduce((sum, { value, p }) => sum + value * p, 0);
    },
  };
}
