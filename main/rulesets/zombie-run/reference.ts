import type { Passage, Reference } from '../../../shared/ruleset.ts';
import { capitalised } from '../../../shared/words.ts';
import { option, rule, ruling } from '../../engine/reference.ts';
import { CONFLICT, PATIENCE } from './info.ts';
import { FINDS, WINDFALLS } from './starting-gear.ts';
import { UPKEEP_PASSAGES } from './upkeep.ts';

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
        rule(
          'When the 1s outnumber the successes, the roll fails critically: the GM makes something go badly wrong, now or soon.',
        ),
        ruling(
          'Dice that are rolled again count toward both the successes and the 1s. A critical failure does not cancel a success: both stand.',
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
          'A survivor withstands 10 + Physique wounds. They move 5 + Physique feet a round, less a foot for each wound, but never less than 1. Someone on painkillers ignores their wounds for a while.',
        ),
        ruling(
          'A survivor is incapacitated on reaching that many wounds. A dose of painkillers takes a turn to give and lasts 4 hours, during which wounds neither slow nor incapacitate.',
        ),
        rule(
          'Wounds can be treated only in safety. Roll Medicine with Knowledge or with Coordination, and each success takes a wound away.',
        ),
        ruling('Each survivor can be treated once a scene.'),
      ],
    },
    {
      title: 'Making a survivor',
      passages: [
        rule(
          'Point buy: there are 25 points to spend. Each rank of an attribute above the first is 3 points, and each rank of a skill is 1. Nothing may pass 3, but for one attribute, which may reach 5, and two skills, which may reach 4. Each step of a trait above 0 is 1 point, and each step below gives 1 back.',
        ),
        rule(
          'At random: roll a d6 for each attribute, and read a 6 as 5. For every 6, raise either trait by 1, and for every 1, lower either. Another d6 says how many skills there are; share them out as you like, though a group holds only five. Roll for each on its group’s list. On a 6, choose; on a repeat, choose or roll again. Last, roll a d6 for each skill’s rank, where a 6 also earns a rank in some other skill.',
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
          'On meeting their first zombie of a scene, a survivor rolls d6 + Panic. Anyone who freezes or flees gets a fresh roll whenever their turn comes.',
        ),
        {
          kind: 'table',
          head: ['Total', 'Result'],
          rows: [
            ['1 or less', 'Frozen'],
            ['2 to 4', 'Flees'],
            ['5 or 6', 'Stands'],
            ['7 or more', 'Stands, and stops one comrade from fleeing for each point above 6'],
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
          'Luck gives as many points as its size, afresh in each scene. Points of good luck are the player’s. One turns the 5s of a single roll into 6s, or buys a lucky break in the story.',
        ),
        rule(
          'Points of bad luck are the GM’s. One makes the survivor throw again all dice but the 1s, breaks something nearby, or puts a fallen zombie back on its feet.',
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
          'A survivor can share their dice among several attacks, up to their rank in the attribute that they are using. Every shot uses ammunition, and a gun that runs dry needs reloading. There are five ranges (close, short, medium, long and far), and each weapon works only at those listed for it.',
        ),
        ruling('Reloading takes a turn. A shot for which no target is left is not fired.'),
        rule(
          'When a shot hits, throw the damage dice of the weapon. A 6 among them is a head shot, which kills. Failing that, each success is a wound.',
        ),
        rule(
          'Melee has no damage roll. A 6 among the attack dice destroys the brain. A hit with no 6 floors the zombie until the round is over.',
        ),
        ruling(
          'A thrown weapon works as melee does, out to short range, and comes off the thrower’s gear. In melee, a survivor may step up to a zombie at short range, which is then around them unless it is on a comrade. One that is knocked down neither moves, claws nor bites.',
        ),
        ruling('Attacks on the living follow the same rules, head shots and all.'),
      ],
    },
    {
      title: 'Weapons',
      passages: [
        WEAPONS,
        rule(
          'Bullets make a head shot on a 5 too, out to short range. Shells do so at close range only. Bolts and arrows are silent, and can be used again.',
        ),
        rule(
          'A magazine weapon gets an extra d6 at close range, and cannot make a head shot when the pool is split. With high-calibre rounds, 4s also succeed to hit when the shooter is out of immediate danger.',
        ),
        ruling(
          'The magazine weapon’s extra die is for damage. On a split pool its 6s are wounds, and are rolled again. The machine gun listed here is carried, and fired with Coordination; a mounted one has the same figures.',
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
          'It takes 7 wounds to bring down a walker, and a d6 of them for a decrepit zombie. It is not finished then: it crawls on, and can still bite. Some zombies topple at any wound, and stand again next round.',
        ),
        rule(
          'Each turn, a zombie either bites or comes 3 feet nearer. Merely being in biting distance as their turn begins costs a survivor a wound.',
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
          'When an episode ends, each living survivor earns a d6 of experience for each scene. The first rank of a skill is 5 XP. After that, the price of the next rank is the rank already held, and it is tripled for an attribute.',
        ),
      ],
    },
    { title: 'Between fights', passages: UPKEEP_PASSAGES },
  ],
};
