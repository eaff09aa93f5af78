format: 1
id: classic-d20
name: Classic d20
summary: 'Old-school fantasy: six abilities, hit dice, a d20 against armour class, and monsters that run away.'
credit: The common practice of old-school fantasy games, which has no one author.

constants:
  unarmoured_ac: 10
  base_save: 15
  best_save: 5
  unarmed_damage: d2
  monster_damage: d6 # for a monster with no attacks listed
  rest_healing: d3
  xp_per_gold: 1
  highest_level: 10

options:
  ac_style:
    label: Armour class
    choices: { ascending: Ascending (10 unarmoured), descending: Descending (9 unarmoured) }
    default: ascending
  initiative:
    choices: { side: Each side rolls, fighter: Each fighter rolls }
    default: side

fields:
  levelled: { label: Has a class and levels, kind: flag, group: Creature, shown: editing }
  morale: { default: 7, min: 2, max: 12, group: Creature, hint: It flees on 2d6 above this. At 12 it never does. }
  weaponproof: { label: Harmed only by magic, kind: flag, group: Creature, imports: harmed only by magic }

  class:
    { choices: { fighter: Fighter, cleric: Cleric, thief: Thief }, default: fighter, group: Character, shown: editing }
  level: { default: 1, min: 1, max: 36, group: Character, shown: editing }
  gold: { default: 0, min: 0, roll: 3d6 * 10, shown: never } # on its way to the purse

  str: { label: Strength, roll: 3d6, default: 10, min: 3, max: 18, group: Abilities }
  dex: { label: Dexterity, roll: 3d6, default: 10, min: 3, max: 18, group: Abilities }
  con: { label: Constitution, roll: 3d6, default: 10, min: 3, max: 18, group: Abilities }
  int: { label: Intelligence, roll: 3d6, default: 10, min: 3, max: 18, group: Abilities }
  wis: { label: Wisdom, roll: 3d6, default: 10, min: 3, max: 18, group: Abilities }
  cha: { label: Charisma, roll: 3d6, default: 10, min: 3, max: 18, group: Abilities }

  hit_dice: { default: 1, min: 0, max: 100, group: Monster, shown: editing, hint: '0 is half a die: a d4.' }
  hit_dice_bonus: { label: Added to hit dice, default: 0, group: Monster, shown: editing }
  stated_ac: { label: AC (ascending), imports: AC, default: 10, group: Monster, shown: editing }
  stated_save:
    {
      label: Stated save,
      imports: save,
      default: 0,
      min: 0,
      max: 20,
      group: Monster,
      shown: editing,
      hint: '0 goes by its hit dice.',
    }
  states_attack:
    { label: Use the stated attack bonus, imports: has attack bonus, kind: flag, group: Monster, shown: editing }
  stated_attack: { label: Stated attack bonus, imports: attack bonus, default: 0, group: Monster, shown: editing }
  attacks:
    noun: attack
    group: Monster
    columns:
      name: { kind: text, default: Blow }
      count: { label: Times, default: 1, min: 1, max: 20 }
      damage: { kind: dice, default: d6 }
      instead: { label: Used alone, kind: flag, hint: 'It takes the place of the others, as a bow does.' }

  full_hp:
    {
      label: Full hit points,
      default: 0,
      min: 0,
      shown: editing,
      hint: 'At 0, a monster rolls them as it joins a fight.',
    }
  speed: { kind: text, default: 40 ft }
  spells:
    kind: picks
    group: Magic
    imports: []
    default: [cure_light_wounds, protection, smite, light, bless, hold_person, striking, cure_serious_wounds]
  # What a fighter remembers of this fight. It holds only on the side where it was learnt.
  morale_side: { kind: text, shown: never }
  morale_tests: { default: 0, shown: never } # how many of its two tests the side has had
  morale_losses: { default: 0, shown: never } # the most that it has had down

groups:
  Creature: not @pc
  Character: not @monster
  Abilities: not @monster
  Monster: '@monster'
  Magic: '@slots_1.max > 0'

values:
  monster: { formula: not @pc and not @levelled, shown: false }
  dice_count: { label: level, formula: if @monster then @hit_dice else @level, shown: false }
  hit_dice_text:
    formula: >-
      "" + (if @hit_dice = 0 then "½" else @hit_dice) +
      (if @hit_dice_bonus > 0 then "+" + @hit_dice_bonus else if @hit_dice_bonus < 0 then "−" + abs(@hit_dice_bonus) else "")
    shown: false
  hit_die: { formula: class_die(@class), shown: false }
  caster_level: { formula: if not @monster and @class.cleric then @level, shown: false }
  usual_hp: # stands in until the hit dice are rolled
    formula: max(1, if not @monster then @level * (@hit_die + 1) / 2 else max(2, @hit_dice * 9 / 2) + @hit_dice_bonus)
    shown: false
  ac:
    label: AC
    formula: if @monster then @stated_ac else @unarmoured_ac [unarmoured] + modifier(@dex) [Dexterity]
    shown: '@ac_style.ascending'
    glance: true
  descending_ac: { label: AC, formula: 19 - @ac, shown: '@ac_style.descending', glance: true }
  aim: { formula: if @class.fighter then @level else @level / 2, shown: false }
  attack_bonus:
    label: Attack bonus
    formula: if not @monster then @aim else if @states_attack then @stated_attack else @hit_dice
    signed: true
  save:
    formula: if @monster and @stated_save > 0 then @stated_save else max(@best_save, @base_save - @dice_count)
  str_mod: { label: STR, formula: if not @monster then modifier(@str), signed: true, shown: not @monster }
  dex_mod: { label: DEX, formula: if not @monster then modifier(@dex), signed: true, shown: not @monster }
  con_mod: { label: CON, formula: if not @monster then modifier(@con), signed: true, shown: not @monster }
  int_mod: { label: INT, formula: if not @monster then modifier(@int), signed: true, shown: not @monster }
  wis_mod: { label: WIS, formula: if not @monster then modifier(@wis), signed: true, shown: not @monster }
  cha_mod: { label: CHA, formula: if not @monster then modifier(@cha), signed: true, shown: not @monster }
  next_level:
    { label: Next level at, formula: xp_for_level(@level + 1), shown: not @monster and @level < @highest_level }

tables:
  modifier: { 3: -3, 4-5: -2, 6-8: -1, 9-12: 0, 13-15: 1, 16-17: 2, 18: 3 }
  class_die: { fighter: 8, cleric: 6, thief: 4 }
  xp_for_level: { 2: 2000, 3: 4000, 4: 8000, 5: 16000, 6: 32000, 7: 64000, 8: 128000, 9: 256000, 10: 512000 }
  # Spells a day, by the cleric's level: one table for each level of spell.
  spells_1: { 1 or less: 0, 2: 1, 3+: 2 }
  spells_2: { 3 or less: 0, 4: 1, 5+: 2 }
  spells_3: { 5 or less: 0, 6+: 1 }
  spells_4: { 5 or less: 0, 6+: 1 }

tracks:
  hp: { label: Hit points, short: HP, max: if @full_hp > 0 then @full_hp else @usual_hp }
  slots_1: { label: First-level spells, short: 1st-level spells, max: spells_1(@caster_level), refresh: day }
  slots_2: { label: Second-level spells, short: 2nd-level spells, max: spells_2(@caster_level), refresh: day }
  slots_3: { label: Third-level spells, short: 3rd-level spells, max: spells_3(@caster_level), refresh: day }
  slots_4: { label: Fourth-level spells, short: 4th-level spells, max: spells_4(@caster_level), refresh: day }
  xp: { label: Experience, short: XP, max: if @monster then 0 else none }

title: '{if @monster then "Hit dice " + @hit_dice_text else "Level " + @level + " " + @class}'

out:
  Down: '@hp <= 0'

conditions:
  fled: { text: Has run from the fight., out: true, lasts: the fight }
  held: { text: Cannot move or speak., out: true, lasts: 1 turn }
  blessed: { text: +1 to hit., changes: { attack_bonus: 1 }, lasts: 1 hour }
  protected: { text: 'Armour class and saves are 1 better.', changes: { ac: 1, save: -1 }, lasts: 2 hours }
  dazzled: { text: −4 to hit., changes: { attack_bonus: -4 }, lasts: 3 rounds }
  empowered: { text: 'Blows are magical, and deal a d6 more.', lasts: 1 turn }

items:
  weapon:
    equipped: in hand
    fields:
      damage: { kind: dice, default: d6 }
      missile: { kind: flag }
      magical: { kind: flag }
      bonus: { default: 0, hint: Added to hit and to damage. }
  armour:
    equipped: worn
    fields: { protection: { default: 2, hint: How much better it makes the armour class. } }
    changes: { ac: '@it.protection' }
  shield:
    equipped: on the arm
    fields: { protection: { default: 1 } }
    changes: { ac: '@it.protection' }
  remedy:
    fields: { heals: { kind: dice, default: d6+1 } }
  supplies: { label: Supplies }

gear:
  Dagger: { kind: weapon, damage: d4 }
  Club: { kind: weapon, damage: d4 }
  Mace: { kind: weapon, damage: d6 }
  Spear: { kind: weapon, damage: d6 }
  Sword: { kind: weapon, damage: d8 }
  Great axe: { kind: weapon, damage: d10 }
  Enchanted sword: { kind: weapon, damage: d8, magical: true, bonus: 1 }
  Sling: { kind: weapon, damage: d4, missile: true }
  Bow: { kind: weapon, damage: d6, missile: true }
  Leather: { kind: armour, protection: 2 }
  Mail: { kind: armour, protection: 4 }
  Plate: { kind: armour, protection: 6 }
  Shield: { kind: shield }
  Healing potion: { kind: remedy }
  Rope: { kind: supplies }
  Torch: { kind: supplies }
  Lamp oil: { kind: supplies }
  Lantern: { kind: supplies }
  Rations: { kind: supplies }
  Fodder: { kind: supplies }
  Lock picks: { kind: supplies }

turns:
  round: 10 seconds
  order:
    - { if: '@initiative.side', by: side, roll: d6, every: round }
    - { by: roll, roll: d6, every: round }

actions:
  attack:
    text: A d20 and the bonus must reach the armour class.
    if: not @monster
    target: foe
    tactic: attack
    inputs:
      arm: { label: Weapon, from: carried("weapon"), or: Unarmed }
    do:
      - if: '@arm = none'
        then:
          - run: blow
            with: { means: '"bare hands"', strength: '@str_mod', harm: '@unarmed_damage' }
        else:
          - equip: arm
          - run: blow
            with:
              means: '@arm.name'
              harm: '@arm.damage'
              strength: if not @arm.missile then @str_mod
              dexterity: if @arm.missile then @dex_mod
              plus: '@arm.bonus'
              magical: '@arm.magical'
  monster_attack:
    label: Attack
    text: Each of its attacks in turn, until the target is down.
    if: '@monster'
    target: foe
    tactic: attack
    inputs:
      only: { label: With, from: '@attacks', or: Its usual attacks, start: none, if: count(@attacks) > 1 }
    do:
      - if: count(@attacks) = 0
        run: blow
        with: { means: '"a blow"', harm: '@monster_damage' }
      - each: '@attacks'
        where: if @only = none then not @it.instead or count(@attacks, not @it.instead) = 0 else @it = @only
        do:
          - repeat: '@it.count'
            do:
              - if: '@target.hp > 0'
                run: blow
                with: { means: '@it.name', harm: '@it.damage', magical: '@weaponproof' }
  saving_throw:
    label: Save
    text: A d20 must reach the save number.
    when: [free, outside]
    inputs:
      magic: { label: Against magic, kind: flag, if: not @monster }
    do:
      - say: '@name rolls a save'
      - run: saves
        with: { against_magic: '@magic' }
  check:
    label: Ability check
    text: A d20 at or under the ability.
    when: [free, outside]
    if: not @monster
    modifier: false
    inputs:
      ability:
        choices: { str: Strength, dex: Dexterity, con: Constitution, int: Intelligence, wis: Wisdom, cha: Charisma }
      ease: { label: Added to the ability, default: 0 }
    do:
      - say: '@name tests @ability'
      - roll: d20
        at_most: named(@ability) + @ease [modifier]
  give_remedy:
    label: Treat
    text: Uses up a remedy, on oneself or a friend.
    when: [turn, outside]
    if: count(carried("remedy")) > 0
    target: ally
    modifier: false
    inputs:
      dose: { label: Remedy, from: carried("remedy") }
    do:
      - say: '@name treats @target.name with @dose.name'
      - heal: '@dose.heals'
      - remove: dose
  thievery:
    text: Locks, traps, pockets and shadows.
    when: [turn, outside]
    if: not @monster and @class.thief
    time: 1 turn
    do:
      - say: '@name tries some thievery'
      - roll: d20 + @level [level] + @dex_mod [Dexterity]
        at_least: 15
  reaction:
    label: Roll a reaction
    text: How strangers take to the party. A player character who speaks for it adds Charisma.
    group: Meetings
    when: [free, outside]
    do:
      - say: '{if @pc then "Strangers size up " + @name else @name + " sizes up the party"}'
      - roll: 2d6 + (if @pc then @cha_mod [Charisma])
        label: Reaction
        outcomes: { 2 or less: attacks, 3-5: hostile, 6-8: unsure, 9-11: open, 12+: friendly }
  test_morale:
    label: Test morale
    text: For the whole side, at a moment of the GM’s choosing.
    group: Meetings
    when: [free]
    if: not @pc and not @out
    do:
      - say: '@name’s side tests its morale'
      - run: hold_or_flee
  flee:
    text: Leaves the fight.
    group: Meetings
    do:
      - say: '@name runs for it'
      - give: fled

  cure_light_wounds:
    label: Cure light wounds
    text: First level. Heals d6 + 1.
    learned: spells
    if: '@slots_1.max > 0'
    when: [turn, outside]
    spend: { slots_1: 1 }
    target: ally
    do:
      - say: '@name casts Cure light wounds on @target.name'
      - heal: d6 + 1
  protection:
    text: First level. Armour class and saves are 1 better for two hours.
    learned: spells
    if: '@slots_1.max > 0'
    when: [turn, outside]
    spend: { slots_1: 1 }
    target: ally
    tactic: defend
    do:
      - say: '@name casts Protection on @target.name'
      - give: target.protected
  smite:
    text: First level. A d8 of magical damage, or half of it after a save.
    learned: spells
    if: '@slots_1.max > 0'
    spend: { slots_1: 1 }
    target: foe
    do:
      - say: '@name casts Smite on @target.name'
      - { run: saves, who: target, with: { against_magic: true }, as: saved }
      - roll: if @saved then d8 / 2 else d8
        label: Smite
        min: 1
      - hurt: '@roll'
  light:
    text: First level. Cast at the eyes, it gives −4 to hit for three rounds, unless the foe saves.
    learned: spells
    if: '@slots_1.max > 0'
    spend: { slots_1: 1 }
    target: foe
    do:
      - say: '@name casts Light at @target.name'
      - { run: saves, who: target, with: { against_magic: true }, as: saved }
      - { if: not @saved, give: target.dazzled }
  bless:
    text: Second level. The whole side has +1 to hit for an hour.
    learned: spells
    if: '@slots_2.max > 0'
    when: [turn, outside]
    spend: { slots_2: 1 }
    do:
      - say: '@name casts Bless'
      - { each: '@side', where: not @it.out, do: [give: target.blessed] }
  hold_person:
    label: Hold person
    text: Second level. Someone of human shape saves, or is held for ten minutes.
    learned: spells
    if: '@slots_2.max > 0'
    spend: { slots_2: 1 }
    target: foe
    do:
      - say: '@name casts Hold person on @target.name'
      - { run: saves, who: target, with: { against_magic: true }, as: saved }
      - { if: not @saved, give: target.held }
  striking:
    text: Third level. For ten minutes a friend’s blows are magical, and deal a d6 more.
    learned: spells
    if: '@slots_3.max > 0'
    when: [turn, outside]
    spend: { slots_3: 1 }
    target: ally
    do:
      - say: '@name casts Striking on @target.name'
      - give: target.empowered
  cure_serious_wounds:
    label: Cure serious wounds
    text: Fourth level. Heals 2d6 + 2.
    learned: spells
    if: '@slots_4.max > 0'
    when: [turn, outside]
    spend: { slots_4: 1 }
    target: ally
    do:
      - say: '@name casts Cure serious wounds on @target.name'
      - heal: 2d6 + 2

routines:
  blow:
    takes: { means: '"a blow"', harm: d6, strength: 0, dexterity: 0, plus: 0, magical: false }
    do:
      - log: '@name attacks @target.name with @means'
      - if: '@target.weaponproof and not @magical and not @empowered'
        then:
          - note: no effect, as only magic can harm it
          - stop: true
      - { if: '@ac_style.descending', note: 'descending AC @target.descending_ac' }
      - roll: d20 + @attack_bonus + @strength [Strength] + @dexterity [Dexterity] + @plus [weapon]
        label: To hit
        at_least: if @ac_style.ascending then @target.ac else @target.ac [19 − AC]
        always: '@roll.natural = 20'
        never: '@roll.natural = 1'
        words: [a hit, a miss]
        success:
          - roll: '@harm + @strength [Strength] + @plus [weapon] + (if @empowered then d6 [Striking])'
            label: Damage
            as: dealt
            min: 1
          - hurt: '@dealt'
  saves:
    takes: { against_magic: false }
    do:
      - roll: d20 + (if @against_magic then @wis_mod [Wisdom])
        label: Save
        at_least: '@save [save number]'
        words: [saved, not saved]
      - let: { result: '@roll.success' }
  hold_or_flee:
    do:
      - roll: 2d6
        label: Morale
        at_most: highest(@side, if not @it.pc and not @it.out then @it.morale) [morale]
        words: [it holds, it breaks]
        failure:
          - { each: '@side', where: not @it.pc and not @it.out, do: [give: target.fled] }
  first_hit_die:
    do:
      - { set: levelled, to: true }
      - { roll: 'd@hit_die + @con_mod [Constitution]', label: Hit points, min: 1 }
      - { set: full_hp, to: '@roll' }
  level_up:
    do:
      - say: '@name reaches level {@level + 1}'
      - { roll: 'd@hit_die + @con_mod [Constitution]', label: Hit die, min: 1 }
      - { set: full_hp, to: '@hp.max + @roll' }
      - gain: level

on:
  join:
    - { set: morale_tests, to: 0 }
    - { set: morale_losses, to: 0 }
    - if: '@monster and @full_hp = 0'
      then:
        - say: '@name rolls hit points'
        - roll: (if @hit_dice = 0 then d4 else (@hit_dice)d8) + @hit_dice_bonus [bonus]
          label: Hit dice
          min: 1
        - { set: full_hp, to: '@roll' }
  fall:
    - if: '@fighting and @hp <= 0'
      then:
        - let:
            losses: count(@side, @it.hp <= 0) + @removed
            heads: count(@side) + @removed
            tested: highest(@side, if @it.morale_side = @side_id then @it.morale_tests)
            worst: highest(@side, if @it.morale_side = @side_id then @it.morale_losses)
        - let:
            due: if 2 * @losses >= @heads then 2 else 1
            # Newcomers who bring the losses back under half bring the second test back too.
            had: if 2 * @worst < @heads then min(1, @tested) else @tested
        - { set: morale_side, to: '@side_id' }
        - { set: morale_tests, to: '@had' }
        - { set: morale_losses, to: 'max(@worst, @losses)' }
        - if: '@due > @had and count(@side, not @it.pc and not @it.out) > 0'
          then:
            - say: '{if @due = 2 then "With half down, " else "At its first loss, "}@name’s side tests its morale'
            - each: '@side'
              do:
                - { set: target.morale_side, to: '@side_id' }
                - { set: target.morale_tests, to: '@due' }
                - { set: target.morale_losses, to: 'max(@worst, @losses)' }
            - run: hold_or_flee

rests:
  night:
    label: Rest for the night
    text: Each of the party heals a little.
    time: until morning
    do:
      - { if: '@hp < @hp.max', heal: '@rest_healing' }

advancement:
  label: Gain a level
  text: Adds a hit die.
  if: not @monster and @level < @highest_level
  modifier: false
  requires:
    Level {@level + 1} needs @next_level XP.: '@xp >= @next_level'
  do:
    - run: level_up

creation:
  rolled:
    label: Rolled by the rules
    text: Six abilities on 3d6 in order, then a class, a hit die and some gear.
    do:
      - choose: Which class?
        choices:
          fighter:
            label: Fighter
            text: A d8 of hit points, and +1 to hit for every level.
            do: [{ set: class, to: '"fighter"' }, take: Sword, take: Bow, take: Mail, take: Shield]
          cleric:
            label: Cleric
            text: A d6 of hit points, and spells from level 2.
            do: [{ set: class, to: '"cleric"' }, take: Mace, take: Sling, take: Mail]
          thief:
            label: Thief
            text: A d4 of hit points, and thievery.
            do: [{ set: class, to: '"thief"' }, take: Dagger, take: Bow, take: Leather, take: Lock picks]
      - run: first_hit_die

upkeep:
  currencies:
    Gold: { short: gp, worth: 100 }
    Silver: { short: sp, worth: 10 }
    Copper: { short: cp, worth: 1 }
  takings: gold
  prices:
    Dagger: 3
    Club: 1
    Mace: 5
    Spear: 3
    Sword: 10
    Great axe: 12
    Sling: 2
    Bow: 25
    Leather: 20
    Mail: 40
    Plate: 100
    Shield: 10
    Healing potion: 50
    Rope: 1
    Torch: 2 sp
    Lamp oil: 1
    Lantern: 10
    Rations: 5 sp
    Fodder: 2 sp
    Lock picks: 25
  uses:
    Torch: { burns: 1 hour }
    Lamp oil: { burns: 4 hours }
    remedy: { action: give_remedy }
  awards:
    method: Each gold piece brought home is @xp_per_gold XP. The total is divided by shares.
    inputs:
      gold: { label: Gold brought home, default: 0, min: 0, start: '@treasure' }
      bonus: { label: Other XP, default: 0, min: 0, hint: 'For the whole party, such as for a quest.' }
    do:
      - { if: not @monster, gain: xp, amount: (@gold * @xp_per_gold + @bonus) * @share / @shares }
    ready: not @monster and @level < @highest_level and @xp >= @next_level
    says: Can reach level {@level + 1}
  morale:
    - { roll: 2d6, label: Morale, at_most: '@morale', words: [holds, breaks] }

kit:
  party:
    Maud Harrow:
      look: A ploughwoman with her grandfather’s sword, and his opinion of officers.
      sheet:
        { levelled: true, class: fighter, full_hp: 8, str: 16, dex: 10, con: 13, int: 8, wis: 11, cha: 9, gold: 20 }
      carries: [Sword, Spear, Mail, Shield, Rope, { name: Rations, count: 3 }]
    Tobin Ash:
      look: A forester who counts his arrows aloud, before and after.
      sheet:
        { levelled: true, class: fighter, full_hp: 6, str: 12, dex: 15, con: 11, int: 10, wis: 13, cha: 7, gold: 35 }
      carries: [Bow, Sword, Leather, { name: Torch, count: 4 }]
    Sister Avice:
      look: Sent out to beg for a new chapel roof, and too impatient to beg.
      sheet:
        {
          levelled: true,
          class: cleric,
          level: 2,
          full_hp: 8,
          str: 11,
          dex: 9,
          con: 12,
          int: 11,
          wis: 16,
          cha: 13,
          gold: 10,
        }
      tracks: { xp: 2000 }
      carries: [Mace, Sling, Mail, Healing potion]
    Nib:
      look: A locksmith’s apprentice, dismissed for working late in other people’s houses.
      sheet: { levelled: true, class: thief, full_hp: 4, str: 8, dex: 17, con: 10, int: 13, wis: 9, cha: 12, gold: 60 }
      carries: [Sling, Dagger, Leather, Lock picks]
  bestiary:
    Giant rat:
      look: As big as a terrier, and less easily called off.
      notes: Thrown food ends a chase.
      sheet: { hit_dice: 0, stated_ac: 12, morale: 6, attacks: [{ name: Bite, damage: d3 }] }
    Goblin:
      look: All elbows and ears, in boots that were made for someone else.
      notes: Will sell out its chief for a better offer, or any offer.
      sheet:
        {
          hit_dice_bonus: -1,
          stated_ac: 13,
          speed: 20 ft,
          attacks: [{ name: Spear }, { name: Sling, damage: d4, instead: true }],
        }
    Bandit:
      look: A sack for a mask, with the miller’s name still on it.
      notes: Asks for a toll first.
      sheet: { stated_ac: 12, morale: 8, attacks: [{ name: Hatchet }, { name: Bow, instead: true }] }
    Skeleton:
      look: It still walks the sentry’s round, and turns smartly at each corner.
      notes: Never leaves its post by more than a room.
      sheet: { stated_ac: 12, morale: 12, speed: 20 ft, attacks: [{ name: Rusty sword }] }
    Wolf:
      look: One stands in the path, so that you will not look at the bracken.
      notes: The pack goes for whoever lags.
      sheet: { hit_dice: 2, hit_dice_bonus: 2, stated_ac: 12, morale: 8, speed: 60 ft, attacks: [{ name: Bite }] }
    Cave bear:
      look: What you took for the back of the cave stands up.
      notes: Wants its cave back, and nothing more.
      sheet:
        {
          hit_dice: 5,
          stated_ac: 13,
          morale: 9,
          attacks: [{ name: Claw, count: 2, damage: d4 }, { name: Bite, damage: d8 }],
        }
    Ogre:
      look: It wears a barn door on a strap, and is proud of the latch.
      notes: Can be hired, by the sheep.
      sheet:
        {
          hit_dice: 4,
          hit_dice_bonus: 1,
          stated_ac: 14,
          morale: 10,
          speed: 30 ft,
          attacks: [{ name: Gatepost, damage: d10 }],
        }
    Gargoyle:
      look: There were six on the gutter when you last counted.
      notes: Ordinary weapons only chip themselves. It will not leave sight of its roof.
      sheet:
        hit_dice: 4
        stated_ac: 14
        morale: 11
        weaponproof: true
        speed: 30 ft, flying 50 ft
        attacks: [{ name: Talon, count: 2, damage: d3 }, { name: Horn, damage: d6 }]
  tables:
    The old king’s road:
      dice: d8
      rows:
        - { text: 'Giant rats, pouring out of an overturned grain cart', brings: { Giant rat: 2d4 } }
        - { text: 'Goblins, arguing over which way up to hold a map', brings: { Goblin: d4+2 } }
        - { text: 'Bandits, behind a tree that they have not quite felled', brings: { Bandit: d4+1 } }
        - { text: 'Skeletons, guarding a border that moved long ago', brings: { Skeleton: d4 } }
        - { text: 'Wolves, keeping pace on both sides', brings: { Wolf: d3 } }
        - { text: 'A cave bear, with its head in a beehive', brings: { Cave bear: 1 } }
        - { text: 'An ogre, taking tolls at a bridge over nothing', brings: { Ogre: 1 } }
        - { text: 'A gargoyle, on the last wall of a wayside chapel', brings: { Gargoyle: 1 } }

reference:
  Abilities:
    - Roll 3d6 each for Strength, Dexterity, Constitution, Intelligence, Wisdom and Charisma. Each score has a modifier.
    - head: [Score, '3', 4–5, 6–8, 9–12, 13–15, 16–17, '18']
      rows: [[Modifier, −3, −2, −1, '0', '+1', '+2', '+3']]
    - ruling: >-
        Strength adds to hit and to damage in melee. Dexterity adds to hit with missiles, and to armour class.
        Constitution adds to each hit die, which gives at least 1. Wisdom adds to saves against magic, and Charisma to
        reactions. Monsters have no abilities.
    - ruling: An ability check passes on a d20 at or under the score.
  Classes:
    - head: [Class, Hit die, To hit, Also]
      ruling: true
      rows:
        - [Fighter, d8, +1 a level, '']
        - [Cleric, d6, +1 every second level, Spells]
        - [Thief, d4, +1 every second level, 'Thievery: d20 + level + Dexterity must reach 15. It takes ten minutes.']
  Levels:
    - Level 2 takes 2,000 XP, and each level after it twice as much as the last. A new level brings one more hit die.
    - Every gold piece that gets home is worth 1 XP.
    - ruling: The table ends at level 10. Experience is divided by shares as a session ends, and rounded down. A follower with no class takes a share, and gains nothing by it.
  Money and light:
    - ruling: A gold piece is 10 silver, and a silver 10 copper. A new character has 3d6 × 10 gold. The prices are ours.
    - ruling: A torch burns for an hour, and a flask of lamp oil for four.
  Fights:
    - A round lasts ten seconds. As it opens each side throws a d6, and they act from the highest down.
    - option: Initiative is rolled for each side, or for each fighter.
    - >-
      To hit, a d20 with the attacker’s bonus has to equal or beat the armour class, which is 10 with no armour. A 20
      on the die always hits, and a 1 never does. A hit costs at least 1 hit point, and whoever has none left is down.
    - option: Armour class is shown ascending, or descending, which is 19 less the ascending figure. The odds are the same.
    - ruling: Bare hands deal a d2. Armour and weapons have the figures in the list of gear.
  Saves:
    - >-
      A save succeeds if a d20 equals or beats the save number. Where none is stated, that is 15 less the level or hit
      dice, and never below 5.
  Monsters:
    - >-
      Each monster throws its hit dice, which are d8s, for its hit points, and has at least 1. It adds its number of hit
      dice to hit, if it has no stated bonus.
    - ruling: Stated hit points are not rolled. Half a hit die is a d4, and counts as none for attacks and saves.
    - ruling: >-
        A monster makes all its attacks on one target, and stops when that target is down. An attack marked as used alone
        takes the place of the rest. With none listed, it strikes once for a d6.
    - ruling: A creature that only magic harms is hurt by spells, by magical weapons, and by others like itself.
  Morale and reactions:
    - >-
      A side tests morale at its first loss, and once more when half of it is down. If 2d6 come to more than its morale,
      it runs. Player characters make up their own minds.
    - ruling: >-
        A side has the best morale of those still standing, which is 7 where none is stated. One fall that is both the
        first and the half calls for one test. Hirelings who run leave the player characters behind.
    - ruling: If newcomers leave a side with fewer than half down, it tests again when half of the larger side is.
    - To learn how strangers take to the party, roll 2d6.
    - head: [2d6, '2', 3–5, 6–8, 9–11, '12']
      rows: [[Reaction, attacks, hostile, unsure, open, friendly]]
  Rest:
    - Sleeping the night through gives back a d3 of hit points.
    - ruling: A rest lasts until morning, and also mends those who are down. Whether anyone dies is for the GM to say.
  Spells:
    - A cleric can cast so many spells a day of each spell level.
    - head: [Level, First, Second, Third, Fourth]
      rows: [[2, 1, –, –, –], [3, 2, –, –, –], [4, 2, 1, –, –], [5, 2, 2, –, –], [6, 2, 2, 1, 1]]
    - ruling: >-
        Higher levels cast as level 6 does. A caster knows all the spells below, picks one at the moment of casting, and
        has the day’s allowance back each morning.
    - head: [Spell, Level, Effect]
      ruling: true
      rows:
        - [Cure light wounds, 1, Heals d6 + 1.]
        - [Protection, 1, Armour class and saves are 1 better for two hours.]
        - [Smite, 1, 'A d8 of damage, or half after a save, but at least 1.']
        - [Light, 1, A foe who fails a save has −4 to hit for three rounds.]
        - [Bless, 2, The side has +1 to hit for an hour.]
        - [Hold person, 2, Someone of human shape who fails a save is held for ten minutes.]
        - [Striking, 3, 'For ten minutes a friend’s blows are magical, and deal a d6 more.']
        - [Cure serious wounds, 4, Heals 2d6 + 2.]
