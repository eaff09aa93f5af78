import { describe, expect, it } from 'vitest';
import { seededGenerator, rollDice } from '../../../main/dice/index.ts';
import { act } from '../../../main/engine/actions.ts';
import { Ask } from '../../../main/engine/ask.ts';
import { parsed } from '../../../main/engine/drivers/parsed.ts';
import { unattended } from '../../../main/engine/drivers/unattended.ts';
import { Play } from '../../../main/engine/play.ts';
import { isDecided, settle } from '../../../main/engine/rounds.ts';
import { threeLines } from '../../../main/rulesets/three-lines/index.ts';
import { aFighter, atPeace, viewOf } from './support.ts';

const valuesOf = (option) => (option.kind === 'flag' ? [false, true] : option.options.map(({ id }) => id));

const COMBINATIONS = threeLines.info.options
  .filter(({ kind, constant }) => kind !== 'list' && !constant)
  .reduce(
    (all, option) => all.flatMap((some) => valuesOf(option).map((value) => ({ ...some, [option.id]: value }))),
    [{}],
  );

const SIDES = ['party', 'foes'].map((id) => ({ id, name: id }));

function aPlay(fighters, options, face) {
  const driver = unattended(({ dice, read }) => read(rollDice(parsed(dice), face)));
  const fight = { sides: SIDES, round: 0, turn: null, state: threeLines.fight.initial };
  const play = new Play(threeLines, { ...atPeace(fighters, options), fight }, new Ask(driver));
  for (const { id } of fighters) threeLines.fight.join(play, id);
  settle(play);
  return play;
}

/** Worked out apart from the rules, for a magic sabre's surprise critical with every die on its top face. */
function outcomeUnder({ armour, magicIgnores, hitPoints, firstDieMax, criticals }) {
  const armoured = !magicIgnores;
  const blow = (criticals === 'sabre' ? 32 : 34) - (armoured && armour === 'die' ? 4 : 0);
  const direct = criticals === 'sabre' ? Math.floor(blow / 2) : blow;
  const rest = Math.max(0, blow - direct - (armoured && armour === 'flat' ? 1 : 0));
  const hp = hitPoints === 'once' ? (firstDieMax ? 13 : 10) : 16;
  const past = hitPoints === 'separate' ? 0 : Math.max(0, rest - hp);
  return {
    woundsLost: direct + past - (armoured && armour !== 'die' ? 6 : 0),
    left: hitPoints === 'separate' ? 2 - Number(rest > 8) : Math.max(0, hp - rest),
  };
}

describe.each([false, true])('every combination of the options, with magic ignoring armour %s', (magicIgnores) => {
  const half = COMBINATIONS.filter((options) => options.magicIgnores === magicIgnores);

  it('takes one blow through the three lines as the options say', () => {
    expect(half).toHaveLength(864);
    const values = { dice: 4, die: '8', type: 'slashing', use: 'melee', magic: true, sabre: true };
    for (const options of half) {
      const ann = aFighter('Ann', { options, sheet: { brawn: 14 }, kit: [{ name: 'Blade', kind: 'weapon', values }] });
      const bo = aFighter('Bo', { options, role: 'npc', sheet: { level: 2, health: 50 }, kit: ['Leather'] });
      const play = aPlay([ann, bo], options, (die) => die);
      act(play, { actor: ann.id, action: 'attack', inputs: { manner: 'surprise' } });
      const { tracks, sheet } = play.fighter(bo.id);
      const left = options.hitPoints === 'separate' ? sheet.pool.filter(({ lost }) => !lost).length : tracks.hp;
      expect({ options, woundsLost: bo.tracks.wounds - tracks.wounds, left }).toEqual({
        options,
        ...outcomeUnder(options),
      });
    }
  }, 60_000);

  it('plays a fight to its end, through a change to another combination', () => {
    const { face } = seededGenerator(3);
    for (const options of half) {
      const fighters = [
        aFighter('Ann', { options, sheet: { class: 'leader', brawn: 16 }, kit: ['Sun sabre', 'Mail'] }),
        aFighter('Cy', { options, sheet: { class: 'magic-user', agility: 16, wits: 3 }, kit: ['Elemental blast'] }),
        aFighter('Bo', { options, role: 'npc', sheet: { level: 2, brawn: 18 }, kit: ['Great axe', 'Leather'] }),
        aFighter('Di', { options, role: 'extra', sheet: { minion: true, health: 3, hardiness: 3 }, kit: ['Bow'] }),
      ];
      const play = aPlay(fighters, options, face);
      act(play, { actor: fighters[0].id, action: 'save', inputs: {} });
      for (let turn = 0; turn < 300 && !isDecided(threeLines, play.scene); turn++) {
        act(play, { actor: play.fight.turn, action: 'attack', inputs: {} });
        if (turn === 4) play.setOptions(COMBINATIONS[face(COMBINATIONS.length) - 1]);
        settle(play);
      }
      const tracks = play.scene.fighters.flatMap((fighter) => viewOf(fighter, play.scene.options).tracks);
      const unsound = tracks.filter(
        ({ value, max }) => !(Number.isInteger(value) && value >= 0 && value <= (max ?? 0)),
      );
      expect({ options, unsound, decided: isDecided(threeLines, play.scene) }).toEqual({
        options,
        unsound: [],
        decided: true,
      });
    }
  }, 60_000);
});
