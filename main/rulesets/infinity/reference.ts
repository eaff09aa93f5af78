import type { Reference } from '../../../shared/ruleset.ts';
import { listed } from '../../../shared/words.ts';
import { option, rule, ruling } from '../../engine/reference.ts';
import { GRADES, limitsUnder } from './creation.ts';
import { ATTRIBUTES } from './info.ts';
import { COMMON_SKILLS } from './ratings.ts';
import { UPKEEP_PASSAGES } from './upkeep.ts';

const LIMITS = limitsUnder({});

const COMMON_SKILL_ROWS = ATTRIBUTES.flatMap(({ id, label }) => {
  const skills = [...COMMON_SKILLS].flatMap(([skill, attribute]) => (attribute === id ? skill : []));
  return skills.length > 0 ? [[label, listed(skills)]] : [];
});

export const REFERENCE: Reference = {
  credit:
    'The Infinity Gaming System, once called Destiny, comes from its designer’s forum posts, which name no author. The wording here, the gear and the starter kit are ours.',
  sections: [
    {
      title: 'Challenges',
      passages: [
        rule(
          'The dice give anything from −9 to +9. Add the Skill Rating and any modifiers, and take away the Challenge Rating: that is the Result.',
        ),
        ruling('The roll is one d10 less another. With real dice, give the two faces in that order.'),
        {
          kind: 'table',
          head: ['Result', 'Success Rating (SR)', 'Outcome'],
          rows: [
            ['−1 or less', '0', 'Failure'],
            ['0', '0', 'Complication: may try again'],
            ['1–4', '1', 'Success'],
            ['5–9', '2', 'Solid Success'],
            ['10 or more', '3', 'Spectacular Success'],
          ],
        },
        rule(
          'Doubles add an event that has nothing to do with the task, whatever the Result. Double 1 to 5 is a Disaster, and double 6 to 10 a Breakthrough. A Disaster tends to be worse after a Failure, and a Breakthrough better after a Success.',
        ),
        ruling('A Challenge of a bare attribute uses its bonus as the Skill Rating.'),
      ],
    },
    {
      title: 'Stunts, Resolve and Distinctions',
      passages: [
        rule('Someone with a gift for a particular skill has a Stunt, which adds to it.'),
        ruling(
          'The bonus is +2, and can be edited. It counts on rolls, not on Defence or resistance. Of two Stunts with one skill, the better counts.',
        ),
        rule(
          'A point of Resolve gives +3 to a Challenge, or +5 where a Distinction applies. Resolve comes back each session, and never cancels damage.',
        ),
        rule(
          'A new character has up to three Distinctions. Each has a single area of use, which the player picks and the GM approves.',
        ),
        ruling(
          'The allowance is 3 a session, and can be edited. One point can be spent on a roll, and it is declared before the dice fall.',
        ),
      ],
    },
    {
      title: 'Characters',
      passages: [
        rule(
          'The attributes are Strength, Dexterity, Endurance, Intellect, Influence and Spirit. A Skill Rating is an attribute’s bonus plus the skill’s adds.',
        ),
        rule('Everyone is a lead or an extra. Player characters are leads. Only extras have Morale.'),
        ruling(
          'An attribute’s bonus is a fifth of its score, rounded up. Any skill can be tried untrained, with no adds. A sheet may list skills of any name; these are the common ones.',
        ),
        { kind: 'table', ruling: true, head: ['Attribute', 'Common skills'], rows: COMMON_SKILL_ROWS },
        ruling(
          `A new lead shares ${LIMITS.points} points among the attributes, from ${LIMITS.lowest} to ${LIMITS.highest} each, and ${LIMITS.adds} adds among skills, at most ${LIMITS.addsEach} each. They have up to ${LIMITS.stunts} Stunts. A new extra has no Resolve, and one of these grades.`,
        ),
        {
          kind: 'table',
          ruling: true,
          head: ['Grade', 'Attributes', 'Adds with weapon and Dodge', 'Morale'],
          rows: GRADES.map(({ label, score, adds, morale }) => [label, ...[score, adds, morale].map(String)]),
        },
        ruling(
          'The GM awards advances at will. Each gives 1 add in a skill, 1 point of an attribute, a Stunt or a Distinction.',
        ),
      ],
    },
    {
      title: 'Attacks and interaction',
      passages: [
        rule(
          'Damage is Strength plus the weapon, and Toughness is Endurance plus armour. Attack is Skill Rating plus Damage, and Defence is Skill Rating plus Toughness.',
        ),
        rule(
          'An attack is a Challenge of Attack against Defence. Each point of Result is a Wound, and exactly 0 only glances.',
        ),
        ruling(
          'A firearm has a fixed Damage, with no Strength in it. Hand to hand, the defender uses the best of Melee, Unarmed, Dodge and the skill of a hand weapon that they hold. Against anything shot or thrown they use Dodge.',
        ),
        rule(
          'An interaction skill, such as Intimidate, is rolled against the target’s rating. A Success puts the target’s next action at −2.',
        ),
        ruling(
          'Taunt and Trick are interaction skills too. The target resists with its own Skill Rating in the same skill, unless its sheet gives a value. The penalty is −2 for each SR. Of two such penalties the worse stands. Holding does not shake it off, but the end of the fight does.',
        ),
      ],
    },
    {
      title: 'Rounds and order',
      passages: [
        rule(
          'A conflict has any number of factions, and at most one holds the Initiative. Everyone acts once a round. A round of combat is 10 seconds; the GM sets its length for other conflicts.',
        ),
        rule(
          'While nobody has the Initiative, the highest Dexterity goes first. Boardrooms and courtrooms go by Intellect instead, and social contests by Influence. Equal scores act at the same moment.',
        ),
        ruling(
          'The GM picks which of the tied rolls first, but a death among them does not rob the victim of their action. Those who face a holder keep this order among themselves.',
        ),
        rule(
          'The holder’s members act when they please: first, last, or interrupting someone else. If two of them speak up at once, the higher Dexterity leads. Anyone may Hold, and do nothing.',
        ),
        ruling(
          'While any of the holder’s members has an action left, the others declare theirs before rolling. An interruption is resolved first, and uses the interrupter’s action. Someone whom it fells loses the declared action; someone whose target is gone chooses again.',
        ),
      ],
    },
    {
      title: 'Seizing the Initiative',
      passages: [
        rule(
          'To Seize, announce it, then attack or interact and score 2 SR. The GM must agree that the target matters, and the attempt needs half or more of those still fighting for the faction. Win or lose, the blow has its usual effect.',
        ),
        ruling(
          'Those who take part all roll against the one target, on the turn of the first of them, and each uses up their action. The best Result counts.',
        ),
        rule(
          'Success hands the faction the Initiative, with Advantage starting from +0, until someone Seizes it from them. Failure plays into the holder’s hands: it counts as their Press, and never as a Counter, even if it hurts.',
        ),
      ],
    },
    {
      title: 'Advantage and Morale',
      passages: [
        rule(
          'The holder Presses when an attack or interaction of theirs scores a Result of 1 or more. Anyone else who scores one Counters.',
        ),
        ruling('Only a blow against the holder is a Counter.'),
        rule('Advantage moves at the end of every round but the one in which the Initiative was seized.'),
        {
          kind: 'table',
          head: ['In the round', 'Advantage'],
          rows: [
            ['A Press, and no Counter', '+1'],
            ['A Press and a Counter', 'stays'],
            ['No Press', '−1, never below 0'],
          ],
        },
        option('Advantage grows: by 1 a round as above, or, as in an earlier draft, by 1 for every successful attack.'),
        ruling(
          'Under the earlier rule, the gain still comes at the round’s end. Each Counter cancels one of that round’s Presses, and Advantage drops by 1, as usual, if there was no Press.',
        ),
        rule('Advantage adds to the holder’s attacks.'),
        ruling('It adds to the holder’s Defence too, and counts both ways in interactions.'),
        rule('An extra’s nerve goes once the Advantage against them is higher than their Morale. A lead’s never does.'),
        ruling(
          'Morale is looked at as each round ends, and when the GM sets the Initiative by hand. A broken extra is out of the fight. A holder with nobody still fighting breaks no one.',
        ),
      ],
    },
    {
      title: 'Wounds and Injuries',
      passages: [
        {
          kind: 'table',
          head: ['Wounds', 'State', 'Injury'],
          rows: [
            ['1–4', 'Scratched', 'none'],
            ['5–9', 'Hurt', 'Moderate'],
            ['10–14', 'Faltering', 'Severe'],
            ['15–19', 'Dying', 'Critical'],
            ['20 or more', 'Dead', 'Mortal'],
          ],
        },
        rule(
          'For someone faltering or worse, every action but Hold costs 1 Wound, which is taken first. The dying also take 1 Wound as each round begins.',
        ),
        rule(
          'The GM says what each Injury is, and a character may have two or more of a severity. Each that matters to a Challenge is −5 to its owner. Each that matters to an attack on its owner is +5 to the attacker.',
        ),
        ruling(
          'When a hit carries someone into a worse row of the table, they take that row’s Injury, and none for rows skipped. Wounds from effort or from dying give none, and an action whose cost kills is not taken.',
        ),
        ruling(
          'Outside a fight there are no rounds, so the dying do not weaken. The GM says whether a Challenge there is effort enough to cost a Wound.',
        ),
      ],
    },
    {
      title: 'The playtest edition',
      passages: [
        option(
          'Edition: current, or playtest. In the playtest edition Injuries change no roll. Wounds give a flat penalty instead, to rolls and defences alike. 2 SR takes a Result of 6, and 3 SR takes 11.',
        ),
        ruling(
          'We inferred these bands from the designer’s example of a duel. Someone killed in a tie takes their last action at −6.',
        ),
        {
          kind: 'table',
          ruling: true,
          head: ['Wounds', 'State', 'Injury', 'Penalty'],
          rows: [
            ['1–5', 'Scratched', 'none', '0'],
            ['6–10', 'Hurt', 'Moderate', '−2'],
            ['11–15', 'Faltering', 'Severe', '−4'],
            ['16–20', 'Dying', 'Critical', '−6'],
            ['21 or more', 'Dead', 'Mortal', ''],
          ],
        },
      ],
    },
    {
      title: 'Healing',
      passages: [
        rule(
          'Each whole day of rest removes as many Wounds as the character has Endurance. If that leaves none, one Moderate Injury goes too. A Severe Injury takes another week in bed. A Critical one takes a week of medical care, and stays for good in a world that cannot treat it.',
        ),
        ruling(
          'The further week counts only days that begin with no Wounds and no Moderate Injury. Treatment counts from its first day, and is rest as well. Injuries of one severity heal one after another. A day with a fight in it does not count, but days already mended are kept.',
        ),
        rule(
          'Away from a fight, a character who has rested an hour can pay 1 Resolve to remove as many Wounds as a day would. This works once daily.',
        ),
      ],
    },
    { title: 'Between fights', passages: UPKEEP_PASSAGES },
  ],
};
