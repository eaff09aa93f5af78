format: 1
id: fifth
name: Fifth-edition basics
summary: 'What a GM tracks in a fifth-edition fight: attacks, saves, damage types, concentration and dying.'
credit: >-
  This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and
  available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative
  Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.
  The rules are shortened and reworded here.

constants:
  death_save_dc: 10
  least_concentration_dc: 10

options:
  shared_initiative:
    label: Identical monsters share an initiative roll
    default: true
  rolled_hp:
    label: Roll each monster’s hit points
    hint: From its hit dice, as it joins a fight.
    default: false
  deadly_blows:
    label: Deadly blows
    hint: A critical hit at 0 is two failures, and damage that goes a whole maximum past 0 kills.
    default: false

fields:
  ac: { label: Armour class, group: Defence, default: 10, min: 0, shown: editing }
  max_hp: { label: Hit point maximum, group: Defence, default: 4, min: 1, shown: editing }
  has_rolled_hp: { default: false, shown: never } # so that a duplicate keeps its original's
  hit_dice: { group: Defence, kind: dice, default: '', hint: 'With the bonus, as in 2d8 + 2.' }
  speed: { group: Defence, default: 30 ft. }
  str: { label: Strength, group: Abilities, default: 10, min: 1, max: 30, roll: 4d6kh3 }
  dex: { label: Dexterity, group: Abilities, default: 10, min: 1, max: 30, roll: 4d6kh3 }
  con: { label: Constitution, group: Abilities, default: 10, min: 1, max: 30, roll: 4d6kh3 }
  int: { label: Intelligence, group: Abilities, default: 10, min: 1, max: 30, roll: 4d6kh3 }
  wis: { label: Wisdom, group: Abilities, default: 10, min: 1, max: 30, roll: 4d6kh3 }
  cha: { label: Charisma, group: Abilities, default: 10, min: 1, max: 30, roll: 4d6kh3 }
  calling: { label: Class, group: Character, kind: text, shown: editing }
  level: { group: Character, default: 1, min: 1, max: 20, shown: editing }
  challenge: { group: Monster, kind: text }
  proficiency: { label: Proficiency bonus, group: Training, default: 2, min: 0 }
  attacks_per_turn: { label: Attacks a turn, group: Training, default: 1, min: 1, max: 20 }
  attacks:
    noun: attack
    columns:
      name: { default: Weapon }
      bonus: { label: To hit, default: 0 }
      damage: { kind: dice, default: 1d6 }
      type:
        default: bludgeoning
        choices: &types
          - acid
          - bludgeoning
          - cold
          - fire
          - force
          - lightning
          - necrotic
          - piercing
          - poison
          - psychic
          - radiant
          - slashing
          - thunder
      extra: { label: Plus, kind: dice, default: '' }
      extra_type:
        label: Plus type
        default: same
        choices:
          [
            same,
            acid,
            bludgeoning,
            cold,
            fire,
            force,
            lightning,
            necrotic,
            piercing,
            poison,
            psychic,
            radiant,
            slashing,
            thunder,
          ]
  effects:
    label: Area effects
    noun: effect
    columns:
      name: { default: Blast }
      save: &save
        default: dex
        choices:
          &abilities { str: Strength, dex: Dexterity, con: Constitution, int: Intelligence, wis: Wisdom, cha: Charisma }
      dc: &dc { label: DC, default: 13 }
      damage: { kind: dice, default: 3d6 }
      type: { default: fire, choices: *types }
  saves:
    label: Save bonuses
    noun: save bonus
    hint: The whole bonus, as a stat block gives it. Other saves use the ability’s modifier.
    shown: editing
    columns:
      ability: { choices: *abilities }
      bonus: { default: 2 }
  immunities: { kind: picks, choices: *types }
  resistances: { kind: picks, choices: *types }
  vulnerabilities: { kind: picks, choices: *types }
  concentration:
    { label: Concentrating on, group: In play, kind: text, harm: true, tag: 'Concentrating: @concentration' }
  successes:
    {
      label: Death saves made,
      group: Death saves,
      default: 0,
      min: 0,
      max: 3,
      boxes: true,
      harm: true,
      tag: 'Successes @successes',
    }
  failures:
    {
      label: Death saves failed,
      group: Death saves,
      default: 0,
      min: 0,
      max: 3,
      boxes: true,
      harm: true,
      tag: 'Failures @failures',
    }

groups:
  Character: '@pc'
  Monster: not @pc
  Death saves: '@pc'

values:
  armour: { label: AC, formula: '@ac', glance: true }
  temp: { label: Temp, formula: '@temp_hp', glance: true, shown: '@temp_hp > 0' }
  str_mod: { label: Str, formula: (@str - 10) / 2, signed: true }
  dex_mod: { label: Dex, formula: (@dex - 10) / 2, signed: true }
  con_mod: { label: Con, formula: (@con - 10) / 2, signed: true }
  int_mod: { label: Int, formula: (@int - 10) / 2, signed: true }
  wis_mod: { label: Wis, formula: (@wis - 10) / 2, signed: true }
  cha_mod: { label: Cha, formula: (@cha - 10) / 2, signed: true }
  str_save:
    label: Str save
    formula: if count(@saves, @it.ability.str) then sum(@saves, if @it.ability.str then @it.bonus) else @str_mod
    signed: true
    shown: count(@saves, @it.ability.str)
  dex_save:
    label: Dex save
    formula: if count(@saves, @it.ability.dex) then sum(@saves, if @it.ability.dex then @it.bonus) else @dex_mod
    signed: true
    shown: count(@saves, @it.ability.dex)
  con_save:
    label: Con save
    formula: if count(@saves, @it.ability.con) then sum(@saves, if @it.ability.con then @it.bonus) else @con_mod
    signed: true
    shown: count(@saves, @it.ability.con)
  int_save:
    label: Int save
    formula: if count(@saves, @it.ability.int) then sum(@saves, if @it.ability.int then @it.bonus) else @int_mod
    signed: true
    shown: count(@saves, @it.ability.int)
  wis_save:
    label: Wis save
    formula: if count(@saves, @it.ability.wis) then sum(@saves, if @it.ability.wis then @it.bonus) else @wis_mod
    signed: true
    shown: count(@saves, @it.ability.wis)
  cha_save:
    label: Cha save
    formula: if count(@saves, @it.ability.cha) then sum(@saves, if @it.ability.cha then @it.bonus) else @cha_mod
    signed: true
    shown: count(@saves, @it.ability.cha)
  dying: { formula: '@pc and @hp = 0 and @successes < 3 and @failures < 3', shown: false }
  dead: { formula: '@hp = 0 and @failures >= 3', shown: false }
  next_level: { label: Next level at, formula: xp_for_level(@level + 1), shown: '@pc and @level < 20' }

tables:
  xp_for_level:
    2: 300
    3: 900
    4: 2700
    5: 6500
    6: 14000
    7: 23000
    8: 34000
    9: 48000
    10: 64000
    11: 85000
    12: 100000
    13: 120000
    14: 140000
    15: 165000
    16: 195000
    17: 225000
    18: 265000
    19: 305000
    20: 355000
  xp_for_challenge:
    CR 0: 10
    CR 1/8: 25
    CR 1/4: 50
    CR 1/2: 100
    CR 1: 200
    CR 2: 450
    CR 3: 700
    CR 4: 1100
    CR 5: 1800
    CR 6: 2300
    CR 7: 2900
    CR 8: 3900
    CR 9: 5000
    CR 10: 5900
    CR 11: 7200
    CR 12: 8400
    CR 13: 10000
    CR 14: 11500
    CR 15: 13000
    CR 16: 15000
    CR 17: 18000
    CR 18: 20000
    CR 19: 22000
    CR 20: 25000
    CR 21: 33000
    CR 22: 41000
    CR 23: 50000
    CR 24: 62000
    CR 25: 75000
    CR 26: 90000
    CR 27: 105000
    CR 28: 120000
    CR 29: 135000
    CR 30: 155000
    else: 0

tracks:
  hp: { label: Hit points, short: HP, max: '@max_hp' }
  temp_hp: { label: Temporary hit points, short: Temp }
  xp: { label: Experience, short: XP, max: if @pc then none else 0 }

title: '{if @pc then "Level " + @level + " " + @calling else if @challenge then "Challenge " + @challenge else ""}'

out:
  Dead: '@dead'
  Dying: '@dying'
  Stable: '@pc and @hp = 0'
  Down: '@hp = 0'

# Reminders only: the GM ticks advantage, or ends the turn of someone who cannot act.
conditions:
  blinded: Fails whatever needs sight. Attacks at disadvantage, and is attacked with advantage.
  charmed: Will not harm the charmer, who has advantage when talking them round.
  deafened: Fails whatever needs hearing.
  exhaustion: 'Six steps that pile up: worse checks, half speed, worse attacks and saves, half hit points, no speed, death.'
  frightened: Goes no nearer the terror. While it is in view, attacks and checks are at disadvantage.
  grappled: Held on the spot, until the holder is disabled or the two are parted.
  incapacitated: No actions and no reactions.
  invisible: Unseen, though still heard. Attacks with advantage, and is attacked at disadvantage.
  paralyzed: Frozen and mute. Fails Str and Dex saves; attackers have advantage, and hits within 5 ft. are critical.
  petrified: A statue. Fails Str and Dex saves, is attacked with advantage, resists all damage and ignores poison.
  poisoned: Attacks and checks are at disadvantage.
  prone: Crawls, and attacks at disadvantage. Attackers have advantage within 5 ft., and disadvantage from farther.
  restrained: Cannot move. Attacks and Dex saves are at disadvantage, and attackers have advantage.
  stunned: Cannot act or move. Fails Str and Dex saves, and is attacked with advantage.
  unconscious: Senseless on the ground. Fails Str and Dex saves; attackers have advantage, and hits within 5 ft. are critical.

items:
  potion:
    fields:
      heals: { kind: dice, default: 2d4 + 2 }
      weight: &weight { default: 1, min: 0, hint: In pounds. }
  gear:
    label: Gear
    fields:
      weight: *weight

gear:
  Potion of healing: { kind: potion, heals: 2d4 + 2 }
  Potion of greater healing: { kind: potion, heals: 4d4 + 4 }
  Crowbar: { kind: gear, weight: 5 }
  Holy symbol: { kind: gear }
  Fodder: { kind: gear, weight: 10 }
  Lamp oil: { kind: gear }
  Lantern: { kind: gear, weight: 2 }
  Rations: { kind: gear, weight: 2 }
  Rope: { kind: gear, weight: 10 }
  Spellbook: { kind: gear, weight: 3 }
  Thieves’ tools: { kind: gear }
  Torch: { kind: gear }

turns:
  round: 6 seconds
  order: { by: roll, roll: 'd20 + @dex_mod', every: fight, value: '@dex', shared: '@shared_initiative' }

actions:
  attack:
    text: A d20 and the attack’s bonus must reach the target’s AC.
    target: foe
    target_if: &alive not @target.out or (@target.pc and not @target.dead)
    per_turn: '@attacks_per_turn'
    tactic: attack
    inputs: &attack_inputs
      weapon: { label: With, from: '@attacks', or: Unarmed strike }
      advantage: &flag { kind: flag }
      disadvantage: *flag
    do: &attack_steps
      - let:
          using: if @weapon then @weapon.name else "an unarmed strike"
          harm: if @weapon then @weapon.damage else 1 + @str_mod
          second_type: if @weapon.extra_type.same then @weapon.type else @weapon.extra_type
          d: &d20 if @advantage = @disadvantage then d20 else if @advantage then 2d20kh1 else 2d20kl1
      - say: '@name attacks @target.name with @using'
      - roll: '@d + (if @weapon then @weapon.bonus [attack bonus] else @str_mod + @proficiency)'
        label: To hit
        as: swing
        at_least: '@target.ac [AC]'
        always: '@swing.natural = 20'
        never: '@swing.natural = 1'
        words: [a hit, a miss]
        success:
          - let: { critical: '@swing.natural = 20', more: 0 }
          - { if: '@critical', note: 'a critical hit, so the damage dice are rolled twice' }
          - roll: if @critical then @harm + dice(@harm) else @harm
            label: '@weapon.type damage'
            as: damage
            min: 0
          - if: '@weapon.extra'
            roll: if @critical then @weapon.extra + dice(@weapon.extra) else @weapon.extra
            label: 'extra @second_type damage'
            as: more
            min: 0
          - hurt: '@damage'
            with: { type: '@weapon.type', extra: '@more', extra_type: '@second_type', critical: '@critical' }

  use_effect:
    label: Use an effect
    text: One of the sheet’s area effects. Each target saves for half.
    if: count(@effects)
    target: anyone
    target_if: *alive
    several: true
    modifier: false
    tactic: attack
    inputs:
      effect: { from: '@effects' }
    do:
      - say: '@name uses @effect.name'
      - run: area
        with: { save: '@effect.save', dc: '@effect.dc', damage: '@effect.damage', type: '@effect.type' }

  heal:
    text: A spell or a kindness. It brings round the dying.
    when: [turn, outside]
    target: ally
    target_if: not @target.dead
    modifier: false
    inputs:
      healing: { kind: dice, default: 1d8 }
    do:
      - say: '@name heals @target.name'
      - { roll: '@healing', label: Healing, min: 0 }
      - heal: '@roll'

  save:
    text: A d20 and the save bonus must reach the DC. It takes no turn.
    when: [free, outside]
    inputs:
      ability: *save
      dc: *dc
      advantage: *flag
      disadvantage: *flag
    do:
      - say: '@name makes a @ability save'
      - run: saving_throw
        with: { ability: '@ability', dc: '@dc', advantage: '@advantage', disadvantage: '@disadvantage' }

  check:
    text: A d20 and the ability’s modifier must reach the DC. It takes no turn.
    when: [free, outside]
    inputs:
      ability: { choices: *abilities }
      dc: *dc
      proficient: *flag
      advantage: *flag
      disadvantage: *flag
    do:
      - say: '@name makes a @ability check'
      - let: { d: *d20 }
      - roll: '@d + named(@ability + "_mod") + (if @proficient then @proficiency)'
        at_least: '@dc'

  death_save:
    text: In a fight it is rolled as each of their turns comes. Roll it here once the turns have stopped.
    when: [free, outside]
    if: '@dying'
    do:
      - run: death_save

  damage:
    label: Deal damage
    text: Damage that needs no attack roll, such as a fall or a rider on a hit.
    group: At any moment
    when: [free, outside]
    target: anyone
    target_if: *alive
    modifier: false
    tactic: other
    inputs:
      damage: { kind: dice, default: 1d6 }
      type: { default: bludgeoning, choices: *types }
    do:
      - say: '@target.name takes damage'
      - { roll: '@damage', label: '@type damage', min: 0 }
      - { hurt: '@roll', with: { type: '@type' } }

  area:
    label: Area effect
    text: A spell, breath or trap that is on no sheet. The damage is rolled once, and each target saves for half.
    group: At any moment
    when: [free, outside]
    target: anyone
    target_if: *alive
    several: true
    modifier: false
    tactic: other
    inputs:
      damage: { kind: dice, default: 3d6 }
      type: { default: fire, choices: *types }
      save: *save
      dc: *dc
    do:
      - say: '@name sets off an area effect'
      - run: area
        with: { save: '@save', dc: '@dc', damage: '@damage', type: '@type' }

  extra_attack:
    text: An attack as a reaction or a bonus action. It takes no turn.
    group: At any moment
    when: [free]
    if: not @out
    target: foe
    target_if: *alive
    tactic: other
    inputs: *attack_inputs
    do: *attack_steps

  grant_temp_hp:
    label: Grant temporary hit points
    text: They never add up. The higher figure stays.
    group: At any moment
    when: [free, outside]
    target: anyone
    target_if: *alive
    modifier: false
    inputs:
      points: { kind: dice, default: '5' }
    do:
      - say: '@target.name is granted temporary hit points'
      - roll: '@points'
      - if: '@roll > @target.temp_hp'
        then: [{ set: target.temp_hp, to: '@roll' }]
        else: [{ note: 'keeps the @target.temp_hp already held' }]

  concentrate:
    text: Damage will call for a Constitution save. Any earlier spell ends.
    group: At any moment
    when: [free, outside]
    if: not @out
    inputs:
      spell: { default: a spell }
    do:
      - say: '@name begins to concentrate'
      - { set: concentration, to: 'if @spell then @spell else "a spell"' }

  stop_concentrating:
    group: At any moment
    when: [free, outside]
    if: '@concentration'
    do:
      - say: '@name stops concentrating'
      - { set: concentration, to: '""' }

  stabilise:
    text: First aid for the dying, on a Wisdom check at DC 10.
    group: Aid
    when: [turn, outside]
    target: ally
    target_if: '@target.dying'
    inputs:
      proficient: { label: Proficient in Medicine, kind: flag }
    do:
      - say: '@name gives first aid to @target.name'
      - roll: d20 + @wis_mod + (if @proficient then @proficiency)
        at_least: 10 [DC]
        success:
          - { run: stabilise, who: target }

  give_potion:
    label: Give a potion
    text: Drink it, or pour it down a friend’s throat.
    group: Aid
    when: [turn, outside]
    if: count(carried("potion"))
    target: ally
    target_if: not @target.dead
    modifier: false
    inputs:
      flask: { label: Potion, from: carried("potion") }
    do:
      - say: '@target.name drinks the @flask.name'
      - { roll: '@flask.heals', label: Healing, min: 0 }
      - heal: '@roll'
      - remove: flask

routines:
  saving_throw:
    takes: { ability: '"con"', dc: 10, advantage: false, disadvantage: false }
    do:
      - let: { d: *d20 }
      - roll: '@d + named(@ability + "_save")'
        label: Save
        at_least: '@dc [DC]'
        words: [saved, failed]
      - let: { result: '@roll.success' }

  area:
    takes: { save: '"dex"', dc: 10, damage: 0, type: '""' }
    do:
      - { roll: '@damage', label: '@type damage', as: full, min: 0 }
      - each: targets
        do:
          - log: '@target.name is caught in it'
          - { run: saving_throw, who: target, with: { ability: '@save', dc: '@dc' }, as: saved }
          - { if: '@saved', note: 'half of @full is {@full / 2}' }
          - { hurt: if @saved then @full / 2 else @full, with: { type: '@type' } }

  # What is left of some damage, once its type has been reckoned with.
  by_type:
    takes: { amount: 0, type: '""' }
    do:
      - let: { result: '@amount' }
      - if: has(@immunities, @type)
        then:
          - let: { result: 0 }
          - note: 'immune to @type'
          - stop: true
      - if: has(@resistances, @type)
        then:
          - let: { result: '@result / 2' }
          - note: 'resists @type, halved to @result'
      - if: has(@vulnerabilities, @type)
        then:
          - let: { result: '@result * 2' }
          - note: 'vulnerable to @type, doubled to @result'

  # A blow of two types is still one blow: one concentration save, or one failure.
  hurt:
    takes: { amount: 0, type: '""', extra: 0, extra_type: '""', critical: false }
    do:
      # Damage of one type is halved as one sum, so that it is rounded once.
      - let: { alike: if @extra_type = @type then @extra, second: 0 }
      - { if: '@alike > 0', note: '@amount + @alike = {@amount + @alike} in all' }
      - { run: by_type, with: { amount: '@amount + @alike', type: '@type' }, as: first }
      - { if: '@extra > @alike', run: by_type, with: { amount: '@extra', type: '@extra_type' }, as: second }
      - let: { taken: '@first + @second' }
      - { if: '@taken <= 0 or @dead', stop: true }
      - { if: '@second > 0', note: '@first + @second = @taken in all' }
      - let: { through: 'max(0, @taken - @temp_hp)', had: '@hp' }
      - { lose: temp_hp, amount: '@taken' }
      - { lose: hp, amount: '@through' }
      - if: '@pc and @deadly_blows and @through - @had >= @hp.max'
        then:
          - { run: fail, with: { times: 3 } }
        else:
          - if: '@pc and @had = 0'
            then:
              - { if: '@successes >= 3', set: successes, to: 0 }
              - { run: fail, with: { times: if @critical and @deadly_blows then 2 else 1 } }
      - if: '@concentration and @hp > 0'
        then:
          - log: '@name tries to keep concentrating on @concentration'
          - note: 'the DC is half of @taken damage, and at least @least_concentration_dc'
          - { run: saving_throw, with: { dc: 'max(@least_concentration_dc, @taken / 2)' }, as: kept }
          - { if: not @kept, set: concentration, to: '""' }
        else:
          - let: { result: '@taken' }

  heal:
    do:
      - if: '@dead'
        then: [{ note: '@name is past healing' }, { stop: true }]
      - { gain: hp, amount: '@amount' }
      - run: come_round

  death_save:
    do:
      - say: '@name makes a death save'
      - roll: d20
        label: Death save
        at_least: '@death_save_dc [DC]'
        always: '@roll.natural = 20'
        never: '@roll.natural = 1'
        success:
          - if: '@roll.natural = 20'
            then: [{ heal: 1, who: self }]
            else:
              - gain: successes
              - { if: '@successes >= 3', run: stabilise }
        failure:
          - { run: fail, with: { times: if @roll.natural = 1 then 2 else 1 } }

  fail:
    takes: { times: 1 }
    do:
      - { gain: failures, amount: '@times' }
      - { if: '@dead', note: '@name dies' }

  stabilise:
    do:
      - { set: successes, to: 3 }
      - { set: failures, to: 0 }
      - note: '@name is stable'

  come_round:
    do:
      - if: '@hp > 0'
        then:
          - { set: successes, to: 0 }
          - { set: failures, to: 0 }

on:
  join:
    - if: '@rolled_hp and @extra and @hit_dice and not @has_rolled_hp'
      then:
        - say: '@name rolls hit points'
        - { roll: '@hit_dice', label: Hit dice, min: 1 }
        - { set: max_hp, to: '@roll' }
        - { set: has_rolled_hp, to: true }
  turn_start:
    - { if: '@dying', run: death_save }
  fall:
    - if: '@concentration'
      then:
        - say: '@name stops concentrating'
        - { set: concentration, to: '""' }
  edit:
    - run: come_round

rests:
  long_rest:
    text: Eight hours. All hit points return, and temporary ones lapse.
    time: 8 hours
    do:
      - if: not @dead and not @dying
        then:
          - { heal: '@hp.max', who: self }
          - { set: temp_hp, to: 0 }

advancement:
  label: Gain a level
  text: Raises the level, the hit points and the proficiency bonus. The rest is for the player to write in.
  if: '@pc and @level < 20'
  requires:
    Level {@level + 1} needs @next_level XP.: '@xp >= @next_level'
  inputs:
    more:
      { label: Hit points gained, default: 5, min: 1, start: 'max(1, 5 + @con_mod)', hint: A d8 class gains 5 + Con. }
  do:
    - say: '@name reaches level {@level + 1}'
    - gain: level
    - { gain: max_hp, amount: '@more' }
    - { set: proficiency, to: 'max(@proficiency, 2 + (@level - 1) / 4)' }

creation:
  rolled:
    label: Rolled scores
    text: The best three of 4d6 for each ability, a d8 of hit points and a club.
    do:
      - { set: max_hp, to: 'max(1, 8 + @con_mod)' }
      - { set: ac, to: 10 + @dex_mod }
      - add: attacks
        with: { name: '"Club"', bonus: '@str_mod + @proficiency', damage: 1d4 + @str_mod }
  written:
    label: Written in
    text: From a character sheet or a stat block. The rest is filled in on the sheet.
    rolls: false
    inputs:
      armour_class: { default: 10, min: 0 }
      hit_points: { default: 10, min: 1 }
      dexterity: { default: 10, min: 1, max: 30 }
    do:
      - { set: ac, to: '@armour_class' }
      - { set: max_hp, to: '@hit_points' }
      - { set: dex, to: '@dexterity' }

upkeep:
  currencies:
    Gold: { short: gp, worth: 100 }
    Platinum: { short: pp, worth: 1000 }
    Electrum: { short: ep, worth: 50 }
    Silver: { short: sp, worth: 10 }
    Copper: { short: cp, worth: 1 }
  prices:
    Potion of healing: 50
    Crowbar: 2
    Holy symbol: 5
    Fodder: 5 cp
    Lamp oil: 1 sp
    Lantern: 5
    Rations: 5 sp
    Rope: 1
    Spellbook: 50
    Thieves’ tools: 25
    Torch: 1 cp
  uses:
    Torch: { burns: 1 hour }
    Lamp oil: { burns: 6 hours }
    potion: { action: give_potion }
  load:
    carried: sum(@items, @it.weight * @it.count)
    limit: if @pc then @str * 15
    unit: lb
    effect: Speed drops to 5 feet.
  awards:
    method: Each defeated monster is worth XP by its challenge rating. The total is divided by shares.
    inputs:
      foes: { label: XP for foes, default: 0, min: 0, start: 'sum(@defeated, xp_for_challenge("CR " + @it.challenge))' }
      bonus: { label: Other XP, default: 0, min: 0, hint: 'For the whole party, such as for a quest.' }
    do:
      - { if: '@pc', gain: xp, amount: (@foes + @bonus) * @share / @shares }
    ready: '@pc and @level < 20 and @xp >= @next_level'
    says: Can reach level {@level + 1}
  morale:
    - roll: d20 + @wis_save + (@morale - 7) [morale]
      label: Wisdom save
      at_least: 10
      words: [holds, breaks]

kit:
  party:
    Brenna Holt:
      look: A ferry guard who counts heads at every door.
      sheet:
        calling: fighter
        level: 2
        ac: 18
        max_hp: 20
        hit_dice: 2d10 + 4
        str: 16
        dex: 12
        con: 14
        int: 10
        wis: 13
        cha: 8
        saves: [{ ability: str, bonus: 5 }, { ability: con, bonus: 4 }]
        attacks:
          - { name: Longsword, bonus: 5, damage: 1d8 + 3, type: slashing }
          - { name: Javelin, bonus: 5, damage: 1d6 + 3, type: piercing }
      tracks: { xp: 300 }
      carries: [Potion of healing, Rope, Crowbar]
    Tam Underbough:
      look: A halfling locksmith, between shops.
      notes: Sneak attack adds 1d6, once a turn.
      sheet:
        calling: rogue
        level: 2
        ac: 14
        max_hp: 15
        hit_dice: 2d8 + 2
        speed: 25 ft.
        str: 8
        dex: 17
        con: 12
        int: 13
        wis: 10
        cha: 14
        saves: [{ ability: dex, bonus: 5 }, { ability: int, bonus: 3 }]
        attacks:
          - { name: Shortsword, bonus: 5, damage: 1d6 + 3, type: piercing }
          - { name: Shortsword (sneak), bonus: 5, damage: 2d6 + 3, type: piercing }
          - { name: Shortbow, bonus: 5, damage: 1d6 + 3, type: piercing }
      tracks: { xp: 300 }
      carries: [Thieves’ tools, Lantern]
    Mother Dagna:
      look: A dwarf who blesses things by knocking on them twice.
      notes: Three spells a day. Her healing is 1d8 + 3.
      sheet:
        calling: cleric
        level: 2
        ac: 16
        max_hp: 19
        hit_dice: 2d8 + 6
        speed: 25 ft.
        str: 14
        dex: 10
        con: 16
        int: 8
        wis: 16
        cha: 12
        resistances: [poison]
        saves: [{ ability: wis, bonus: 5 }, { ability: cha, bonus: 3 }]
        attacks:
          - { name: Mace, bonus: 4, damage: 1d6 + 2, type: bludgeoning }
          - { name: Guiding bolt, bonus: 5, damage: 4d6, type: radiant }
      tracks: { xp: 300 }
      carries: [Holy symbol, Potion of healing]
    Ilvane Sarn:
      look: An elf with singed cuffs and a very long reading list.
      notes: Three spells a day.
      sheet:
        calling: wizard
        level: 2
        ac: 12
        max_hp: 12
        hit_dice: 2d6 + 2
        str: 8
        dex: 15
        con: 13
        int: 16
        wis: 12
        cha: 10
        saves: [{ ability: int, bonus: 5 }, { ability: wis, bonus: 3 }]
        attacks:
          - { name: Fire bolt, bonus: 5, damage: 1d10, type: fire }
          - { name: Dagger, bonus: 4, damage: 1d4 + 2, type: piercing }
        effects:
          - { name: Burning hands, save: dex, dc: 13, damage: 3d6, type: fire }
      tracks: { xp: 300 }
      carries: [Spellbook, Rations]
  bestiary:
    Bandit:
      look: A sack with eyeholes, above a rather good pair of boots.
      notes: Gives up once a friend has fallen.
      sheet:
        challenge: 1/8
        ac: 12
        max_hp: 11
        hit_dice: 2d8 + 2
        str: 11
        dex: 12
        con: 12
        int: 10
        wis: 10
        cha: 10
        attacks:
          - { name: Scimitar, bonus: 3, damage: 1d6 + 1, type: slashing }
          - { name: Light crossbow, bonus: 3, damage: 1d8 + 1, type: piercing }
    Goblin:
      look: All elbows and ears, behind a shield that was a barrel lid.
      notes: Slips away or hides as a bonus action.
      sheet:
        challenge: 1/4
        ac: 15
        max_hp: 7
        hit_dice: 2d6
        str: 8
        dex: 14
        con: 10
        int: 10
        wis: 8
        cha: 8
        attacks:
          - { name: Scimitar, bonus: 4, damage: 1d6 + 2, type: slashing }
          - { name: Shortbow, bonus: 4, damage: 1d6 + 2, type: piercing }
    Wolf:
      look: Grey, thin, and looking at whoever walks last.
      notes: Has advantage beside a packmate. Its bite knocks prone, on a failed Strength save at DC 11.
      sheet:
        challenge: 1/4
        ac: 13
        max_hp: 11
        hit_dice: 2d8 + 2
        speed: 40 ft.
        str: 12
        dex: 15
        con: 12
        int: 3
        wis: 12
        cha: 6
        attacks:
          - { name: Bite, bonus: 4, damage: 2d4 + 2, type: piercing }
    Skeleton:
      look: It still wears the toll-keeper’s cap, and holds out a hand.
      notes: Cannot be poisoned or exhausted.
      sheet:
        challenge: 1/4
        ac: 13
        max_hp: 13
        hit_dice: 2d8 + 4
        str: 10
        dex: 14
        con: 15
        int: 6
        wis: 8
        cha: 5
        immunities: [poison]
        vulnerabilities: [bludgeoning]
        attacks:
          - { name: Shortsword, bonus: 4, damage: 1d6 + 2, type: piercing }
          - { name: Shortbow, bonus: 4, damage: 1d6 + 2, type: piercing }
    Zombie:
      look: Wet to the waist, and in no hurry.
      notes: At 0 it stays up on 1, by a Constitution save at DC 5 + the damage. Not after radiant damage or a critical hit.
      sheet:
        challenge: 1/4
        ac: 8
        max_hp: 22
        hit_dice: 3d8 + 9
        speed: 20 ft.
        str: 13
        dex: 6
        con: 16
        int: 3
        wis: 6
        cha: 5
        immunities: [poison]
        saves: [{ ability: wis, bonus: 0 }]
        attacks:
          - { name: Slam, bonus: 3, damage: 1d6 + 1, type: bludgeoning }
    Brown bear:
      look: The bush stands up, and keeps on standing up.
      notes: Bites once and claws once. It only wants the rations.
      sheet:
        challenge: '1'
        ac: 11
        max_hp: 34
        hit_dice: 4d10 + 12
        speed: 40 ft., climb 30 ft.
        str: 19
        dex: 10
        con: 16
        int: 2
        wis: 13
        cha: 7
        attacks_per_turn: 2
        attacks:
          - { name: Bite, bonus: 5, damage: 1d8 + 4, type: piercing }
          - { name: Claws, bonus: 5, damage: 2d6 + 4, type: slashing }
    Ogre:
      look: It carries most of a gatepost, with the hinge still on.
      notes: Can be talked into nearly anything that ends in dinner.
      sheet:
        challenge: '2'
        ac: 11
        max_hp: 59
        hit_dice: 7d10 + 21
        speed: 40 ft.
        str: 19
        dex: 8
        con: 16
        int: 5
        wis: 7
        cha: 7
        attacks:
          - { name: Greatclub, bonus: 6, damage: 2d8 + 4, type: bludgeoning }
          - { name: Javelin, bonus: 6, damage: 2d6 + 4, type: piercing }
    White dragon wyrmling:
      look: A pony’s weight of frost and bad temper.
      notes: Its breath fills a 15-foot cone, and comes back on a 5 or 6 at the start of its turn.
      sheet:
        challenge: '2'
        ac: 16
        max_hp: 32
        hit_dice: 5d8 + 10
        speed: 30 ft., fly 60 ft., swim 30 ft., burrow 15 ft.
        str: 14
        dex: 10
        con: 14
        int: 5
        wis: 10
        cha: 11
        immunities: [cold]
        saves:
          [
            { ability: dex, bonus: 2 },
            { ability: con, bonus: 4 },
            { ability: wis, bonus: 2 },
            { ability: cha, bonus: 2 },
          ]
        attacks:
          - { name: Bite, bonus: 4, damage: 1d10 + 2, type: piercing, extra: 1d4, extra_type: cold }
        effects:
          - { name: Cold breath, save: con, dc: 12, damage: 5d8, type: cold }
  tables:
    On the old toll road:
      dice: d8
      rows:
        - { text: 'Bandits have felled a tree, and are charging to move it.', brings: { Bandit: d4 + 1 } }
        - { text: Goblins are taking the wheels off a cart., brings: { Goblin: d4 + 1 } }
        - { text: Wolves keep pace along the ridge., brings: { Wolf: d3 + 1 } }
        - { text: The dead still man the toll-house., brings: { Skeleton: d4 } }
        - { text: Drowned carters climb out of the ford., brings: { Zombie: d3 } }
        - { text: A bear has its head in somebody’s pack., brings: { Brown bear: 1 } }
        - { text: 'An ogre sits on the bridge, with a goblin to do the talking.', brings: { Ogre: 1, Goblin: 1 } }
        - {
            text: 'The puddles are frozen, and something is asleep on the milestone.',
            brings: { White dragon wyrmling: 1 },
          }

reference:
  Abilities and rolls:
    - To find an ability’s modifier, take 10 from the score, halve what is left and round down.
    - head: [Score, 6–7, 8–9, 10–11, 12–13, 14–15, 16–17, 18–19, 20–21]
      rows: [[Modifier, '−2', '−1', '0', '+1', '+2', '+3', '+4', '+5']]
    - An attack, a save and a check are each a d20 plus a bonus. Equalling the AC or DC is enough.
    - With advantage, roll two d20 and use the better. With disadvantage, use the worse. With both, roll just one.
    - A save uses the ability’s modifier, unless the sheet lists a bonus for it. A proficient check adds the proficiency bonus.
  Order of play:
    - As a fight opens, each fighter rolls a d20 and adds the Dexterity modifier. That order holds for every six-second round.
    - option: Copies of one monster act on a single roll (the default), or each rolls its own.
    - ruling: The higher Dexterity score wins a tie.
    - ruling: A turn is one action, or as many attacks as the sheet allows. Saves, checks and all that is listed under “At any moment” cost no turn. Movement, spell slots and recharges are left to the table.
  Attacks:
    - Whatever the bonus, a 1 on the die misses and a 20 hits. The 20 is a critical hit, which rolls every damage die twice but adds the bonus once.
    - An unarmed strike adds Strength and proficiency to hit, and deals 1 + Strength in bludgeoning damage.
    - ruling: A creature with only a name has AC 10, 4 hit points and 10 in every ability, and fights unarmed.
    - option: Monsters have the hit points on their sheet (the default), or roll their hit dice as they join a fight.
  Damage:
    - Every kind of damage has a type. An immune target takes none of it, a resistant one half, and a vulnerable one double. One that is both resistant and vulnerable halves first.
    - Temporary hit points are lost before real ones. Two grants do not add up.
    - ruling: Of two grants, the higher is kept.
    - An area effect rolls its damage once. Each target makes a save, and takes half on a success, before its type is reckoned with.
    - ruling: An area effect’s saves are rolled without advantage. For a target who has it, use Save and then Deal damage.
    - After eight hours of rest all hit points are back, and temporary ones are gone.
    - ruling: A long rest also restores someone who is stable. The dying must finish their death saves first.
  Concentration:
    - Whoever is damaged while concentrating makes a Constitution save, or loses the spell. The DC is half the damage, but never below 10.
    - ruling: The damage is counted after its type, and includes what temporary hit points took. A blow of two types calls for one save.
    - Falling to 0 hit points ends concentration, with no save.
  Dying:
    - A monster at 0 hit points is down. A player character is dying, and rolls a d20 as each of their turns comes.
    - head: [d20, Result]
      rows: [['1', Two failures], [2–9, A failure], [10–19, A success], ['20', Back up with 1 hit point]]
    - The third success makes them stable, and the third failure is death. Any healing wipes both tallies.
    - Damage to someone at 0 counts as a failure, and starts a stable character dying again.
    - A friend can stabilise the dying with a Wisdom check at DC 10.
    - option: Damage at 0 is always one failure (the default). With deadly blows, a critical hit is two, and damage that goes a whole hit point maximum past 0 kills outright.
    - ruling: Healing does nothing for the dead. To raise one, give them hit points by hand.
  Conditions:
    - There are fifteen conditions. Each is a tag on the roster, with its reminder on the sheet.
    - ruling: A condition changes no roll by itself, and skips no turn. The GM ticks advantage or disadvantage, or ends the turn.
  Between fights:
    - A monster’s challenge rating sets what it is worth in experience, from 10 XP at 0 to 155,000 at 30. Those who earn split the total. Level 2 takes 300 XP, and level 20 takes 355,000.
    - ruling: A follower’s share counts in the division, though only player characters keep experience. A monster with no rating is worth nothing.
    - A gold piece is 2 electrum, 10 silver or 100 copper, and 10 gold make a platinum.
    - A character can carry 15 pounds for each point of Strength. With more, their speed is 5 feet.
    - ruling: Only the listed items are weighed, each in whole pounds. Coins are not.
    - A torch burns for an hour, and a flask of oil in a lantern for six.
    - ruling: A follower’s nerve is a Wisdom save at DC 10, with 1 more or less for each point of morale above or below 7.
