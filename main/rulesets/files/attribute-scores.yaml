format: 1
id: attribute-scores
name: Attribute Scores
summary: Fantasy with no classes or levels, in which five scores say what you can do.
credit: Attribute Scores follows a blog post that names no author. The wording and the Rulings are ours.

constants:
  base_ac: 10
  cap: 18
  advance_points: 2
  unarmed_damage: d2
  rest_heals: d4
  base_hirelings: 4
  base_morale: 7

options:
  magic:
    label: The magical score
    choices:
      one: { label: MAG alone, text: One score serves priests and wizards. }
      split: { label: WIS and INT, text: 'WIS serves priests, and INT wizards.' }
  dwarf_con: { label: CON that a dwarf needs, default: 13, min: 2, max: 18 }
  elf_mag: { label: MAG that an elf needs, default: 13, min: 2, max: 18 }

fields:
  str: { label: STR, group: Scores, roll: 2d8, default: 9, min: 1 }
  dex: { label: DEX, group: Scores, roll: 2d8, default: 9, min: 1 }
  cha: { label: CHA, group: Scores, roll: 2d8, default: 9, min: 1 }
  con: { label: CON, imports: [CON, HP], group: Scores, roll: 2d8, default: 9, min: 1 }
  mag: { label: MAG, imports: [WIS, WIL], group: Scores, roll: 2d8, default: 9, min: 1, if: '@magic.one' }
  wis: { label: WIS, group: Scores, roll: 2d8, default: 9, min: 1, if: '@magic.split' }
  int: { label: INT, group: Scores, roll: 2d8, default: 9, min: 1, if: '@magic.split' }
  kin:
    group: Adventurer
    choices:
      human: Human
      dwarf: { label: Dwarf, text: Knows caves and stonework. }
      elf: { label: Elf, text: Sees in the dark. }
  hirelings:
    group: Adventurer
    noun: hireling
    columns:
      who: { kind: text }
      work: { kind: text }
  advances: { label: Advances to take, default: 0, min: 0, shown: editing, imports: [], group: Adventurer }
  spells: { group: Magic, kind: picks }
  hide: { label: Natural armour, imports: AC bonus, group: Monster, hint: Adds to AC., default: 0 }

groups:
  Adventurer: '@pc or not @kin.human'
  Magic: '@spells_1.max > 0'
  Monster: not @pc

values:
  ac: { label: AC, formula: '@base_ac [base] + @hide', glance: true }
  attacks: 1 [base] + (@con_mod = 1 and @weapon.favoured) [favoured weapon] + max(0, @con_mod - 1) [CON]
  str_mod: { label: STR modifier, formula: modifier(@str), signed: true }
  dex_mod: { label: DEX modifier, formula: modifier(@dex), signed: true }
  cha_mod: { label: CHA modifier, formula: modifier(@cha), signed: true }
  con_mod: { label: CON modifier, formula: modifier(@con), signed: true }
  mag_mod: { label: MAG modifier, formula: modifier(@mag), signed: true, shown: '@magic.one' }
  # While MAG is one score, it stands in for both of these.
  wis_mod:
    label: WIS modifier
    formula: modifier(if @magic.split then @wis else @mag)
    signed: true
    shown: '@magic.split'
  int_mod:
    label: INT modifier
    formula: modifier(if @magic.split then @int else @mag)
    signed: true
    shown: '@magic.split'
  best_magic: { formula: 'if @magic.split then max(@wis, @int) else @mag', shown: false }
  most_hirelings: { formula: '@base_hirelings [base] + @cha_mod', shown: '@pc' }

tables:
  modifier: { 2-8: -1, 9-12: 0, 13-15: 1, 16-17: 2, 18: 3 }
  # Spells a day, by modifier.
  first_level: { 0 or less: 0, 1: 1, 2: 2, 3: 3 }
  second_level: { 1 or less: 0, 2: 1, 3: 2 }
  third_level: { 2 or less: 0, 3: 1 }

tracks:
  hp: { label: Hit points, short: HP, max: '@con' }
  spells_1:
    label: First-level spells
    short: 1st-level spells
    max: first_level(@wis_mod) + (if @magic.split then first_level(@int_mod))
    refresh: day
  spells_2:
    label: Second-level spells
    short: 2nd-level spells
    max: second_level(@wis_mod) + (if @magic.split then second_level(@int_mod))
    refresh: day
  spells_3:
    label: Third-level spells
    short: 3rd-level spells
    max: third_level(@wis_mod) + (if @magic.split then third_level(@int_mod))
    refresh: day

title: '{if @kin.dwarf then "Dwarf, who knows caves" else if @kin.elf then "Elf, who sees in the dark" else ""}'

conditions:
  blessed: { text: +2 AC., changes: { ac: 2 }, lasts: 10 minutes }
  held: { text: Cannot move or act., out: true, lasts: 3 rounds }

items:
  weapon:
    equipped: in hand
    fields:
      damage: { kind: dice, default: d6 }
      missile: { default: false, hint: Adds DEX in place of STR. }
      favoured: { default: false, hint: Gives an extra attack at CON 13 to 15. }
  armour:
    equipped: worn
    several: true
    fields:
      ac: { label: AC, default: 0 }
      worn_as: { kind: text, hint: 'Such as suit or shield. One of each is worn at a time.' }
    changes: { ac: '@it.ac' }
  thing: { label: Other }

gear:
  Dagger: { kind: weapon, damage: d4 }
  Staff: { kind: weapon, damage: d4 }
  Mace: { kind: weapon, damage: d6 }
  Spear: { kind: weapon, damage: d6 }
  Sword: { kind: weapon, damage: d8 }
  Great axe: { kind: weapon, damage: d10 }
  Sling: { kind: weapon, damage: d4, missile: true }
  Bow: { kind: weapon, damage: d6, missile: true }
  Leather: { kind: armour, ac: 2, worn_as: suit }
  Mail: { kind: armour, ac: 4, worn_as: suit }
  Plate: { kind: armour, ac: 6, worn_as: suit }
  Shield: { kind: armour, ac: 1, worn_as: shield }
  Crowbar: { kind: thing }
  Lockpicks: { kind: thing }
  Rope: { kind: thing }
  Torch: { kind: thing }
  Rations: { kind: thing }
  Fodder: { kind: thing }

turns:
  order: { by: side, roll: d6 }

actions:
  attack:
    text: A d20 must reach the target’s AC. Then the weapon in hand rolls its damage.
    target: foe
    per_turn: '@attacks'
    do:
      - roll: d20 + (if @weapon.missile then @dex_mod)
        at_least: '@target.ac'
        words: [a hit, a miss]
        success:
          - let: { die: if @weapon then @weapon.damage else @unarmed_damage }
          - roll: '@die + (if @weapon.missile then @dex_mod else @str_mod)'
            label: Damage
            as: damage
            min: 1
          - say: '@name hits @target.name for @damage'
          - hurt: '@damage'
        failure:
          - say: '@name misses @target.name'

  change_weapon:
    text: Take up another weapon.
    group: Fighting
    when: [free, outside]
    if: count(carried("weapon"), not @it.equipped) > 0
    inputs:
      drawn: { label: Weapon, from: carried("weapon") }
    do:
      - say: '@name takes up the @drawn.name'
      - equip: drawn

  save:
    text: Roll a d20 at or under DEX, CON or CHA.
    when: [free, outside]
    inputs:
      sort: { label: Save, choices: [reflex, fortitude, will] }
    do:
      - roll: d20
        at_most: if @sort.reflex then @dex else if @sort.fortitude then @con else @cha
      - say: '@name {if @roll.success then "passes" else "fails"} the @sort save'

  check:
    text: Roll a d20 at or under a score, for a task that anyone may try.
    group: Tasks
    when: [free, outside]
    inputs:
      score: { if: '@magic.one', choices: { str: STR, dex: DEX, cha: CHA, con: CON, mag: MAG } }
      of_six:
        { label: Score, if: '@magic.split', choices: { str: STR, dex: DEX, cha: CHA, con: CON, wis: WIS, int: INT } }
    do:
      - { roll: d20, at_most: 'named(if @magic.one then @score else @of_six)' }
      - say: '@name {if @roll.success then "passes" else "fails"} the check'

  force_door:
    label: Force a door
    text: Needs STR +1.
    group: Tasks
    when: [turn, outside]
    requires:
      Forcing a door needs a STR modifier of +1.: '@str_mod >= 1'
    do:
      - { roll: d20, at_most: '@str' }
      - say: '@name {if @roll.success then "forces" else "cannot force"} the door'

  bend_bars:
    text: Needs STR +2.
    group: Tasks
    when: [turn, outside]
    requires:
      Bending bars needs a STR modifier of +2.: '@str_mod >= 2'
    do:
      - { roll: d20, at_most: '@str' }
      - say: '@name {if @roll.success then "bends" else "cannot bend"} the bars'

  easy_thievery:
    text: Such as picking a pocket. Needs DEX +1.
    group: Tasks
    when: [turn, outside]
    requires:
      Easy thievery needs a DEX modifier of +1.: '@dex_mod >= 1'
    do:
      - { roll: d20, at_most: '@dex' }
      - say: '@name {if @roll.success then "brings off" else "bungles"} some easy thievery'

  hard_thievery:
    text: Such as climbing a sheer wall. Needs DEX +2.
    group: Tasks
    when: [turn, outside]
    requires:
      Hard thievery needs a DEX modifier of +2.: '@dex_mod >= 2'
    do:
      - { roll: d20, at_most: '@dex' }
      - say: '@name {if @roll.success then "brings off" else "bungles"} some hard thievery'

  take_damage:
    text: From a fall, a trap or a poison.
    group: Hazards
    when: [free, outside]
    modifier: false
    tactic: other
    inputs:
      damage: { kind: dice, default: d6 }
    do:
      - { roll: '@damage', min: 0 }
      - say: '@name takes @roll damage'
      - hurt: '@roll'

  reaction:
    text: How strangers take to this character, on 2d6 and CHA.
    group: Dealings
    when: [free, outside]
    if: '@pc'
    do:
      - say: Strangers react to @name
      - roll: 2d6 + @cha_mod
        outcomes: { 2 or less: they attack, 3-5: hostile, 6-8: unsure, 9-11: open to talk, 12+: friendly }

  hire:
    label: Take on a hireling
    text: CHA sets how many will serve.
    group: Dealings
    when: [outside]
    if: '@pc'
    requires:
      '@name can lead no more hirelings.': count(@hirelings) < @most_hirelings
    inputs:
      who: { kind: text, default: a stranger }
      work: { kind: text, default: Porter }
    do:
      - say: '@name hires @who'
      - { add: hirelings, with: { who: '@who', work: '@work' } }

  morale:
    label: Hirelings’ morale
    text: 2d6, helped by their employer’s CHA.
    group: Dealings
    when: [free, outside]
    if: '@pc'
    do:
      - { roll: 2d6, at_most: '@base_morale [base] + @cha_mod' }
      - say: '@name’s hirelings {if @roll.success then "stand firm" else "lose their nerve"}'

  sense_magic:
    text: Anyone may try.
    group: Magic
    when: [turn, outside]
    do:
      - { roll: d20, at_most: 'if @magic.one then @mag else if @wis > @int then @wis else @int' }
      - say: '@name {if @roll.success then "senses what magic is near" else "senses nothing"}'

  # A priest's spell and a wizard's for each level.
  cure:
    text: First level, a priest’s. Heals d8.
    learned: spells
    when: [turn, outside]
    target: ally
    requires:
      '@name cannot cast a priest’s spells.': '@wis_mod >= 1'
    spend: { spells_1: 1 }
    do:
      - roll: d8
      - say: '@name casts Cure{if @target = @self then "" else " on " + @target.name}'
      - heal: '@roll'

  dart:
    text: First level, a wizard’s. d6+1 damage, and it never misses.
    learned: spells
    target: foe
    requires:
      '@name cannot cast a wizard’s spells.': '@int_mod >= 1'
    spend: { spells_1: 1 }
    do:
      - roll: d6+1
      - say: '@name casts Dart on @target.name for @roll'
      - hurt: '@roll'

  bless:
    text: Second level, a priest’s. The caster’s side has +2 AC for ten minutes.
    learned: spells
    when: [turn, outside]
    requires:
      '@name cannot cast a priest’s spells of the second level.': '@wis_mod >= 2'
    spend: { spells_2: 1 }
    tactic: defend
    do:
      - say: '@name casts Bless'
      - { each: '@side', do: [give: target.blessed] }

  hold:
    text: Second level, a wizard’s. A will save, or the target cannot act for three rounds.
    learned: spells
    target: foe
    requires:
      '@name cannot cast a wizard’s spells of the second level.': '@int_mod >= 2'
    spend: { spells_2: 1 }
    do:
      - { roll: d20, who: target, label: Will save, at_most: '@target.cha' }
      - say: '@name casts Hold on @target.name, who {if @roll.success then "resists" else "is held"}'
      - { if: not @roll.success, give: target.held }

  restore:
    text: Third level, a priest’s. Heals every hit point.
    learned: spells
    when: [turn, outside]
    target: ally
    requires:
      '@name cannot cast a priest’s spells of the third level.': '@wis_mod >= 3'
    spend: { spells_3: 1 }
    do:
      - say: '@name casts Restore{if @target = @self then "" else " on " + @target.name}'
      - heal: '@target.hp.max [full HP] - @target.hp'

  blaze:
    text: Third level, a wizard’s. 3d6 damage to several foes, or half with a reflex save.
    learned: spells
    target: foe
    several: true
    requires:
      '@name cannot cast a wizard’s spells of the third level.': '@int_mod >= 3'
    spend: { spells_3: 1 }
    do:
      - say: '@name casts Blaze'
      - { roll: 3d6, as: flames }
      - each: '@targets'
        do:
          - log: '@target.name is caught in the blaze'
          - { roll: d20, who: target, label: Reflex save, at_most: '@target.dex', words: [half damage, full damage] }
          - let: { burn: if @roll.success then @flames / 2 else @flames }
          - say: '@target.name is burnt for @burn'
          - hurt: '@burn'

  cast:
    label: Cast another spell
    text: One of your own. The GM says what it does.
    group: Magic
    when: [turn, outside]
    if: '@spells_1.max > 0'
    inputs:
      spell: { kind: text }
      level: { choices: { spells_1: First, spells_2: Second, spells_3: Third } }
    do:
      - { if: named(@level) < 1, forbid: '@name has no spell of that level left today.' }
      - say: '@name casts {if @spell then @spell else "a spell"}'
      - lose: named(@level)

rests:
  night:
    label: Rest for the night
    text: Everyone regains some hit points.
    time: until morning
    modifier: false
    do:
      - { if: '@hp < @hp.max', heal: '@rest_heals' }

advancement:
  label: Advance
  text: Add points to any scores, one at a time.
  do:
    - say: '@name advances'
    - lose: advances
    - repeat: '@advance_points'
      do:
        - choose: Which score gains a point?
          choices:
            str: { label: +1 STR, text: Now @str., if: '@str < @cap', do: [gain: str] }
            dex: { label: +1 DEX, text: Now @dex., if: '@dex < @cap', do: [gain: dex] }
            cha: { label: +1 CHA, text: Now @cha., if: '@cha < @cap', do: [gain: cha] }
            con: { label: +1 CON, text: Now @con., if: '@con < @cap', do: [gain: con] }
            mag: { label: +1 MAG, text: Now @mag., if: '@magic.one and @mag < @cap', do: [gain: mag] }
            wis: { label: +1 WIS, text: Now @wis., if: '@magic.split and @wis < @cap', do: [gain: wis] }
            int: { label: +1 INT, text: Now @int., if: '@magic.split and @int < @cap', do: [gain: int] }

creation:
  adventurer:
    label: Roll an adventurer
    text: 2d8 for each score in order, then arms and whatever the scores allow.
    do:
      # The scores that the option hides, so that a caster is still one if it changes.
      - if: '@magic.split'
        then: [{ set: mag, to: '@best_magic' }]
        else: [{ set: wis, to: '@mag' }, { set: int, to: '@mag' }]
      - if: '@con >= @dwarf_con or @best_magic >= @elf_mag'
        then:
          - choose: These scores give a choice of kin. Which?
            as: born
            choices:
              human: Human
              dwarf: { text: Knows caves and stonework., if: '@con >= @dwarf_con' }
              elf: { text: Sees in the dark., if: '@best_magic >= @elf_mag' }
          - { set: kin, to: '@born' }
      - choose: Which arms? The weapon is a favoured one.
        choices:
          sword: { label: 'Sword, leather and shield', do: [take: Sword, take: Leather, take: Shield] }
          mace: { label: Mace and mail, do: [take: Mace, take: Mail] }
          axe: { label: Great axe and leather, do: [take: Great axe, take: Leather] }
          bow: { label: Bow and leather, do: [take: Bow, take: Leather] }
      - { set: weapon.favoured, to: true }
      - { if: '@wis_mod >= 1', set: spells.cure, to: true }
      - { if: '@int_mod >= 1', set: spells.dart, to: true }
      - { if: '@wis_mod >= 2', set: spells.bless, to: true }
      - { if: '@int_mod >= 2', set: spells.hold, to: true }
  monster:
    label: Roll the scores alone
    text: 2d8 for each, and no gear. It suits a monster.

upkeep:
  currencies:
    Silver: { short: s, worth: 10 }
    Gold: { short: g, worth: 100 }
    Copper: { short: c, worth: 1 }
  prices:
    Dagger: 3
    Staff: 1
    Mace: 5
    Spear: 3
    Sword: 10
    Great axe: 12
    Sling: 1
    Bow: 15
    Leather: 15
    Mail: 40
    Plate: 120
    Shield: 8
    Crowbar: 3
    Lockpicks: 25
    Rope: 2
    Torch: 1
    Rations: 1
    Fodder: 1
  uses:
    Torch: { burns: 1 hour }
  awards:
    method: There are no experience points. Say whether the session was a milestone, which earns an advance for each with a full share.
    inputs:
      milestone: { label: A milestone was reached, default: false }
    do:
      - if: '@milestone and @share >= 1'
        then: [{ say: '@name earns an advance' }, gain: advances]
    ready: '@advances > 0'
    says: Has {if @advances = 1 then "an advance" else @advances + " advances"} to take
  morale:
    - roll: 2d6
      at_most: '@morale + (if @employer then @employer.cha_mod) [employer’s CHA]'
      words: [holds, breaks]

kit:
  party:
    Brunna Delve:
      look: A mine surveyor who raps on every wall, and some people.
      sheet: { str: 13, dex: 7, cha: 8, con: 14, mag: 5, wis: 5, int: 5, kin: dwarf }
      carries: [{ name: Great axe, favoured: true }, Mail, Crowbar]
    Ilvaren:
      look: Tall, unhurried, and a century overdue at home.
      sheet: { str: 6, dex: 10, cha: 9, con: 7, mag: 16, wis: 9, int: 16, kin: elf, spells: [dart, hold] }
      carries: [{ name: Staff, favoured: true }, Sling, Leather]
    Nix Farthing:
      look: Small, polite, and wearing your gloves.
      sheet: { str: 8, dex: 16, cha: 10, con: 9, mag: 7, wis: 7, int: 7 }
      carries: [{ name: Bow, favoured: true }, Dagger, Leather, Lockpicks, Rope]
    Brother Aldo:
      look: A travelling friar with a voice that fills a valley.
      sheet:
        str: 10
        dex: 6
        cha: 14
        con: 11
        mag: 13
        wis: 13
        int: 8
        spells: [cure]
        hirelings: [{ who: Wat, work: Mule driver }]
      carries: [{ name: Mace, favoured: true }, Mail, Shield, Torch]
  bestiary:
    Cellar rat:
      look: As big as a terrier, and less afraid of you.
      notes: Keeps away from fire.
      sheet: { str: 4, dex: 12, cha: 3, con: 2 }
      carries: [{ name: Teeth, kind: weapon, damage: d4 }]
    Lamp thief:
      look: Huge eyes, long fingers, and a sack that clinks.
      notes: Slings at whoever holds the light.
      sheet: { str: 6, dex: 13, cha: 6, con: 4, hide: 1 }
      carries: [Sling, Dagger]
    Deserter:
      look: A soldier’s coat, with the badges cut off.
      notes: Would rather be hired. Roll a reaction first.
      sheet: { str: 11, dex: 9, cha: 7, con: 8 }
      carries: [Spear, Leather]
    Bone sentry:
      look: It salutes, and then it lowers the spear.
      notes: Never leaves its post, and still honours the old password.
      sheet: { str: 9, dex: 8, cha: 16, con: 6, hide: 2 }
      carries: [Spear, Shield]
    Salt witch:
      look: White crust on her lips, and on everything that she has touched.
      notes: Holds the strongest, then darts the weakest.
      sheet: { str: 6, dex: 10, cha: 13, con: 9, mag: 16, wis: 9, int: 16, spells: [dart, hold] }
      carries: [Dagger]
    Deserter captain:
      look: The only one whose boots still match.
      notes: Strikes twice with the sword, and once with anything else.
      sheet: { str: 13, dex: 10, cha: 13, con: 14 }
      carries: [{ name: Sword, favoured: true }, Mail]
    Pit ogre:
      look: It wears a mine cart as a helmet.
      notes: Bends bars, so no cell will keep it out.
      sheet: { str: 17, dex: 5, cha: 6, con: 16, hide: 2 }
      carries: [{ name: Pick, kind: weapon, damage: d6 }]
    Brine drake:
      look: Crystals grow along its back, and ring as it breathes.
      notes: Its one Blaze a day is its breath. After that it bites three times a turn.
      sheet: { str: 16, dex: 9, cha: 14, con: 18, mag: 18, wis: 9, int: 18, hide: 5, spells: [blaze] }
      carries: [{ name: Jaws, kind: weapon, damage: d6 }]
  tables:
    In the salt mines:
      dice: d8
      rows:
        - { text: 'The floor of the storeroom moves.', brings: { Cellar rat: 2d4 } }
        - { text: 'A stone rings off your lantern.', brings: { Lamp thief: d4+1 } }
        - { text: 'A cooking fire, hastily kicked out.', brings: { Deserter: d3+1 } }
        - { text: 'A dry voice asks for the password.', brings: { Bone sentry: d3+1 } }
        - { text: 'White statues line the gallery, all looking surprised.', brings: { Salt witch: 1, Bone sentry: 1 } }
        - { text: 'A table across the tunnel, and a list of tolls.', brings: { Deserter captain: 1, Deserter: 2 } }
        - { text: 'Someone is still working the seam, and singing badly.', brings: { Pit ogre: 1 } }
        - { text: 'The underground lake begins to steam.', brings: { Brine drake: 1 } }

reference:
  Scores:
    - A character is five scores, rolled on 2d8 in this order, STR, DEX, CHA, CON and MAG. They do the work of classes, levels and saving throws.
    - head: [Score, 2–8, 9–12, 13–15, 16–17, 18]
      rows:
        - [Modifier, −1, 0, '+1', '+2', '+3']
    - option: MAG is one score, as the author prefers; or it is two, WIS for priests and INT for wizards.
    - ruling: WIS and INT each give their own spells a day, which go into one store. A spell needs its own score to reach its level. Anything else that asks for MAG takes the higher of the two.
    - ruling: Monsters have the same scores, and may have natural armour. An adventurer begins with a favoured weapon and armour.
  Tasks and saves:
    - The modifier decides who may try a task. A roll under the score decides whether it works.
    - ruling: The die is a d20, and a roll that equals the score succeeds.
    - head: [Score, At +1, At +2, Save]
      rows:
        - [STR, Force a door, Bend bars, '']
        - [DEX, 'Easy thievery, such as a pocket', 'Hard thievery, such as a sheer wall', Reflex]
        - [CON, '', '', Fortitude]
        - [CHA, '', '', Will]
    - In place of a fortitude save, the author would often just take away hit points.
  Fighting:
    - Hit points equal CON. The STR modifier goes on damage in melee, and the DEX modifier on missiles.
    - ruling: An attack hits if a d20 reaches the target’s AC, which is 10 without armour. The weapon’s die then gives the damage, at least 1. DEX counts both to hit and for damage.
    - A CON modifier of +1 gives a second attack with a favoured weapon. At +2 and +3, extra attacks come with any weapon.
    - ruling: That is one extra at +2 and two at +3, and a favoured weapon then adds nothing.
    - ruling: Each side rolls a d6 in every ten-second round, and the highest acts first. At 0 hit points one is down. A night’s rest heals d4.
    - ruling: The figures for weapons and armour are ours. One suit and one shield are worn at a time. Bare hands do d2.
  Dealings:
    - The CHA modifier bears on hirelings and on reactions.
    - ruling: One may lead 4 hirelings, plus the modifier. They stand firm if 2d6 is no more than 7 plus the modifier. A reaction is 2d6 plus the modifier.
    - ruling: true
      head: [Total, Reaction]
      rows:
        - [2 or less, They attack]
        - [3–5, Hostile]
        - [6–8, Unsure]
        - [9–11, Open to talk]
        - [12 or more, Friendly]
  Magic:
    - A roll under MAG senses magic, or glimpses the other world behind a place.
    - head: [MAG modifier, First level, Second level, Third level]
      rows:
        - ['+1', 1, 0, 0]
        - ['+2', 2, 1, 0]
        - ['+3', 3, 2, 1]
    - Spells from other games can be sorted into these three levels. Or greater ones can be left to those who find a trinket, a place of power or some such help.
    - ruling: The table counts castings in a day. A spell takes a turn. The author lists none, so these six are ours; a new caster knows those that they can cast.
    - ruling: true
      head: [Spell, Level, Whose, Effect]
      rows:
        - [Cure, 1, Priest, Heals d8]
        - [Dart, 1, Wizard, d6+1 damage]
        - [Bless, 2, Priest, +2 AC for one’s side for ten minutes]
        - [Hold, 2, Wizard, 'A will save, or no actions for three rounds']
        - [Restore, 3, Priest, Heals every hit point]
        - [Blaze, 3, Wizard, '3d6 damage to several, halved by a reflex save']
  Kin:
    - Only the right rolls at the start let a character be an elf, a dwarf or the like, with such gifts as seeing in the dark or knowing caves.
    - ruling: A dwarf needs CON 13, and knows caves. An elf needs MAG 13, and sees in the dark.
    - option: Both thresholds can be changed (13 and 13).
  Advancing:
    - Each advance adds 2 points, to one score or two. None goes past 18.
    - ruling: The GM says when.
  Between fights:
    - ruling: A session that the GM calls a milestone earns one advance for everyone with a full share. It waits on the sheet until it is taken.
    - ruling: Prices are ours, in silver. A gold coin is 10 silver, and a silver 10 copper. A torch burns for an hour.
    - ruling: A follower holds on 2d6 at or under their morale, plus the CHA modifier of an employer who is at hand.
