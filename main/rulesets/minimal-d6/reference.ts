import type { Reference } from '../../../shared/ruleset.ts';
import { option, rule, ruling } from '../../engine/reference.ts';
import { UPKEEP_PASSAGES } from './upkeep.ts';

export const REFERENCE: Reference = {
  credit: 'Minimal d6 follows a series of blog posts that name no author. The wording and the Rulings are ours.',
  sections: [
    {
      title: 'Characters',
      passages: [
        rule(
          'There are no levels, classes or ability scores. A character is hit points (HP), spell points (SP), specials and spells.',
        ),
        option(
          'The game has two editions. The ladder edition is the usual one, and is told first; the earlier specials edition has its own section.',
        ),
        rule(
          'Roll two d6 and read each by itself. A 1, 2 or 3 gives that many HP, with a special or a spell. A 4, 5 or 6 gives a choice: take 4 HP, or learn a spell and take 2 SP.',
        ),
        option('A new character rolls one die in place of two.'),
        ruling(
          'Everyone has at least 1 HP. To advance, roll one more such die, whenever the GM says that it is earned.',
        ),
        {
          kind: 'table',
          head: ['Maximum HP', 'Rank', 'Gains'],
          rows: [
            ['6', 'Warrior', '+1 armour'],
            ['10', 'Champion', '2 attacks'],
            ['14', 'Hero', '3 attacks'],
          ],
        },
        {
          kind: 'table',
          head: ['Maximum SP', 'Rank', 'Magic die', 'Magic Resistance'],
          rows: [
            ['2', 'Initiate', 'd4', '0'],
            ['4', 'Enchanter or Priest, with a staff and Light', 'd6', '1'],
            ['6', 'Wizard or High Priest', 'd8', '2'],
          ],
        },
        rule(
          'SP are the day’s allowance of castings, from among the spells known. Gear may add SP, but those raise no rank. Magic Resistance, from rank and from amulets, comes off any attack by magic or on the mind.',
        ),
        ruling(
          'HP from armour or other gear raise no rank either; those from a learned special do. A caster keeps the magic die without the staff, and one with no rank rolls a d4.',
        ),
        ruling('SP return each morning. HP return only by healing, or as the GM allows.'),
        ruling(
          'Anyone can carry 8 items, each line of gear being one. More than that, or heavy armour, encumbers and slows.',
        ),
      ],
    },
    {
      title: 'Combat',
      passages: [
        rule(
          'An attack is one d6. Take off the target’s armour, and what is left is the damage. An improvised weapon is at −1, and bare hands at −2.',
        ),
        rule(
          'A shield, heavy armour and Warrior rank each give 1 armour. Light or heavy armour adds 2 HP, and heavy armour slows. A player character has at most 3 armour: finer armour gives more HP, or counts as a shield.',
        ),
        rule(
          'Three things can take armour past 3: being mounted when the attacker is not, being a giant, and a shield that wards against the attack.',
        ),
        ruling(
          'Each of those three is worth 1. A magical or psychic attack meets Magic Resistance in place of armour.',
        ),
        rule(
          'The longer weapon strikes first: a spear before a sword, and a sword before a dagger. A Warrior has the edge over anyone who is not.',
        ),
        ruling(
          'That edge is one step of length. Missiles come before spears, and bare hands after daggers. At equal length each side rolls a d6, every round. A weapon drawn now sets the order from the next round.',
        ),
        ruling(
          'A turn and a round are the same ten seconds. Anything but an attack takes the whole of a character’s turn. Being slow is a matter of movement, and does not change the order.',
        ),
        rule('Whoever swings a heavy weapon may roll again if the die shows less than their strength value.'),
        ruling('That value is 2, or 3 with Strong. Any re-roll is made once, and stands.'),
        rule(
          'With Parry and a light weapon, a character may change an attack roll to a 1. The blade then serves as a shield for that turn, and the next turn’s blows gain +1.',
        ),
      ],
    },
    {
      title: 'Death',
      passages: [
        rule(
          'At 0 HP, roll a d6: on a 6, fate spares the character. With a blessing or a comrade’s healing, roll two dice and keep the higher.',
        ),
        option('The roll is allowed only with such help, and is then one die.'),
        ruling(
          'Whoever is spared has 1 HP. A comrade’s healing costs 1 SP and no turn. The nameless creatures of a fight simply fall, unless the GM rolls for one.',
        ),
      ],
    },
    {
      title: 'Spells',
      passages: [
        rule('A spell costs 1 SP. Where it has a size, that is the magic die.'),
        {
          kind: 'table',
          head: ['Spell', 'Effect'],
          rows: [
            [
              'Heal',
              'Restores that many HP, or takes them from the undead. It can instead break a single curse or charm.',
            ],
            ['Cold', 'Deals that much damage, and slows for as many turns.'],
            [
              'Scry',
              'Answers a question with one word, which goes on the sheet. When the words are as many as the magic die’s faces, every answer is one of them. Runes or cards allow two questions.',
            ],
            [
              'Wink',
              'The caster flickers out of melee or into hiding, and is spared that many points of the turn’s damage.',
            ],
            ['Bird', 'Turns the caster into their school’s bird, with a speed of 1d10 and at most 6 HP.'],
            [
              'Tame',
              'The reaction rises a step if the die beats the creature’s Magic Resistance + 2. Giants resist by 1 more. Once friendly, a creature does as the caster suggests.',
            ],
          ],
        },
        rule(
          'Those six are open to beginners. Others, such as Neutralize Poison and Stone to Flesh, turn up in play. Light comes with the Enchanter’s staff.',
        ),
        ruling(
          'Heal can lift any creeping spell, before or after it takes hold. Cold slows for as many turns as the damage that gets through. A giant’s extra Magic Resistance counts only against Tame.',
        ),
        ruling(
          'Wink may also be cast in answer to damage, once a round, and then takes no turn. The caster is out of melee until their next turn, or hidden until they act.',
        ),
        ruling(
          'A bird uses no weapons, armour or magic, and may change back as an action. HP above the bird’s are set aside until then, and its wounds carry over.',
        ),
        ruling('Light costs 1 SP, and shines like a torch for the magic die in hours.'),
      ],
    },
    {
      title: 'Reactions',
      passages: [
        ruling(
          'Roll 2d6 for how strangers take to the party. Creatures in a fight with no reaction rolled stand at the worst step.',
        ),
        {
          kind: 'table',
          ruling: true,
          head: ['2d6', 'Reaction'],
          rows: [
            ['2', 'Attacks'],
            ['3–5', 'Hostile'],
            ['6–8', 'Unsure'],
            ['9–11', 'Open'],
            ['12', 'Friendly'],
          ],
        },
      ],
    },
    {
      title: 'Specials',
      passages: [
        {
          kind: 'table',
          head: ['d8', 'Special', 'Effect'],
          rows: [
            ['1', 'Monk', '+2 HP. Bare hands and small weapons strike with no penalty.'],
            [
              '2',
              'Strong',
              '+2 HP, and room for 2 more items. May try feats of strength, and rolls a 1 again in melee.',
            ],
            ['3', 'Agility', 'Feats of agility, and +1 armour while unencumbered.'],
            ['4', 'Marksman', 'A shot gains 1d4 after a turn spent aiming.'],
            ['5', 'Fend', 'A weak blow of a sword or staff may be given up for +1 armour, as from a shield.'],
            ['6', 'Healer', 'Restores a d6 of HP for 1 MP. For 3 MP, a second d6 says how many people get that much.'],
            ['7', 'Divination', 'Given quiet, 2 MP answer one question with yes or no.'],
            ['8', 'Charm', 'Each MP buys a d6, and each 6 improves the reaction by a step.'],
          ],
        },
        ruling('The ladder edition has these specials too, paid for in SP, and adds Parry.'),
        ruling(
          'A feat is a d6 that needs 4, or what the GM names. A poor attack is one that would deal 2 or less; Fend lasts until the next turn, and adds nothing to a shield. An aim is lost by striking in melee.',
        ),
      ],
    },
    {
      title: 'Hazards and dragon breath',
      passages: [
        rule('There are no saving throws. A hazard takes HP, or gives its victim time in which something can be done.'),
        ruling(
          'A countdown in turns loses one as each round ends, the present one included. It goes on by the clock when the fight is over. Death or stone ends every other affliction.',
        ),
        rule(
          'Dragon breath deals each victim a d6 of their own. Everyone then takes the smallest die a second time, so it is worst for someone alone. A shield blocks a little, and other armour nothing.',
        ),
        ruling('A shield blocks 1 in all, or 2 if it wards against that breath.'),
      ],
    },
    {
      title: 'Poison',
      passages: [
        rule('A deadly poison kills after 2d6 turns, unless it is treated.'),
        rule(
          'A lingering poison sets a counter with a d6. Each night or exertion takes 1 off, and 0 is death. Rest or treatment rolls the counter anew, and a 6 then cures.',
        ),
        rule('A numbing poison leaves its victim helpless for d6 − 1 turns, or hours.'),
        rule('A venomous creature poisons whoever it hits. An antidote or Neutralize Poison ends any poison.'),
        option('Venom takes only when the hit deals exactly 1 damage.'),
        ruling(
          'A hit is an attack that deals damage. Treating a deadly poison by hand takes a turn, and works on a 4 or more on a d6. Of two doses, the worse stands.',
        ),
        ruling('Death by poison brings HP to 0, and has its death roll. The undead cannot be poisoned.'),
      ],
    },
    {
      title: 'The petrifying gaze',
      passages: [
        rule('The GM picks one of four forms for a gaze.'),
        {
          kind: 'table',
          head: ['Form', 'Effect'],
          rows: [
            [
              'Fought looking away',
              'Attacking or running is at −1. Whoever then totals under 2 has looked, and is stone.',
            ],
            [
              'Paralysing',
              'The victim cannot move, and is stone in d6 − 1 turns. Breaking the line of sight frees them in 1 turn.',
            ],
            ['Held for a turn', 'Only a gaze that is held for a whole turn petrifies.'],
            ['Wearing down', 'It deals a d6 that ignores armour, and petrifies at 0 HP.'],
          ],
        },
        rule(
          'An amulet against petrification breaks in place of its wearer, and mirrored spectacles turn a gaze aside. Cures come in three grades: for the half-turned, for the recently turned, and for any statue, as Stone to Flesh is.',
        ),
        ruling(
          'Whoever attacks a creature with the first form looks away unasked, and cannot parry. The total is taken before armour, and a blow that petrifies does not land. A held gaze takes effect as the next round ends.',
        ),
        ruling(
          'The line of sight breaks when the last creature with a gaze falls. The paralysed are the half-turned, and recently means within a day. Stone has no death roll; whoever is spared it or cured of it has at least 1 HP.',
        ),
      ],
    },
    {
      title: 'Creeping spells',
      passages: [
        rule(
          'A hostile spell needs time to work: a d6 says how many turns, or days. Until then, gear or a good idea can thwart it.',
        ),
        rule(
          'Chill starts as a penalty of −1. The victim rolls a d6 every turn, and each 1 deepens it by a point. −3 is frozen solid.',
        ),
        rule('Someone polymorphed keeps their HP and abilities.'),
        ruling(
          'Chill counts against attacks, feats and running. A sleeper wakes when hurt. Otherwise a spell lasts until it is lifted. An amulet against spells breaks as one would take hold.',
        ),
      ],
    },
    {
      title: 'The specials edition',
      passages: [
        rule(
          'Mana points (MP) take the place of SP, and there are no spells. Start with 2d4 HP, or with 1d4 HP and 1d4 MP, and with one special, rolled or chosen.',
        ),
        rule(
          'Other specials can be taken on advancing, once they have been met in a book or a master. A character learns at most 4, and can hold 2 more in items.',
        ),
        rule(
          '6 HP make a Warrior, which here gives no armour. 10 HP and 14 HP each give one more attack or other action in a round.',
        ),
        rule(
          'Any MP make an Initiate. A Seer or Priest (4 MP, with a staff), an Enchanter (8) and a Wizard (12) each gain a Magic Rank: +1 both to attack with magic and to resist it.',
        ),
        ruling(
          'An advance gives a d4 of HP or of MP, and one special that has been met. Someone who has 4 gives one up for it. Items hold specials in both editions.',
        ),
        ruling(
          'Combat, death and hazards are as in the ladder edition. A sheet keeps its spells while this edition is played, and Parry works for whoever has it.',
        ),
      ],
    },
    { title: 'Between fights', passages: UPKEEP_PASSAGES },
  ],
};
