import type { Passage, Reference } from '../../../shared/ruleset.ts';
import { option, rule, ruling } from '../../engine/reference.ts';
import { OPENINGS } from './bodies.ts';
import { UPKEEP_PASSAGES } from './upkeep.ts';

const section = (title: string, ...passages: Passage[]): Reference['sections'][number] => ({ title, passages });

const LOCATION_ROWS = OPENINGS.map(([from, ...places], at) => {
  const to = (OPENINGS[at + 1]?.[0] ?? 21) - 1;
  return [from === to ? String(from) : `${from}–${to}`, ...places];
});

export const REFERENCE: Reference = {
  credit: 'Warped is by Lance Dyas (2002–2003). The rules are retold here in our own words.',
  sections: [
    section(
      'Dice',
      rule(
        'There are no hit points. A blow is one roll against another, each wound is kept by itself, and Will decides who stays standing.',
      ),
      ruling('Fractions round down, unless a rule says otherwise.'),
      option(
        'Dice: every skill and resistance roll is a d20, or 4d6, or d100. With d100, weapon potency and armour count five times over.',
      ),
      ruling(
        'With d100 every other constant is multiplied by five too, but no divisor is, and skills and traits are entered on that scale. Strides, skill points and the d20 for location stay as they are, so a rank bought is five points of skill.',
      ),
      ruling(
        'A sheet notes whether it is written for d100, and is converted in play if the campaign’s dice differ. So is a round that is under way. Gear is always written as for a d20.',
      ),
      option('Open-ended rolls let luck run past the top of the dice. They start switched off.'),
      ruling(
        'An open-ended roll that comes up at its very top (20, 24 or 100) is rolled again and added, as often as that happens.',
      ),
    ),
    section(
      'A round',
      rule(
        'Everyone takes a stance. A fighter’s temperament has the same three values, does not change from round to round, and adds to the stance.',
      ),
      {
        kind: 'table',
        head: ['Stance', 'Attack', 'Defence', 'Initiative'],
        rows: [
          ['Aggressive', '+1', '−1', '+2'],
          ['Balanced', '0', '0', '0'],
          ['Cautious', '−1', '+1', '−2'],
        ],
      },
      rule(
        'One defence roll serves each engaged fighter for the whole round. Add weapon skill to the die, and take off the armour penalty. Someone who cannot parry uses Combat Maneuvering in place of the weapon skill.',
      ),
      rule(
        'Blows fall first on whoever defended worst, and last on whoever defended best. Where several go for the same fighter, the highest initiative strikes first. Initiative is the attack rating (weapon skill − armour penalty) with its own modifiers; those to attack never change it.',
      ),
      rule(
        'Speed and accuracy can be swapped in either direction, as far as a fighter likes: a point of attack is worth two of initiative.',
      ),
      rule('The attack roll is die + attack rating + modifiers. What it beats the defence by is the impact.'),
      ruling('An impact of 1 or more is a hit. A round lasts six seconds.'),
      ruling(
        'Targets are named with the stances. Where defences are equal, initiative decides. Someone whose target falls turns to another, and takes that place in the order; someone with no target acts last, and rolls no defence until attacked. A newcomer rolls defence on arriving, and attacks in that round.',
      ),
      ruling('A bow, a sling and bare hands cannot parry. Bare hands strike with Brawling, at potency 0, and crush.'),
    ),
    section(
      'Defence',
      rule('Defence is 5 lower for each different attacker who has come at the fighter earlier in the round.'),
      rule(
        'Off guard, a fighter loses as much defence as the GM says, up to half. If stealth did it, they lose 1 for each 2 points of its success. A defenceless fighter makes no roll.',
      ),
      ruling(
        'The defence of the defenceless and the unconscious is 0. Being off guard lasts for the round, and counts in the order of attacks.',
      ),
      rule(
        'A fighter who dislikes their defence may scramble, rolling a new one instead of attacking. There is no going back to the old roll, but the stagger of a wound is gone.',
      ),
      ruling(
        'A fighter can scramble at any moment before attacking. It is an action, so imbalance comes off the new roll. Earlier attackers still count.',
      ),
      rule(
        'An attacker who falls 10 or more short of the defence is open to a riposte, there and then. The round’s first is at −5, the second at −10 and so on, and whoever ripostes cannot move away that round.',
      ),
      ruling(
        'A riposte cannot be riposted, and nor can a missile or a spell. It is a plain blow, takes nothing from a trade of initiative, and counts its maker as an attacker.',
      ),
    ),
    section(
      'A hit',
      rule(
        'Damage is the weapon’s potency + half the impact − the weight of the armour struck. Each wound is recorded by itself. Exactly 0 is a scratch. A blow that fails to wound can damage the weapon instead.',
      ),
      ruling(
        'A scratch is not recorded and calls for no test. Harm to a weapon is the GM’s to set, and comes off its potency.',
      ),
      rule(
        'Each 5 points of impact give 1 of imbalance, whatever the armour. It comes off the victim’s next action. Once it reaches 2, the GM can have them test their balance: if they fail, they go down and take 2 more.',
      ),
      ruling(
        'The balance test is die + Combat Maneuvering − armour penalty, against 10 + imbalance. Imbalance adds up, and waits from round to round for an attack, a riposte, a spell, a scramble, a check or an attack held back. The round’s own defence roll is not an action.',
      ),
      rule(
        'Damage Tolerance: the wounded roll die + Will against 5 + the damage, at −1 for each further wound that round.',
      ),
      {
        kind: 'table',
        head: ['Result', 'Effect'],
        rows: [
          ['Failure', 'Unconscious'],
          ['Success by 0–9', 'Stagger: half the damage comes off their next action, if it is in this round'],
          ['Success by 10–19', 'Stagger: a fifth of the damage comes off it'],
          ['Success by 20 or more', 'Nothing'],
        ],
      },
      ruling(
        'Every wound is tested as it lands, but the die is rolled only for a fighter’s first of the round. After that the same total must answer for the worst that they have taken in it, and the new stagger replaces the old.',
      ),
      option('Near miss: a failure by no more than this margin only staggers, as a success by 0–9 does.'),
      ruling(
        'The margin starts at 0, because only then does a 6-point wound fell an ordinary person half the time, as the author says it does.',
      ),
    ),
    section(
      'Hero Points',
      rule(
        'Heroic deeds earn Hero Points. One re-rolls any roll, a death test included. Another player may hold and spend them, as the character’s luck guardian.',
      ),
      ruling(
        'Only the die is rolled again, with its modifiers as they were. The new roll stands, unless another point is spent on it. Points neither lapse nor return with a new scene or session. Each sheet says when to offer one: after a failed roll, only against a fall or death, or after every roll.',
      ),
    ),
    section(
      'Armour',
      rule(
        'A piece has a weight, which is the damage that it stops; a coverage; and the locations that it covers. It may be flexible, or metal.',
      ),
      rule(
        'Armour hampers its wearer by half of its weight and coverage together. The Strength bonus comes off that penalty, and so does a quarter of the armour skill, down to 0. The weight and coverage of full plate come to 10.',
      ),
      ruling(
        'Full plate is 5 and 5. For a mix of pieces, add up the coverage, and take both the weight and the skill from the heaviest. Where pieces overlap, only the best protects. Hide and scales hinder nothing.',
      ),
      rule('Flexible armour hinders less, and does less against crushing blows.'),
      ruling('It counts half its coverage in the penalty, and half its weight against crushing.'),
      rule(
        'An attacker can accept a penalty to go for a gap, where the armour stops nothing: a called shot. Trips and slams try only for imbalance.',
      ),
      ruling(
        'The penalty for a called shot is the coverage of all that the target wears, or nothing if the location is bare.',
      ),
      ruling('The figures of all ready weapons and armour but full plate are ours.'),
    ),
    section(
      'Hit locations',
      option(
        'Hit locations are used unless you switch them off. The attacker first rolls a d20 to see where the target is most open, and aiming anywhere else takes a penalty that the GM sets.',
      ),
      ruling('We suggest −2. Without locations, the heaviest piece of armour meets every blow.'),
      { kind: 'table', head: ['d20', 'Human', 'Quadruped', 'Avian'], rows: LOCATION_ROWS },
      ruling(
        'Two of the five columns in the author’s table are lost, and we read the rest as these. Angelic starts as a copy of human, and draconic of quadruped. All five can be edited among the options.',
      ),
    ),
    section(
      'Spells',
      rule(
        'Half of the target’s defence comes off the damage of a physical spell. All of it comes off a reflex spell, and twice as much off one that is all or nothing.',
      ),
      rule(
        'Someone caught in an area gets more than half only by diving for cover. They pay with their attack: the next round’s, if they have made this one’s.',
      ),
      rule(
        'The weight of armour comes off too, and against an area spell so does its coverage. Metal armour is no help against aimed lightning.',
      ),
      rule(
        'The basic fireball, called Elderan’s explosion or the Myrmidon’s sphere, is timed as an attack and has a channelling difficulty of 9. Its range is 10 × Will + skill ÷ 2 strides, and its radius 10 + skill ÷ 3. Its potency is 33 + skill, less 3 for each stride from the centre. It is a reflex spell. The GM may lower a defence at the centre, and raise one at the edge.',
      ),
      ruling(
        'To channel a spell, die + skill must reach its difficulty; a failure wastes the attack. The caster counts as an attacker. A spell causes no imbalance. An aimed spell strikes the best opening, and an area spell burns all over, against the heaviest piece of armour.',
      ),
      ruling(
        'Other spells are built as the fireball is, from figures of their own. Ember dart and Forked bolt are our examples.',
      ),
    ),
    section(
      'Aftermath',
      rule('As the adrenaline fades, the GM may call for one more Damage Tolerance test.'),
      rule(
        'Once someone’s wounds add up to 10, the worst of them may kill, and they make a death test. A healer has a separate chance to pull them through, and needs the same total. If both fail, the table chooses what suits the story: death, a coma or a maiming.',
      ),
      ruling(
        'That Damage Tolerance test and the death test are each die + Will against 5 + the worst wound; the healer rolls die + Healing. Wounds that have been survived call for no second death test until there is a new one.',
      ),
      option('Heroic: off, or there is no death test unless a single wound reaches Constitution.'),
      ruling('A heroic game is never the deadlier one: the wounds must still come to 10.'),
      rule(
        'After the battle, wounds hurt. A roll that needs an injured part of the body loses a fifth of the points taken there. In a game with no locations, every roll loses a fifth of all the points taken. A Will roll holds the pain off for a while, and a better roll for longer.',
      ),
      ruling(
        'A wound starts to hurt when its fight ends, and still hurts in the next. Defence and balance use the whole body. Pain never touches Damage Tolerance or a death test.',
      ),
      ruling(
        'The Will roll is against 10 + the whole penalty. It lasts ten minutes, and ten more for each 2 points of success.',
      ),
      ruling(
        'The rules set no pace for healing or waking. The GM says when someone comes round, and how many points come off each wound.',
      ),
    ),
    section(
      'Skills',
      rule(
        'A rank costs its emphasis times its breadth. The archetype sets each skill’s emphasis, and with the level that limits its rank.',
      ),
      {
        kind: 'table',
        head: ['Emphasis', 'Cost', 'Highest rank, rounded up'],
        rows: [
          ['Primary', '2', '3 + level'],
          ['Secondary', '3', '2 + 2 × level ÷ 3'],
          ['Incidental', '4', 'level ÷ 2'],
          ['Discouraged', '6', 'level ÷ 3'],
        ],
      },
      {
        kind: 'table',
        head: ['Breadth', 'Quite narrow', 'Somewhat narrow', 'Normal', 'Broad', 'Very broad'],
        rows: [['Times', '1', '2', '3', '4', '6']],
      },
      rule(
        'A weapon similar to one that is known is used at 0 to −3, and kinds of armour are similar to each other. Each 2 points of a roll’s success give +1 to a roll that depends on it.',
      ),
      rule(
        'Some 100 hours of practice bring a narrow skill to rank 4. An archetype that may wear any armour starts with 4 ranks in one kind. While armour is worn, Combat Maneuvering is no higher than the skill in that armour.',
      ),
      ruling(
        'A check is die + skill against a difficulty, usually 10, or against an opponent’s total. A skill that is lacking counts as 0. A rank takes about 25 hours times its breadth.',
      ),
      ruling(
        'The author gives no totals, so a character has 80 skill points at level 1 and 20 more with each level; both are among the options. Will and Strength are bonuses of −2 to +5 that come to +4 at most, and Constitution is a score of 3 to 18. The four ready archetypes are ours.',
      ),
    ),
    { title: 'Between fights', passages: UPKEEP_PASSAGES },
  ],
};
