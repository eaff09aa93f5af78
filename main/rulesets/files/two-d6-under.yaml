format: 1
id: two-d6-under
name: 2d6 Under
summary: Six small scores and two dice, with no levels and no modifiers.
credit: 2d6 Under follows a blog post that names no author. The wording and the Rulings are ours.

constants:
  base_ac: 7
  aim_bonus: 2
  rest_heals: d6

options:
  saves:
    label: A save succeeds
    choices:
      under: { label: Under the score, text: 'Only the superhuman usually pass, as the author intends.' }
      equal: { label: At or under the score, text: A kinder game. }
  cap: { label: Highest score by advancing, hint: 9 or 10., default: 9, min: 9, max: 10 }

fields:
  strength: &score { group: Scores, roll: 2d4, default: 5, min: 1, max: 12 }
  dexterity: *score
  wisdom: *score
  intelligence: *score
  constitution: { group: Scores, roll: 2d4, default: 5, min: 1, max: 12, imports: [CON, HP] }
  charisma: *score
  speciality:
    group: Learning
    hint: Needs Intelligence 6.
    choices:
      nothing: None
      doctor: Doctor’s kit
      thief: Thief’s kit
      artificer: Artificer’s kit
      language: A language
  language: { group: Learning, kind: text, hint: 'The extra one, if that is the speciality.' }
  made:
    label: Things made
    group: Workbench
    noun: thing
    columns:
      thing: { kind: text }
  spells: { group: Magic, kind: picks }
  hirelings:
    group: Followers
    noun: hireling
    columns:
      who: { kind: text }
      work: { kind: text }
  advances: { label: Advances to take, default: 0, min: 0, shown: editing, imports: [], group: Advancement }
  hide: { label: Natural armour, group: Monster, hint: Adds to AC., default: 0 }
  ally: { label: Calls on, group: Monster, kind: text, hint: The name of a creature in the bestiary. }

groups:
  Learning: '@intelligence >= 6'
  Workbench: '@intelligence >= 7'
  Magic: '@wisdom >= 7'
  Followers: '@pc'
  Monster: not @pc

values:
  ac:
    label: AC
    formula: '@base_ac [base] + @hide + (if @constitution >= 8 then 1) [Constitution]'
    glance: true
  attacks: 1 [base] + (@constitution >= 7 and @weapon.favoured) [favoured weapon] + (@constitution >= 9) [Constitution]
  reach: if @weapon then reach_of(@weapon.length)
  spell_level: { formula: 'max(0, @wisdom - 6)', shown: '@wisdom >= 7' }
  load: { label: Bulky things, formula: 'sum(@items, @it.bulky * @it.count)', shown: '@pc' }
  overloaded: { formula: '@load > @strength', shown: '@load > @strength' }
  most_hirelings: { formula: '@charisma', shown: '@pc' }
  has_kit: { formula: 'count(carried("tools"), @it.trade = @speciality) > 0', shown: false }

tables:
  reach_of: { touch: 0, short: 1, medium: 2, long: 3, missile: 4 }

tracks:
  hp: { label: Hit points, short: HP, max: '@constitution' }
  castings: { max: if @spell_level > 0 then @spell_level + 1, refresh: day }
  makings: { max: 'max(0, @intelligence - 6)', refresh: day }
  allies: { label: Allies nearby, short: Allies, max: if not @pc and @ally then @charisma }

title: Str @strength Dex @dexterity Wis @wisdom Int @intelligence Con @constitution Cha @charisma

conditions:
  aimed: { text: The next shot with a bow gains the bonus for aiming., lasts: the fight }
  guarding: { text: Gave up a blow for +1 AC., changes: { ac: 1 }, lasts: until next turn }
  warded: { text: A spell gives +1 AC., changes: { ac: 1 }, lasts: 10 minutes }
  afraid: { text: Cannot attack., lasts: 3 rounds }
  swayed: { text: Goes along with what was asked., lasts: 1 hour }
  dead: { text: Past all healing., out: true }

items:
  weapon:
    equipped: in hand
    fields:
      length:
        label: Reach
        hint: The longer weapon strikes first.
        choices: [touch, short, medium, long, missile]
        default: medium
      build:
        choices:
          plain: Plain
          light: { label: Light, text: A low roll can become a guard. }
          heavy: { label: Heavy, text: A low roll can be bettered. }
          bow: { label: Bow, text: Can be aimed. }
      favoured: { default: false, hint: Gives an extra attack at Constitution 7. }
      bulky: { default: false }
  armour:
    equipped: worn
    several: true
    fields:
      ac: { label: AC, default: 0 }
      hp: { label: HP, default: 0 }
      bulky: { default: true }
      worn_as: { kind: text, hint: 'Such as suit or shield. One of each is worn at a time.' }
    changes: { ac: '@it.ac', hp.max: '@it.hp' }
  tools:
    label: Specialist’s kit
    fields:
      trade: { choices: [doctor, thief, artificer] }
      bulky: { default: true }
  magic_tool:
    fields:
      power: { kind: text }
      bulky: { default: false }
  thing:
    label: Other
    fields:
      bulky: { default: false }

gear:
  Dagger: { kind: weapon, length: short, build: light }
  Rapier: { kind: weapon, build: light }
  Sword: { kind: weapon }
  Great axe: { kind: weapon, build: heavy, bulky: true }
  Staff: { kind: weapon, length: long }
  Spear: { kind: weapon, length: long, bulky: true }
  Halberd: { kind: weapon, length: long, build: heavy, bulky: true }
  Bow: { kind: weapon, length: missile, build: bow, bulky: true }
  Sling: { kind: weapon, length: missile }
  Padded coat: { kind: armour, hp: 2, bulky: false, worn_as: suit }
  Mail: { kind: armour, ac: 1, worn_as: suit }
  Plate: { kind: armour, ac: 1, hp: 2, worn_as: suit }
  Shield: { kind: armour, ac: 1, worn_as: shield }
  Doctor’s bag: { kind: tools, trade: doctor }
  Thief’s tools: { kind: tools, trade: thief, bulky: false }
  Artificer’s chest: { kind: tools, trade: artificer }
  Dowsing rod: { kind: magic_tool, power: Dips towards water or gold }
  Moth lamp: { kind: magic_tool, power: Gives a light that only its bearer sees }
  Rope: { kind: thing, bulky: true }
  Tent: { kind: thing, bulky: true }
  Torch: { kind: thing }
  Rations: { kind: thing }
  Fodder: { kind: thing }

turns:
  order: { by: value, value: ['@reach', '@constitution >= 6', '@pc'] }

actions:
  attack:
    text: Roll 2d6 with the weapon in hand. Whatever passes the target’s AC is damage.
    target: foe
    per_turn: '@attacks'
    requires:
      '@name is too afraid to attack.': not @afraid
    do:
      - roll: 2d6 + (if @aimed and @weapon.build.bow then @aim_bonus) [aim] - @target.ac
      - clear: aimed
      - let: { damage: '@roll' }
      # The player is asked only when there is damage to lose.
      - if: '@weapon.build.heavy and @roll.natural <= @strength'
        then:
          - let: { again: '"reroll"' }
          - if: '@damage > 0'
            choose: The blow does @damage damage. Re-roll the @roll.lowest?
            as: again
            choices: { reroll: Re-roll the lower die, keep: Keep the roll }
          - if: '@again = "reroll"'
            then:
              - note: '@roll.natural is within Strength @strength, so the heavy weapon re-rolls the @roll.lowest'
              - let: { extra: '@roll + @target.ac - @roll.natural' }
              - roll: d6 + @roll.highest [other die] + @extra [modifier] - @target.ac
                as: second
              - let: { damage: '@second' }
      - if: '@weapon.build.light and @roll.natural < @dexterity and not @guarding'
        then:
          - let: { fend: '"guard"' }
          - if: '@damage > 0'
            choose: The blow does @damage damage. Give it up for +1 AC?
            as: fend
            choices: { strike: Strike, guard: Guard }
          - if: '@fend = "guard"'
            then:
              - say: '@name gives up the blow at @target.name, and guards'
              - note: '@roll.natural is under Dexterity @dexterity, so the light weapon gives +1 AC'
              - give: guarding
              - stop: true
      - if: '@damage > 0'
        then:
          - say: '@name hits @target.name for @damage'
          - hurt: '@damage'
        else:
          - say: '@name does @target.name no harm'

  aim:
    text: Spend the turn on a Dexterity roll, to better the next shot.
    if: '@weapon.build.bow'
    do:
      - { run: test, with: { score: '"dexterity"' }, as: passed }
      - say: '@name {if @passed then "takes aim" else "cannot find the mark"}'
      - { if: '@passed', give: aimed }

  change_weapon:
    text: Its reach counts from the next round.
    group: Fighting
    when: [free, outside]
    if: count(carried("weapon"), not @it.equipped) > 0
    inputs:
      drawn: { label: Weapon, from: carried("weapon") }
    do:
      - say: '@name takes up the @drawn.name'
      - equip: drawn

  save:
    text: Roll 2d6 under a score.
    when: [free, outside]
    inputs:
      score: { choices: &scores [strength, dexterity, wisdom, intelligence, constitution, charisma] }
    do:
      - { run: test, with: { score: '@score' }, as: passed }
      - say: '@name {if @passed then "passes" else "fails"} the @score save'

  take_damage:
    text: From a fall, a trap or a poison. AC is no help.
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

  chase:
    text: Only the one with the lower Dexterity rolls.
    group: Dexterity
    when: [turn, outside]
    target: other
    inputs:
      goal: { label: To, choices: { flee: Get away from them, catch: Catch them } }
    do:
      - if: '@overloaded or @target.overloaded'
        then:
          - note: '{if @overloaded then @name else @target.name} is overloaded'
          - let: { won: not @overloaded }
        else:
          - if: '@dexterity <= @target.dexterity'
            then:
              - note: '@name rolls, being no quicker (Dexterity @dexterity against @target.dexterity)'
              - { run: test, with: { score: '"dexterity"' }, as: won }
            else:
              - note: '@target.name rolls, being the slower (Dexterity @target.dexterity against @dexterity)'
              - { run: test, who: target, with: { score: '"dexterity"' }, as: lost }
              - let: { won: not @lost }
      - if: '@goal.flee'
        then:
          - say: '@name {if @won then "gets away from" else "is caught by"} @target.name'
        else:
          - say: '@name {if @won then "catches" else "cannot catch"} @target.name'

  acrobatics:
    text: A feat beyond ordinary folk. It needs no roll.
    group: Dexterity
    when: [turn, outside]
    if: '@dexterity > 7'
    requires:
      '@name is overloaded.': not @overloaded
    inputs:
      feat: { kind: text }
    do:
      - say: '@name performs a feat of acrobatics'
      - { if: '@feat', note: '@feat' }

  sense_magic:
    text: A Wisdom roll.
    group: Wisdom
    when: [turn, outside]
    if: '@wisdom >= 6'
    do:
      - { run: test, with: { score: '"wisdom"' }, as: passed }
      - say: '@name {if @passed then "senses what magic is near" else "senses nothing"}'

  use_magic_tool:
    label: Use a magic tool
    text: A Wisdom roll.
    group: Wisdom
    when: [turn, outside]
    if: count(carried("magic_tool")) > 0
    requires:
      Magic tools need Wisdom 6.: '@wisdom >= 6'
    inputs:
      tool: { from: carried("magic_tool") }
    do:
      - { run: test, with: { score: '"wisdom"' }, as: passed }
      - say: '@name {if @passed then "wakes" else "cannot wake"} the @tool.name'
      - { if: '@passed and @tool.power', note: '@tool.power' }

  mend:
    text: First level. Heals d4.
    learned: spells
    when: [turn, outside]
    target: ally
    target_if: not @target.dead
    requires: &first_level
      First-level spells need Wisdom 7.: '@spell_level >= 1'
    spend: { castings: 1 }
    do:
      - roll: d4
      - say: '@name casts Mend{if @target = @self then "" else " on " + @target.name}'
      - heal: '@roll'

  ward:
    text: First level. +1 AC for ten minutes.
    learned: spells
    when: [turn, outside]
    target: ally
    requires: *first_level
    spend: { castings: 1 }
    tactic: defend
    do:
      - say: '@name casts Ward{if @target = @self then "" else " on " + @target.name}'
      - give: target.warded

  sting:
    text: Second level. d6 damage, whatever the AC.
    learned: spells
    target: foe
    requires:
      Second-level spells need Wisdom 8.: '@spell_level >= 2'
    spend: { castings: 1 }
    do:
      - roll: d6
      - say: '@name casts Sting on @target.name for @roll'
      - hurt: '@roll'

  cast:
    label: Cast another spell
    text: One of your own. The GM says what it does.
    group: Wisdom
    when: [turn, outside]
    if: '@spell_level > 0'
    spend: { castings: 1 }
    inputs:
      spell: { kind: text }
      level: { default: 1, min: 1 }
    do:
      - { if: '@level > @spell_level', forbid: 'A spell of level @level needs Wisdom {@level + 6}.' }
      - say: '@name casts {if @spell then @spell + ", " else ""}a spell of level @level'

  use_kit:
    label: Use the kit
    text: An Intelligence roll, for a specialist’s work.
    group: Intelligence
    when: [turn, outside]
    if: '@intelligence >= 6 and not @speciality.nothing and not @speciality.language'
    requires: &kit_at_hand
      '@name is not carrying the kit.': '@has_kit'
    do:
      - { run: test, with: { score: '"intelligence"' }, as: passed }
      - say: '@name {if @passed then "does good work" else "gets nowhere"} with the kit'

  produce:
    label: Produce something
    text: An Intelligence roll, to bring out something made with the kit.
    group: Intelligence
    when: [turn, outside]
    if: '@intelligence >= 7 and not @speciality.nothing and not @speciality.language'
    requires: *kit_at_hand
    spend: { makings: 1 }
    inputs:
      what: { kind: text, default: something useful }
    do:
      - { run: test, with: { score: '"intelligence"' }, as: passed }
      - say: '@name {if @passed then "produces" else "has yet to finish"} @what'
      - { if: '@passed', add: made, with: { thing: '@what' } }

  resist:
    label: Resist fear or manipulation
    text: A Charisma save.
    group: Charisma
    when: [free, outside]
    inputs:
      threat: { label: Against, choices: [fear, manipulation] }
    do:
      - { run: test, with: { score: '"charisma"' }, as: passed }
      - say: '@name {if @passed then "resists" else "gives way to"} {if @threat.fear then "fear" else "manipulation"}'
      - { if: not @passed and @threat.fear, give: afraid }
      - { if: not @passed and @threat.manipulation, give: swayed }

  hire:
    label: Take on a hireling
    text: As many as one’s Charisma.
    group: Charisma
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
    text: Their employer’s Charisma roll.
    group: Charisma
    when: [free, outside]
    if: '@pc'
    do:
      - { run: test, with: { score: '"charisma"' }, as: passed }
      - say: '@name’s hirelings {if @passed then "stand firm" else "lose their nerve"}'

  rapport:
    label: Rapport with an animal
    text: A Charisma roll, to get across something hard.
    group: Charisma
    when: [turn, outside]
    do:
      - { run: test, with: { score: '"charisma"' }, as: passed }
      - say: The animal {if @passed then "understands" else "does not understand"} @name

  call_ally:
    label: Call an ally
    text: A Charisma roll brings one of those nearby.
    if: '@allies.max > 0'
    requires:
      '@name has no more allies nearby.': '@allies > 0'
    do:
      - { run: test, with: { score: '"charisma"' }, as: passed }
      - say: '@name calls for help, {if @passed then "and it comes" else "in vain"}'
      - if: '@passed'
        then:
          - lose: allies
          - bring: '@ally'

routines:
  # Every roll against a score comes here, so that the option is read in one place.
  test:
    takes: { score: '"strength"' }
    do:
      - if: '@saves.equal'
        then:
          - { roll: 2d6, at_most: named(@score) }
        else:
          - { roll: 2d6, under: named(@score) }
      - let: { result: '@roll.success' }

  heal:
    do:
      - if: '@dead'
        then: [{ note: '@name is past healing' }, { stop: true }]
      - heal: '@amount'

on:
  fall:
    - { if: '@hp > 0 or @dead', stop: true }
    - let: { spared: false }
    - { if: '@strength >= 7', run: test, with: { score: '"strength"' }, as: spared }
    - say: '@name {if @spared then "saves against death, and lies senseless" else "dies"}'
    - { if: '@strength < 7', note: 'Strength @strength is below 7, so there is no save' }
    - { if: not @spared, give: dead }

rests:
  night:
    label: Rest for the night
    text: The living regain some hit points.
    time: until morning
    modifier: false
    do:
      - { if: not @dead and @hp < @hp.max, heal: '@rest_heals' }

advancement:
  label: Advance
  text: Raise a score. If a d6 reaches its old value, raise another too.
  modifier: false
  inputs:
    score: { choices: *scores }
  do:
    - { if: named(@score) >= @cap, forbid: '@score cannot rise above @cap.' }
    - { roll: d6, at_least: named(@score), words: [two scores rise, one score rises] }
    - say: '@name advances'
    - lose: advances
    - gain: named(@score)
    - if: '@roll.success'
      choose: Which other score rises?
      as: other
      choices:
        strength:
          {
            label: +1 Strength,
            text: Now @strength.,
            if: not @score.strength and @strength < @cap,
            do: [gain: strength],
          }
        dexterity:
          {
            label: +1 Dexterity,
            text: Now @dexterity.,
            if: not @score.dexterity and @dexterity < @cap,
            do: [gain: dexterity],
          }
        wisdom: { label: +1 Wisdom, text: Now @wisdom., if: not @score.wisdom and @wisdom < @cap, do: [gain: wisdom] }
        intelligence:
          {
            label: +1 Intelligence,
            text: Now @intelligence.,
            if: not @score.intelligence and @intelligence < @cap,
            do: [gain: intelligence],
          }
        constitution:
          {
            label: +1 Constitution,
            text: Now @constitution.,
            if: not @score.constitution and @constitution < @cap,
            do: [gain: constitution],
          }
        charisma:
          {
            label: +1 Charisma,
            text: Now @charisma.,
            if: not @score.charisma and @charisma < @cap,
            do: [gain: charisma],
          }

creation:
  adventurer:
    label: Roll an adventurer
    text: 2d4 for each score, then arms and whatever the scores allow.
    do:
      - choose: Which arms? The weapon is a favoured one.
        choices:
          sword: { label: Sword and shield, do: [take: Sword, take: Shield] }
          axe: { label: Great axe and mail, do: [take: Great axe, take: Mail] }
          spear: { label: Spear and mail, do: [take: Spear, take: Mail] }
          rapier: { label: Rapier and padded coat, do: [take: Rapier, take: Padded coat] }
          bow: { label: Bow and padded coat, do: [take: Bow, take: Padded coat] }
      - { set: weapon.favoured, to: true }
      - if: '@intelligence >= 6'
        choose: Intelligence @intelligence gives a speciality. Which?
        as: learnt
        choices:
          doctor: [take: Doctor’s bag]
          thief: [take: Thief’s tools]
          artificer: [take: Artificer’s chest]
          language: A language
      - { if: '@intelligence >= 6', set: speciality, to: '@learnt' }
      - if: '@spell_level > 0'
        choose: Wisdom @wisdom gives a spell. Which?
        choices:
          mend: { text: Heals d4., do: [{ set: spells.mend, to: true }] }
          ward: { text: +1 AC for ten minutes., do: [{ set: spells.ward, to: true }] }
          sting: { text: d6 damage., if: '@spell_level >= 2', do: [{ set: spells.sting, to: true }] }
  monster:
    label: Roll the scores alone
    text: 2d4 for each, and no gear. This is how a monster is made.

upkeep:
  currencies:
    Silver: { short: s, worth: 10 }
    Gold: { short: g, worth: 100 }
    Copper: { short: c, worth: 1 }
  prices:
    Dagger: 3
    Rapier: 15
    Sword: 10
    Great axe: 12
    Staff: 1
    Spear: 3
    Halberd: 12
    Bow: 15
    Sling: 1
    Padded coat: 10
    Mail: 40
    Plate: 120
    Shield: 8
    Doctor’s bag: 25
    Thief’s tools: 25
    Artificer’s chest: 40
    Rope: 2
    Tent: 10
    Torch: 1
    Rations: 1
    Fodder: 1
  uses:
    Torch: { burns: 1 hour }
  load:
    carried: '@load'
    limit: '@strength'
    unit: bulky things
    effect: Loses any chase, and cannot do acrobatics.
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
    - if: '@employer = none'
      then:
        - { roll: 2d6, at_most: '@morale', words: [holds, breaks] }
      else:
        - note: '@employer.name makes a Charisma roll'
        - { run: test, who: employer, with: { score: '"charisma"' }, as: result }

kit:
  party:
    Hedda Stroud:
      look: A ferrywoman with forearms like mooring posts.
      sheet: { strength: 7, dexterity: 4, wisdom: 3, intelligence: 5, constitution: 7, charisma: 5 }
      carries: [{ name: Great axe, favoured: true }, Plate, Rope]
    Pell Larkin:
      look: A roof-mender who has never been seen to use a ladder.
      sheet: { strength: 4, dexterity: 8, wisdom: 4, intelligence: 6, constitution: 5, charisma: 4, speciality: thief }
      carries: [{ name: Bow, favoured: true }, Dagger, Padded coat, Thief’s tools]
    Mother Anwen:
      look: An eel-catcher’s widow, who talks to the river and waits for the answer.
      sheet:
        { strength: 3, dexterity: 5, wisdom: 8, intelligence: 5, constitution: 4, charisma: 6, spells: [mend, sting] }
      carries: [{ name: Staff, favoured: true }, Padded coat, Dowsing rod]
    Casimir Voss:
      look: A clockmaker in a singed coat, with something ticking in every pocket.
      sheet:
        strength: 5
        dexterity: 6
        wisdom: 5
        intelligence: 7
        constitution: 6
        charisma: 7
        speciality: artificer
        hirelings: [{ who: Little Tam, work: Lantern-bearer }]
      carries: [{ name: Rapier, favoured: true }, Mail, Artificer’s chest]
  bestiary:
    Reed goblin:
      look: A tuft of rushes with a grin under it.
      notes: Stabs, guards, and shrieks for its cousins.
      sheet: { strength: 3, dexterity: 6, wisdom: 3, intelligence: 4, constitution: 2, charisma: 4, ally: Reed goblin }
      carries: [Dagger]
    River pirate:
      look: Bare feet, a stolen hat and a very long hook.
      notes: Wants the cargo, and will take half.
      sheet: { strength: 5, dexterity: 5, wisdom: 3, intelligence: 4, constitution: 5, charisma: 4 }
      carries: [{ name: Boathook, kind: weapon, length: long }]
    Fowler:
      look: A flat punt, a heap of sacking, and an arrowhead that follows you.
      notes: Aims from cover before the first shot.
      sheet: { strength: 4, dexterity: 7, wisdom: 4, intelligence: 5, constitution: 4, charisma: 3 }
      carries: [Bow, Dagger]
    Giant otter:
      look: Sleek, whiskered and as long as the boat.
      notes: Rapport and a large fish will win it over.
      sheet: { strength: 5, dexterity: 7, wisdom: 4, intelligence: 2, constitution: 4, charisma: 5 }
      carries: [{ name: Teeth, kind: weapon, length: touch, build: light }]
    Undine:
      look: A face in the millpond that is not your reflection.
      notes: Invites her guests under the water. They resist it as manipulation.
      sheet:
        strength: 3
        dexterity: 6
        wisdom: 8
        intelligence: 5
        constitution: 5
        charisma: 8
        spells: [ward, sting]
        ally: Giant otter
    Drowned knight:
      look: Water runs from the visor, and never stops.
      notes: Whoever looks inside the helmet must resist fear.
      sheet: { strength: 6, dexterity: 3, wisdom: 4, intelligence: 3, constitution: 7, charisma: 2 }
      carries: [{ name: Sword, favoured: true }, Plate]
    Weir troll:
      look: The mossiest boulder in the weir opens an eye.
      notes: Slow in a chase. Often left for dead, and seldom is.
      sheet: { strength: 8, dexterity: 2, wisdom: 3, intelligence: 2, constitution: 8, charisma: 3 }
      carries: [{ name: Sluice beam, kind: weapon, length: long, build: heavy }]
    Fen wyrm:
      look: A ripple that begins at one bank while it is still leaving the other.
      notes: Bites three times a turn. Better bargained with than fought.
      sheet: { strength: 9, dexterity: 5, wisdom: 6, intelligence: 6, constitution: 9, charisma: 5, hide: 1 }
      carries: [{ name: Jaws, kind: weapon, build: heavy, favoured: true }]
  tables:
    Along the slow river:
      dice: d8
      rows:
        - { text: 'The reeds are giggling.', brings: { Reed goblin: d4+1 } }
        - { text: 'A chain rises from the water, from bank to bank.', brings: { River pirate: d3+1 } }
        - { text: 'Every duck goes up at once.', brings: { Fowler: d2, River pirate: 1 } }
        - { text: 'Something is eating your rations, on its back.', brings: { Giant otter: d2 } }
        - { text: 'The mill wheel turns backwards, and somebody sings.', brings: { Undine: 1 } }
        - { text: 'Wet footprints lead out of the ford, and wait.', brings: { Drowned knight: 1 } }
        - { text: 'A sign at the weir asks one goat for each boat.', brings: { Weir troll: 1 } }
        - { text: 'That island is not on the chart.', brings: { Fen wyrm: 1 } }

reference:
  Scores:
    - Six scores describe anyone, monsters included. Roll 2d4 for each. Nobody has a level or a modifier.
    - A 6 stands out from the crowd, and an 8 is more than human.
    - ruling: An adventurer begins with a favoured weapon, a shield or armour, and the kit and one spell that their scores allow.
  Saves:
    - To save, roll lower than the score on 2d6.
    - option: A roll that equals the score fails, which is what the author wants; or it succeeds.
    - head: [Score, Under, At or under]
      rows:
        - [4, 3 in 36, 6 in 36]
        - [5, 6 in 36, 10 in 36]
        - [6, 10 in 36, 15 in 36]
        - [7, 15 in 36, 21 in 36]
        - [8, 21 in 36, 26 in 36]
        - [9, 26 in 36, 30 in 36]
    - ruling: The option covers every roll that tests a score, such as aiming. It leaves attack rolls and advancing alone.
  Fighting:
    - An attack is 2d6, and each point by which it beats the target’s AC is a point of damage. The longer weapon strikes first.
    - ruling: AC starts at 7. A round is ten seconds.
    - ruling: Reach runs from missile (4) through long, medium and short to touch (0), which includes bare hands. The weapon in hand as the round begins counts. Player characters win the last ties.
    - Hit points equal Constitution. Armour raises AC, and some kinds raise hit points.
    - ruling: The figures for armour are ours, as is a monster’s natural armour. One suit and one shield are worn at a time. A night’s rest heals d6.
  Strength:
    - If a heavy weapon’s attack roll is no more than Strength, its wielder may roll the lower die again.
    - ruling: The new die stands. A blow that would have done nothing is re-rolled without asking.
    - Strength 7 or more earns a save against death on reaching 0 hit points.
    - ruling: It is a Strength save, and whoever passes is down until healed. Anyone else at 0 is dead.
    - One can carry a bulky thing for each point of Strength.
    - ruling: With more, one is overloaded, loses any chase, and cannot do acrobatics.
  Dexterity:
    - An archer may give a turn to aiming. A roll under Dexterity then puts +2 on the shot.
    - ruling: The aim holds until the archer’s next attack, or the end of the fight.
    - If a light weapon’s attack roll is under Dexterity, its wielder may trade the blow for +1 AC this turn.
    - ruling: The guard lasts until their next turn, and two do not add up. A blow that would have done nothing is traded without asking.
    - A chase is one Dexterity save, made by whoever has the lower score.
    - ruling: With equal scores, the one who began the chase rolls.
    - Dexterity 8 or more allows acrobatics.
    - ruling: They need no roll.
  Wisdom:
    - From Wisdom 6, a roll under it works a magic tool, senses magic or does some other small wonder.
    - Wisdom 7 opens spells of the first level, and each further point opens the next level.
    - ruling: The author lists no spells and sets no limit. We allow one more casting a day than the caster’s highest level. A spell takes a turn and always works.
    - ruling: true
      head: [Spell, Level, Effect]
      rows:
        - [Mend, 1, Heals d4]
        - [Ward, 1, +1 AC for ten minutes]
        - [Sting, 2, 'd6 damage, whatever the AC']
  Intelligence:
    - Intelligence 6 brings either a further language or the use of one specialist’s kit, such as a doctor’s, a thief’s or an artificer’s.
    - At 7, once a day, a specialist may try to bring out something of their own making, named on the spot, that the kit could have made.
    - ruling: Each point above 7 gives one more try a day. A try, like any work with the kit, is an Intelligence roll, and the kit must be at hand.
  Constitution:
    - head: [Score, Gives]
      rows:
        - [6, 'The first blow, when nothing else decides it']
        - [7, One more attack with a favoured weapon]
        - [8, +1 AC]
        - [9, One more attack with any weapon]
    - ruling: The attacks at 7 and 9 add up, to three with a favoured weapon.
  Charisma:
    - Charisma is the save against fear and manipulation. It also governs how many hirelings will serve, their morale, and hard dealings with an animal companion.
    - ruling: The afraid cannot attack for three rounds, and the swayed go along for an hour. One may lead a hireling for each point. Morale and rapport are Charisma rolls.
    - A monster’s Charisma tells how many allies it has near by.
    - ruling: It has one for each point, if its sheet names a creature to call on. A turn and a Charisma roll bring one into the fight.
  Advancing:
    - The GM says when, perhaps at milestones. The player names a score and rolls a d6. That score gains 1 in any case. If the die is not under its old value, a different score gains 1 as well.
    - option: No score advances past 9; or past 10.
  Between fights:
    - ruling: A session that the GM calls a milestone earns one advance for everyone with a full share. It waits on the sheet until it is taken.
    - ruling: Prices are ours, in silver. A gold coin is 10 silver, and a silver 10 copper. A torch burns for an hour.
    - ruling: A follower’s nerve is their employer’s Charisma roll. With no employer at hand, they hold on 2d6 at or under their own morale.
