import type { Passage, Reference } from '../../../shared/ruleset.ts';
import { capitalised } from '../../../shared/words.ts';
import { option, rule, ruling } from '../../engine/reference.ts';
import { CONFLICT, PATIENCE } from './info.ts';
import { FINDS, WINDFALLS } from './starting-gear.ts';

const SKILL_GROUPS: Passage = {
  kind: 'table',
  ruling: true,
  head: ['d6', 'Conflict', 'Patience'],
  rows: CONFLICT.map(({ label }, at) => [String(at + 1), label, PATIENCE[at]?.label ?? '']),
};

const STARTING_GEAR: Passage = {
  kind: 'table',
  head: ['2d6 + Luck', 'Gear'],
  rows: [
    ...FINDS.map(({ text }) => capitalised(text)),
    ...WINDFALLS.map(({ rolls, keeps }) => `Roll ${rolls} times, and keep ${keeps}`),
  ].map((text, at) => [at === 0 ? '1 or less' : String(at + 1), text]),
};

const WEAPONS: Passage = {
  kind: 'table',
  head: ['Weapon', 'Damage', 'Clip', 'Ranges', 'Notes'],
  rows: [
    ['Pistol', '1d6', '10 + d6', 'Close to long', 'Bullets'],
    ['Magnum', '2d6', '6', 'Close to medium', 'Bullets'],
    ['Crossbow', '2d6', '1', 'Close to medium', 'Bolts'],
    ['Compound bow', '3d6', '1', 'Close to medium', 'Arrows'],
    ['Submachine gun', '2d6', '10', 'Close to medium', 'Magazine; 1 extra split'],
    ['Machine gun', '4d6', '5', 'Close to medium', 'Magazine; 2 extra splits'],
    ['Carbine', '3d6', '6', 'Close', 'Shells; one-handed'],
    ['Pump shotgun', '4d6', '8', 'Close to short', 'Shells; half Coordination when splitting'],
    ['Double barrel', '4d6', '2', 'Close; one barrel short, one medium', 'Shells'],
    ['Sawn-off', '6d6', '2', 'Close', 'Shells'],
    ['Automatic shotgun', '4d6', '10', 'Close to short', 'Shells'],
    ['Rifle', '3d6', '1', 'Medium to long', 'High calibre'],
    ['Sniper rifle', '5d6', '1', 'Medium to far', 'High calibre'],
    ['Assault rifle, burst', '3d6', '8', 'Close to long', 'High calibre'],
    ['Assault rifle, spray', '4d6', 'Spends 3', 'Close to medium', 'High calibre; 1 extra split'],
  ],
};

export const REFERENCE: Reference = {
  credit: 'Zombie Run comes from blog posts that name no author. The mechanics are theirs, and the wording is ours.',
  sections: [
    {
      title: 'Tests',
      passages: [
        rule(
          'The GM names an attribute and a skill, and the player rolls that many d6. Each 5 or 6 is a success. A 6 is also rolled again, for as long as 6s come.',
        ),
        rule('More 1s than successes is a critical failure: the GM makes something go badly wrong, now or soon.'),
        ruling(
          'Dice that are rolled again count toward both the successes and the 1s. A roll can succeed and fail critically at once.',
        ),
        ruling(
          'Tests, attacks and Medicine can fail critically. Damage, bites and dodges cannot. A modifier adds or removes dice.',
        ),
      ],
    },
    {
      title: 'Survivors',
      passages: [
        rule(
          'The attributes run from 1 to 5: Physique, Coordination, Knowledge, Awareness and Reaction. The traits, Panic and Luck, run from −5 to 5, and higher is better in both. Ten skills run from 0 to 5, in two groups: Conflict and Patience.',
        ),
        SKILL_GROUPS,
        rule(
          'A survivor withstands 10 + Physique wounds. Their speed, in feet a round, is 5 + Physique − wounds, and at least 1. Painkillers suspend the effect of wounds.',
        ),
        ruling(
          'A survivor is incapacitated on reaching that many wounds. A dose of painkillers takes a turn to give and lasts 4 hours, during which wounds neither slow nor incapacitate.',
        ),
        rule('Out of danger, Knowledge or Coordination + Medicine heals one wound for each success.'),
        ruling('Each survivor can be treated once a scene.'),
      ],
    },
    {
      title: 'Making a survivor',
      passages: [
        rule(
          'Point buy: spend 25 points. Attributes start at 1 and cost 3 a rank. Skills start at 0 and cost 1 a rank. All stop at 3, but for one attribute, which may reach 5, and two skills, which may reach 4. A trait costs 1 a point, and a negative one pays back as much.',
        ),
        rule(
          'At random: roll a d6 for each attribute. A 6 counts as 5 and adds 1 to Panic or Luck; a 1 takes 1 from either. Roll a d6 for the number of skills, and divide them between the groups, at most 5 to one. A d6 picks each skill in its group: a 6 is a free choice, and a repeat is rolled again. Another d6 is its rank, and a 6 gives a point to some other skill.',
        ),
        ruling('A 6 for a skill’s rank counts as 5.'),
        rule('Roll 2d6 + Luck for starting gear. Further rolls leave Luck out. A stash holds a d6 of each kind.'),
        STARTING_GEAR,
        ruling(
          'Several tins are four. A stash is of one sort, as the player chooses: two kinds of battery, gallons of fuel, or the five kinds of ammunition.',
        ),
      ],
    },
    {
      title: 'Panic',
      passages: [
        rule(
          'On meeting their first zombie of a scene, a survivor rolls d6 + Panic. The frozen and the fleeing roll again at the start of each of their turns.',
        ),
        {
          kind: 'table',
          head: ['Total', 'Result'],
          rows: [
            ['1 or less', 'Frozen'],
            ['2 to 4', 'Flees'],
            ['5 or 6', 'Stands'],
            ['7 or more', 'Stands, and rallies (total − 6) comrades who would flee'],
          ],
        },
        ruling(
          'Whoever is still frozen or fleeing after that roll loses the turn. The fleeing break away if they can, and stay in the scene until the GM takes them out.',
        ),
      ],
    },
    {
      title: 'Luck',
      passages: [
        rule(
          'Luck gives as many points as its size, afresh in each scene. If it is positive, the player spends one to count 5s as 6s on a roll, or for a stroke of fortune.',
        ),
        rule(
          'If it is negative, the GM spends one to force a re-roll of every die above 1, to make something nearby fail, or to raise a fallen zombie.',
        ),
        ruling(
          'Good luck is called before the roll. Bad luck is spent only on a roll that succeeded: its 1s stay, its successes are lost, and the rest of the pool is rolled afresh. On a split pool, a point bears on the first roll that it can.',
        ),
        ruling(
          'A raised crawler stands up unwounded. A zombie that was taken for dead rises as a walker, at short range.',
        ),
      ],
    },
    {
      title: 'Fighting',
      passages: [
        rule(
          'Turns go by Reaction. Melee is Physique + Fighting, and throwing is Coordination + Fighting. Shooting is Coordination + Shooting, or Physique + Shooting with a mounted or heavy weapon.',
        ),
        ruling('Zombies go last, all together. A round is 6 seconds. One success hits.'),
        rule(
          'A pool may be split into at most as many attacks as the attribute in it. Each shot spends ammunition, and an empty clip must be reloaded. A weapon cannot fire outside its ranges: close, short, medium, long and far.',
        ),
        ruling('Reloading takes a turn. A shot for which no target is left is not fired.'),
        rule(
          'A ranged hit rolls the weapon’s damage dice. Any 6 is a head shot, which kills. Otherwise each success is a wound.',
        ),
        rule(
          'Melee has no damage roll. A 6 in the attack kills, and any other hit knocks the zombie down for the round.',
        ),
        ruling(
          'A thrown weapon works as melee does, out to short range. In melee, a survivor may step up to a zombie at short range, which is then around them unless it is on a comrade. One that is knocked down neither moves, claws nor bites.',
        ),
        ruling('Attacks on the living follow the same rules, head shots and all.'),
      ],
    },
    {
      title: 'Weapons',
      passages: [
        WEAPONS,
        rule(
          'With bullets, 5s are head shots at close and short range. With shells, they are at close range. Bolts and arrows are silent, and can be used again.',
        ),
        rule(
          'A magazine weapon gets an extra d6 at close range, and cannot make a head shot when the pool is split. With high-calibre rounds, 4s also succeed to hit when the shooter is out of immediate danger.',
        ),
        ruling(
          'The magazine weapon’s extra die is for damage. On a split pool its 6s are wounds, and are rolled again. The table’s machine gun is hand-held; a mounted one has the same figures.',
        ),
        ruling(
          'The pump shotgun halves Coordination only for the number of splits, which is at least 1. A double barrel that was fired at close range still has whichever barrel is wanted next.',
        ),
        ruling(
          'Immediate danger is a foe at close range. A pistol’s clip is rolled once, at its first use. Bolts and arrows come back when the fight ends.',
        ),
      ],
    },
    {
      title: 'Zombies',
      passages: [
        rule(
          'A walker withstands 7 wounds, and a decrepit zombie a d6. On reaching that it falls and crawls, and can still bite. Some zombies topple at any wound, and stand again next round.',
        ),
        rule(
          'On its turn a zombie shambles 3 feet, or bites. A survivor who is within reach when the zombies’ turn starts takes a wound.',
        ),
        ruling('That is 1 wound in all, however many are there.'),
        rule(
          'For a bite, the GM rolls a die for each zombie around the survivor, who rolls their Reaction. If the zombies have more successes, the survivor is bitten for a d6 of wounds.',
        ),
        rule('Close range is near enough to bite. The GM judges the other ranges by eye.'),
        ruling(
          'Ranges are counted from the survivors as a group, and a zombie on a comrade is at short range. The scene sets how many shambles cross a range: 1 unless changed, and twice as many for a crawler.',
        ),
        ruling(
          'A zombie that arrives goes for whoever has the fewest around them, and leaves the incapacitated for those still standing. Breaking away takes a turn and a speed above 3 feet, and leaves the zombies at short range.',
        ),
        rule('Each noisy turn brings a d6 of zombies.'),
        ruling(
          'That is one roll, at the end of a round in which a gun was fired or some other noise was made. The newcomers are walkers.',
        ),
      ],
    },
    {
      title: 'Infection',
      passages: [
        option(
          'Secret roll (the default): after a bite the GM rolls a d6 that the players never see. On a 2 or 4 the survivor is clean, and on a 6 immune. On a 3 or 5 they will become a zombie. On a 1 they die of shock.',
        ),
        option('Certain: everyone who is bitten becomes a zombie.'),
        ruling(
          'The change takes 3 or 5 hours, as rolled, or a d6 of hours where it is certain. It runs as a hidden timer. Nobody who is immune or already infected rolls again.',
        ),
      ],
    },
    {
      title: 'Experience',
      passages: [
        rule(
          'When an episode ends, each living survivor earns a d6 of experience for each scene. A new skill costs 5. Raising a skill costs its present rank, and raising an attribute three times its present rank.',
        ),
      ],
    },
  ],
};
