import { describe, expect, it } from 'vitest';
import { act, offersFor } from '../../main/engine/actions.ts';
import { settle } from '../../main/engine/rounds.ts';
import { wordLine } from '../../shared/log/words.ts';
import { defaultsOf } from '../../shared/ruleset.ts';
import { rulesOf } from '../support/rules.ts';
import { CODED, constantsIn, unattended } from './coded.ts';

/** All that the GM is told when Ann, with Bo for a foe, takes `moves`. Every die shows `face`, or its highest. */
function told(game, options, { ann = {}, bo, moves = [], face = 3, setting, review, rule }) {
  const { aFighter } = rulesOf(game);
  const cast = [aFighter('Ann', { options, ...ann }), ...(bo ? [aFighter('Bo', { role: 'npc', options, ...bo })] : [])];
  let thrown = 0;
  // A tie is rolled again until it is broken.
  const fall = (sides) => Math.min(sides, ++thrown > 200 ? 1 : face);
  const play = unattended(game, cast, { face: fall, fight: bo !== undefined, options, setting });
  const offers = offersFor(game, play.scene, play.fighter(cast[0].id));
  for (const move of moves) {
    const [action, inputs = {}, by = 0] = [move].flat();
    act(play, { actor: cast[by].id, action, inputs });
    settle(play);
  }
  rule?.(play);
  const way = game.creation.find((other) => other.review);
  const reviewed =
    review && way.review({ ...defaultsOf(way.fields(play.scene.options)), ...review }, play.scene.options);
  const { maxima, stats, displays } = game.profile(play.fighter(cast[0].id), play.scene.options);
  return [
    ...play.ask.lines.map(wordLine),
    ...offers.flatMap(({ text, inputs }) => [text, ...inputs.map((input) => `${input.label} ${input.default}`)]),
    ...play.effects.map(({ kind, seconds }) => `${kind} ${seconds}s`),
    ...stats.map(({ label, value }) => `${label} ${value};`),
    ...Object.entries(maxima).map(([track, max]) => `most ${track} ${max};`),
    JSON.stringify([displays, reviewed]),
    `round ${game.fight.roundSeconds(play.scene)}s`,
  ].join('\n');
}

const ROUND = [30, {}, 'round 30s'];
const duel = (moves, ann, bo = {}) => ({ moves, ann, bo });
const rows = (count, row) => Array.from({ length: count }, () => row);

const SPEARMAN = { kit: ['Spear'] };
const FENCER = { kit: ['Rapier'], sheet: { dexterity: 12 } };
const hurt = (...wounds) => ({ sheet: { wounds: wounds.map((points) => ({ points })) } });
const swordsman = (rank) => ({ kit: ['Sword'], sheet: { skills: [{ name: 'Swords', rank }] } });
const SURVIVOR = { sheet: { faced: true } };
const WALKER = { sheet: { zombie: true, toughness: 7 } };
const MOBBED = { ...duel(['pass', ['swarm', {}, 1]], SURVIVOR, WALKER), setting: { arrival: 'close' } };

/** For each constant: another value, a situation, and words that only that value gives. */
const CASES = {
  'minimal-d6': {
    round_seconds: [30, { moves: ['poison'] }, 'schedule 180s'],
    attack_die: [8, { ...duel(['attack'], SPEARMAN, { sheet: { hp: 5 } }), face: 8 }, 'hits Bo for 8'],
    unarmed_penalty: [0, duel(['attack'], { sheet: { hp: 6 } }), 'hits Bo for 3'],
    armour_cap: [5, { ann: { sheet: { hide: 9 } } }, 'Armour 5;'],
    warrior_hp: [4, {}, 'Armour 1;'],
    champion_hp: [7, { ann: { sheet: { hp: 7 } } }, 'Attacks 2;'],
    hero_hp: [11, { ann: { sheet: { hp: 11 } } }, 'Attacks 3;'],
    carry_limit: [0, { ann: SPEARMAN }, 'Pace Slow;'],
    death_target: [3, { ann: { tracks: { hp: 0 } }, moves: ['death-roll'] }, 'Ann pulls through'],
    treat_target: [3, { moves: ['poison', 'treat'] }, 'who is cured'],
    spell_cost: [2, { ann: { sheet: { sp: 3, spells: ['heal'] } }, moves: ['heal'] }, 'SP 3 → 1'],
    most_specials: [2, { ann: { sheet: { specials: ['monk'] } }, options: { edition: 'specials' } }, '1 of 2;'],
  },
  infinity: {
    band_wounds: [3, { ann: { tracks: { wounds: 6 } } }, 'State Faltering;'],
    success_step: [2, { moves: [['challenge', { rating: -2 }]] }, 'Spectacular Success'],
    usual_challenge: [8, {}, 'Challenge Rating 8'],
    injury_penalty: [
      2,
      duel(['attack'], { ...FENCER, sheet: { injuries: [{ name: 'Cut', hampers: true }] } }),
      '2 (Cut)',
    ],
    resolve_bonus: [7, { moves: [['challenge', { resolve: 'spend' }]] }, 'Resolve 7'],
    distinction_bonus: [
      9,
      { ann: { sheet: { distinctions: [{ name: 'Grit' }] } }, moves: [['challenge', { resolve: 'distinction 1' }]] },
      'Resolve 9',
    ],
    unnerve_penalty: [3, duel([['unnerve', { modifier: 1 }]], FENCER), 'is at −3'],
    seize_rating: [1, duel(['seize'], FENCER), 'Ann Seizes'],
    mending_days: [3, { ann: { sheet: { injuries: [{ severity: 'severe' }] } } }, '3 days of further rest'],
    attribute_points: [50, { review: {} }, 'a lead has 50 points'],
    skill_adds: [10, { review: {} }, 'a lead has 10.'],
    most_adds: [4, { review: {} }, 'at most 4 adds'],
    most_stunts: [0, { review: { stunts: [{ skill: 'Dodge' }] } }, 'at most 0 Stunts'],
    most_distinctions: [2, { review: { distinctions: rows(3, {}) } }, 'at most 2 Distinctions'],
  },
  'three-lines': {
    round_seconds: ROUND,
    base_defence: [12, {}, 'Defence 12;'],
    save_base: [8, { options: { saves: 'static' } }, 'Reflex 8;'],
    usual_difficulty: [15, {}, 'Difficulty 15'],
    flanking_bonus: [5, duel([['attack', { flanking: true }]]), 'flanking 5'],
    flat_footed_bonus: [5, duel([['attack', { flatFooted: true }]]), 'flat-footed 5'],
    fear_penalty: [5, { ann: { conditions: ['afraid'] }, moves: ['check'] }, 'afraid 5'],
    critical_on_d20: [3, duel(['attack']), 'a critical'],
    critical_on_3d6: [9, { ...duel(['attack']), options: { dice: 'threeD6' } }, 'a critical'],
    breather_minutes: [60, { moves: ['breather'] }, 'spend 3600s'],
    nightly_wounds: [4, { ann: { tracks: { wounds: 1 } }, rule: (play) => play.ruleset.renew(play, 'day') }, '1 → 5'],
    score_points: [80, { review: {} }, '8 points left'],
    lowest_score: [10, { review: { wits: 9 } }, 'from 10 to 18'],
    highest_score: [14, { review: { wits: 15 } }, 'from 8 to 14'],
  },
  warped: {
    round_seconds: ROUND,
    usual_difficulty: [12, { options: { dice: 'd100' } }, 'Difficulty 60'],
    outnumbered_penalty: [
      2,
      {
        ...duel(['asBefore'], swordsman(4)),
        rule(play) {
          const [ann, bo] = play.scene.fighters;
          play.fight.state.footings[bo.id].attackers = [0];
          play.ruleset.actions
            .find(({ id }) => id === 'attack')
            .run(play, { actor: ann.id, target: bo.id, inputs: {} });
        },
      },
      'earlier attackers 2',
    ],
    riposte_margin: [2, duel(['asBefore', ['attack', { modifier: -6 }]], swordsman(4), swordsman(4)), 'Bo’s riposte'],
    riposte_penalty: [7, duel(['asBefore', ['attack', { modifier: -12 }]], swordsman(4), swordsman(4)), 'riposte 7'],
    aiming_penalty: [
      4,
      {
        ...duel(['asBefore'], swordsman(4), swordsman(4)),
        rule(play) {
          play.ask.fill = (_name, { fields }) => ({ ...defaultsOf(fields), location: 'head' });
          act(play, { actor: play.scene.fighters[0].id, action: 'attack', inputs: { elsewhere: true } });
        },
      },
      'aiming elsewhere 4',
    ],
    tolerance_base: [0, { moves: ['takeWound'] }, 'Ann stays up'],
    impact_per_imbalance: [
      1,
      duel(['asBefore', ['attack', { modifier: 3 }]], swordsman(4), swordsman(4)),
      'imbalance 3',
    ],
    toppling_imbalance: [
      1,
      { ...duel(['asBefore', ['attack', { modifier: 5 }]], swordsman(4), swordsman(4)), face: 20 },
      'Bo stays on their feet',
    ],
    balance_base: [
      25,
      { ...duel(['asBefore', ['attack', { modifier: 10 }]], swordsman(4), swordsman(4)), face: 20 },
      'Bo is knocked over',
    ],
    deadly_wounds: [4, { ann: hurt(4) }, 'Death test Due;'],
    wounds_per_pain: [2, { ann: hurt(6) }, 'Pain −3;'],
    pain_base: [2, { ann: hurt(6), moves: ['ignorePain'] }, 'ignores the pain'],
    free_armour_ranks: [
      2,
      { review: { freeArmour: 'Mail armour', skills: [{ name: 'Mail armour', rank: 4, emphasis: 'primary' }] } },
      '68 skill points left',
    ],
  },
  'zombie-run': {
    round_seconds: ROUND,
    base_wounds: [4, { ann: { tracks: { wounds: 4 } } }, 'most wounds 5;'],
    base_speed: [9, {}, 'Speed 10 ft;'],
    shamble_feet: [8, duel(['pass', ['swarm', {}, 1]], SURVIVOR, WALKER), 'shambles 8 feet'],
    walker_wounds: [
      2,
      {
        ...duel(['draw'], SURVIVOR, { ...WALKER, role: 'extra' }),
        rule: (play) => play.ask.line('check', `falls at ${play.scene.fighters[1].sheet.zombies.at(-1).toughness}`),
      },
      'falls at 2',
    ],
    claw_wounds: [3, MOBBED, 'Wounds 0 → 3'],
    bite_die: [2, { ...MOBBED, ann: { sheet: { faced: true, reaction: 0 } }, face: 5 }, 'bitten for 2 wounds'],
    noise_die: [2, duel(['draw'], SURVIVOR, WALKER), 'draws 2 walkers'],
    freezes_at: [3, { moves: ['panic'] }, 'frozen with fear'],
    flees_at: [2, { moves: ['panic'] }, 'Ann stands firm'],
    painkiller_hours: [1, { ann: { kit: ['Painkillers'] }, moves: ['painkillers'] }, 'schedule 3600s'],
    build_points: [30, { review: {} }, '30 points left'],
    attribute_cost: [5, { review: { physique: 3 } }, '10 of 25 spent'],
    new_skill_xp: [2, { ann: { tracks: { xp: 9 } }, moves: [['advance', { rating: 'driving' }]] }, '9 → 7'],
  },
};

describe.each(Object.entries(CODED))('the constants of %s', (id, game) => {
  it('have names of their own, and are all tried here', () => {
    const { options, sceneFields, fields, tracks, conditions, itemKinds } = game.info;
    const others = [...options.filter(({ constant }) => !constant), sceneFields, fields, tracks, conditions, itemKinds];
    const taken = others.flat().map((other) => other.id.toLowerCase().replaceAll(/[- ]/g, '_'));
    const ids = constantsIn(game).map((constant) => constant.id);
    expect(ids.filter((name) => taken.includes(name))).toEqual([]);
    expect(ids).toEqual(Object.keys(CASES[id]));
  });

  it.each(Object.entries(CASES[id]))('%s changes the game', (name, [value, situation, words]) => {
    expect(told(game, { ...situation.options, [name]: value }, situation)).toContain(words);
    expect(told(game, { ...situation.options }, situation)).not.toContain(words);
  });
});

it('quotes a replaced constant in the words of an action', () => {
  const { aFighter, atPeace } = rulesOf(CODED['minimal-d6']);
  const ann = aFighter('Ann', { sheet: { sp: 2, spells: ['scry'] } });
  const offers = offersFor(CODED['minimal-d6'], atPeace([ann], { spell_cost: 3 }), ann);
  expect(offers.find(({ id }) => id === 'scry')).toMatchObject({
    cost: '3 SP',
    blocked: 'Ann has 2 SP left today, and this takes 3.',
  });
});
