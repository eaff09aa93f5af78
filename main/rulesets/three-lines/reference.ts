import type { Reference } from '../../../shared/ruleset.ts';
import { option, rule, ruling } from '../../engine/reference.ts';
import { UPKEEP_PASSAGES } from './upkeep.ts';

export const REFERENCE: Reference = {
  credit:
    'From the diary of an unnamed designer, who tried several versions of most rules. The name Three Lines is ours.',
  sections: [
    {
      title: 'Characters',
      passages: [
        rule(
          'A character has six attributes, each with a modifier, and a seventh score, Intrepid, whose points buy a way out of a tight spot.',
        ),
        ruling(
          'The six are Brawn, Agility, Health, Hardiness, Wits and Courage, from 3 to 18. A modifier is (score − 10) ÷ 2. Fractions always round down.',
        ),
        ruling(
          'Roll 3d6 for each score in order, or share 75 points among scores of 8 to 18. Begin with a weapon, and any armour and shield. Only a class that casts begins with spells, and with an elemental blast.',
        ),
        rule(
          'Attacks, Defence and damage all gain the Base Combat Bonus (BCB), which grows by 1 for every two levels.',
        ),
        ruling('BCB is level ÷ 2. The GM says when a level is gained.'),
        ruling(
          'Player characters and other heroes have 3 Intrepid a session. A point re-rolls a failed attack, save or check, or a roll that beat their static save; the GM may allow it for any other roll. The new roll stands, unless another point is spent.',
        ),
        ruling('Stamina and mana are plain counters, as the author gives no rules for them.'),
      ],
    },
    {
      title: 'Classes, hit points and Wounds',
      passages: [
        rule(
          'Hit points are the knack of not being hit. Each level brings a hit die, from d4 to d12 by class, and every die gains two modifiers: those of the attributes that the class names as primary and secondary.',
        ),
        {
          kind: 'table',
          head: ['Class', 'Primary', 'Secondary'],
          rows: [
            ['Skirmisher', 'Agility', 'Hardiness'],
            ['Leader', 'Brawn', 'Wits or Courage'],
            ['Magic-user', 'Wits', 'Any other'],
          ],
        },
        ruling(
          'Skirmishers roll d10, leaders d8 and magic-users d6; a creature with no class has a d8 and no modifiers. Each die is worth at least 1. One that was never rolled, as in the bestiary, counts as half its sides + 1. You can add classes among the options.',
        ),
        rule(
          'Wounds are the harm that a body can really take: the Health and Hardiness scores, added up. A minion has only these, with no hit points before them.',
        ),
        ruling('Whoever runs out of Wounds is down, on Death’s Doormat. Only a coup de grâce or the GM’s word kills.'),
        ruling(
          'Ten minutes’ rest restores all hit points or hit dice to anyone with Wounds left. So does each dawn, which also mends as many Wounds as the character’s level.',
        ),
        option('Hit points are rolled once; or anew for each encounter; or as separate dice for each encounter.'),
        option(
          'Separate dice are never added up. The defender picks one to meet each hit: a greater blow knocks it out, and a lesser one glances off. With no dice left, a character is on Death’s Doormat.',
        ),
        ruling(
          'A separate die includes its modifiers. A tie does nothing, and no damage carries on from a die. Whatever skips hit points skips the dice, and goes to Wounds.',
        ),
        ruling(
          'If this option changes in mid-fight, nobody rolls again: the lasting dice stand in until the next encounter. Someone who is down rolls nothing for a new one.',
        ),
        option('The first level’s hit die counts as its top face (off).'),
        ruling(
          'That option works with or without the sabre rule, and in each encounter’s roll too. The die still adds its modifiers.',
        ),
      ],
    },
    {
      title: 'The round',
      passages: [
        rule('Each round opens with the shots of those who hold ranged weapons.'),
        option('Thrown weapons and elemental blasts share that head start (off).'),
        ruling(
          'What counts is the weapon in hand as the round begins. Its wielder may wait instead, and then take any action in initiative order.',
        ),
        ruling(
          'Initiative is d20 + Agility, rolled once for a fight. Ties go to the better Agility. A turn is one action and a move, and a round is six seconds.',
        ),
        ruling(
          'In a surprise round those who were caught do not act. They are flat-footed, and every attack on them is a surprise attack. The GM may declare a surprise attack at other times.',
        ),
      ],
    },
    {
      title: 'An attack',
      passages: [
        rule('A blow must pass three lines: Defence, then hit points, then armour. Wounds take what is left.'),
        rule(
          'Defence has two forms: Guard, which parries and blocks, and Dodge. Agility’s bonus to Dodge is halved in medium armour, and lost in heavy.',
        ),
        ruling(
          'Guard is Brawn plus a shield, and Dodge is Agility; armour does not lessen an Agility penalty. Defence is 10 + BCB + whichever is higher. The attacker needs that much on d20 + BCB + Brawn (Agility at range) + the weapon’s bonus. A 20 on the die cannot miss and is a critical, though its damage is no greater.',
        ),
        option('The dice are a d20, or 3d6.'),
        ruling('3d6 replaces the d20 in every roll, and makes a critical on 16 or more.'),
        ruling('Flanking gives +2 to hit, and so does a flat-footed target.'),
        rule(
          'Damage comes off hit points first, and only what they cannot cover goes further. A defender who trusts the armour keeps their hit points, and lets the whole blow through to it.',
        ),
        ruling(
          'Damage is the weapon’s dice + BCB + Brawn (Agility at range), and at least 1. The weapons’ and shields’ figures are ours; bare hands do d4.',
        ),
        ruling('The defender chooses before damage is rolled, and only if their armour counts against the blow.'),
      ],
    },
    {
      title: 'Armour',
      passages: [
        rule(
          'Armour’s dice come out only when Wounds are at stake. Three kinds stop their maximum, with no roll, against one sort of blow: piercing for mail, bludgeoning for scale and slashing for lamellar.',
        ),
        {
          kind: 'table',
          head: ['Armour', 'Dice', 'Agility’s bonus to Dodge', 'Speed'],
          rows: [
            ['None', 'None', 'Full', '7'],
            ['Light', '1d6', 'Full', '6'],
            ['Medium', '2d6', 'Half', '5'],
            ['Heavy', '3d6', 'None', '4'],
          ],
        },
        rule('Each category has one penalty to checks. No armour hinders spells.'),
        ruling(
          'The penalties are 0, −2 and −4, on Brawn and Agility checks. Leather is light, mail and scale are medium, and lamellar and plate are heavy.',
        ),
        option(
          'Armour also takes a flat 1, 2 or 3 from damage to hit points. Or it is one die, from d4 for leather to d12 for plate, rolled against every hit.',
        ),
        ruling(
          'The one die is d4, d8 or d12 by category. As it already stands before hit points, the defender is asked about trusting it only with separate dice; a sheet can still say Always. The flat reduction does nothing for a blow that meets no hit points.',
        ),
        option('Magic weapons ignore mundane armour (off).'),
        option('High Brawn waives medium armour’s penalty to speed (off).'),
        ruling('High Brawn is 15 or more.'),
      ],
    },
    {
      title: 'Past hit points',
      passages: [
        rule(
          'Hit points are no help against poison, a mortal wound, a coup de grâce, or a surprise attack that is a critical.',
        ),
        ruling(
          'A mortal wound is one that the GM declares. Poison skips armour too. A poisoned weapon that hits calls for a Fortitude save against 10 + the attacker’s BCB + Health.',
        ),
        ruling(
          'A coup de grâce needs a target who is helpless or down, and hits without a roll. It kills if it gets past the armour and leaves no Wounds.',
        ),
        option('A critical gets past hit points only by surprise; or always; or as the sabre rule says.'),
        option(
          'The author meant the sabre rule for Star Wars Saga. Under it, Wounds are the Health score + heroic level, which minions lack. A sabre’s damage gains nothing from Brawn, and its critical is split evenly between Wounds and hit points. Against anyone without hit points, its dice count as their maximum.',
        ),
        ruling(
          'Under the sabre rule no other critical skips hit points, even by surprise, and armour still meets the half that goes to Wounds. Without the rule, a sabre is an ordinary weapon.',
        ),
      ],
    },
    {
      title: 'Saves and checks',
      passages: [
        rule('There are three saves: Fortitude, Reflex and Will.'),
        ruling(
          'A save is d20 + BCB + Health, Agility or Courage, against a difficulty. One that a creature forces has a difficulty of 10 + its BCB + the modifier that it uses.',
        ),
        option('The defender rolls saves; or they are static, and the attacker rolls against 10 + the save’s bonus.'),
        ruling(
          'Against a static save, a hazard adds its difficulty − 10. A static save thus holds as often as a rolled one at −2.',
        ),
        ruling(
          'A check is d20 + an attribute’s modifier, against a difficulty. Whoever fails a Will save against fear is afraid: −2 on attacks and checks until a fight ends or they are calmed.',
        ),
      ],
    },
    {
      title: 'Spaces and rulings',
      passages: [
        rule(
          'Speed is 6 spaces, changed by armour. The GM sets the size of a space, scene by scene: inches in a packed tavern, a horse’s stride in a joust. Rough going makes spaces shorter, and needs no table of penalties.',
        ),
        rule('Be consistent. Note each such ruling, and apply it the same way next time.'),
      ],
    },
    {
      title: 'Spells',
      passages: [
        rule(
          'A lesser spell is narrow or whimsical; a formidable one is the stuff of frightening tales. Each bears a magician’s name, and old words that hint at what it does.',
        ),
        ruling(
          'Casting takes a turn, and whatever mana the GM asks. A victim saves against 10 + the caster’s BCB + Wits.',
        ),
        rule(
          'Liam’s Soporific Problem Solver (lesser) leaves a mortal awake, but unsure what has just happened. They recover sooner if anyone stays near.',
        ),
        ruling('A Will save resists it. The victim is flat-footed for ten minutes, or for one in company.'),
        rule('Egon’s Disastrous Enervation (lesser) takes away a victim’s strength when they need it most.'),
        ruling(
          'A Fortitude save resists it. Within the hour, one melee blow or feat of Brawn fails outright. The GM picks which.',
        ),
        rule('Miere’s Assuaging Effulgence (lesser) begins to glow as the fear around it peaks, and soothes it.'),
        ruling('It ends the fear of everyone on the caster’s side, and for an hour they save against fear at +2.'),
        ruling(
          'The author gives no rules for channelling the elements, so a blast is a ranged attack. The ready-made one counts as a magic weapon. The three tables of spell names are ours.',
        ),
      ],
    },
    { title: 'Between fights', passages: UPKEEP_PASSAGES },
  ],
};
