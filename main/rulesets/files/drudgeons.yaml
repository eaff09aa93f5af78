format: 1
id: drudgeons
name: Drudgeons & Dagons
summary: Initiates of a well-meaning cult police the mythos in the 1930s. What runs out is time.
credit: From a blog post that names no author.
extends: classic-d20

constants:
  xp_per_gold: null

options:
  pace:
    label: The day
    choices: { urgent: 'Six parts, for an urgent case', long: 'Three parts, for a long case or a journey' }
    default: urgent

fields:
  class: null
  gold: null
  levelled: { label: Is a drudgeon }
  weaponproof: { label: Greater horror, hint: Only magic and ancient devices harm it. }
  profession: { kind: text, group: Character }
  relics: { label: Recovered a book or relic, default: 0, min: 0, max: 2, boxes: true, group: Deeds }
  entities: { label: Sealed or repelled a great entity, default: 0, min: 0, max: 2, boxes: true, group: Deeds }
  misusers: { label: Foiled a misuser on the quiet, default: 0, min: 0, max: 2, boxes: true, group: Deeds }
  rivals: { label: Reported on a rival group, default: 0, min: 0, max: 2, boxes: true, group: Deeds }
  past: { label: Settled something from the past, default: 0, min: 0, max: 1, boxes: true, group: Deeds }
  deeds_seen: { default: -1, shown: never } # tells a box that is newly crossed off; -1 until the first edit

groups:
  Deeds: not @monster

values:
  hit_die: { formula: 6 }
  caster_level: { formula: if not @monster then @level }
  aim: { formula: 0 }
  next_level: null
  crossed: { formula: '@relics + @entities + @misusers + @rivals + @past', shown: false }

tables:
  class_die: null
  xp_for_level: null

tracks:
  xp: null

title: >-
  {if not @monster then (if @profession then @profession else "Drudgeon") + ", level " + @level else
  (if @weaponproof then "Greater horror, hit dice " else "Hit dice ") + @hit_dice_text}

items:
  weapon:
    fields:
      magical: { label: Ancient device }

gear:
  Knife: { kind: weapon, damage: d4 }
  Crowbar: { kind: weapon, damage: d6 }
  Pocket pistol: { kind: weapon, damage: d6, missile: true }
  Revolver: { kind: weapon, damage: d8, missile: true }
  Shotgun: { kind: weapon, damage: d10, missile: true }
  Tommy gun: { kind: weapon, damage: 2d6, missile: true }
  Star-stone dagger: { kind: weapon, damage: d6, magical: true }
  Shining dodecahedron: { kind: weapon, damage: 2d6, missile: true, magical: true }
  Heavy overcoat: { kind: armour, protection: 1 }
  Steel vest: { kind: armour, protection: 3 }
  First-aid tin: { kind: remedy, heals: d3 }
  Camera: { kind: supplies }
  Notebook: { kind: supplies }
  # The armoury of Classic d20 is six centuries out of date.
  Dagger: null
  Mace: null
  Spear: null
  Sword: null
  Great axe: null
  Enchanted sword: null
  Sling: null
  Bow: null
  Leather: null
  Mail: null
  Plate: null
  Shield: null
  Healing potion: null

actions:
  investigate:
    text: One action takes one part of the day, whether it works or not.
    when: [outside]
    if: not @monster
    first: true
    time: 1 part
    modifier: false
    inputs:
      task:
        choices:
          search: Search a scene
          question: Question someone
          break_in: Break in
          shop: Go shopping
          other: Something else
      test:
        label: Check
        choices:
          unchecked: None needed
          profession: Profession (Intelligence)
          str: Strength
          dex: Dexterity
          con: Constitution
          int: Intelligence
          wis: Wisdom
          cha: Charisma
      ease: { label: Added to the ability, default: 0 }
      lead: { label: Progress finds a clue, default: false }
    do:
      - say: >-
          @name spends the {if @part = "noon" then "middle of the day" else if @part = "midnight" then "dead of night"
          else if @part = "pre-dawn" then "small hours" else @part}
          {if @task.search then "searching a scene" else if @task.question then "asking questions"
          else if @task.break_in then "breaking in" else if @task.shop then "shopping" else "on the case"}
      - { if: '@test.unchecked and @lead', clue: any }
      - { if: '@test.unchecked', stop: true }
      - roll: d20
        label: Check
        at_most: (if @test.profession then @int [profession] else named(@test)) + @ease [modifier]
        words: [progress, no progress]
        success: [{ if: '@lead', clue: any }]
  check: { when: [free] } # outside a fight, a check is part of Investigate, and so takes time
  thievery: null

on:
  edit: # a box that is crossed off on the sheet gives its level too
    - if: not @monster and @deeds_seen >= 0 and @crossed > @deeds_seen and @crossed < @level
      then:
        - say: '@name stays at level @level'
        - note: 'the level counts this box already, so Cross off a box is the way to gain another'
    - { set: deeds_seen, to: '@crossed' }
    - if: not @monster and @crossed >= @level
      repeat: '@crossed + 1 - @level'
      do: [run: level_up]

advancement:
  label: Cross off a box
  text: Each box is a level.
  if: not @monster
  requires: null
  inputs:
    deed:
      choices:
        relics: Recovered a book or relic
        entities: Sealed or repelled a great entity
        misusers: Foiled a misuser on the quiet
        rivals: Reported on a rival group
        past: Settled something from the past
  do:
    - if: named(@deed) >= (if @deed.past then 1 else 2)
      forbid: '@name has no box left for that deed, so it gives no level.'
    - gain: named(@deed)
    - { set: deeds_seen, to: '@crossed' }
    - run: level_up

creation:
  rolled:
    text: Six abilities on 3d6 in order, then a profession and a d6 of hit points.
    do:
      - choose: Which profession? Any other can be written on the sheet.
        choices:
          reporter: [{ set: profession, to: '"Reporter"' }, take: Pocket pistol, take: Camera]
          doctor: [{ set: profession, to: '"Doctor"' }, take: Knife, { take: First-aid tin, amount: 3 }]
          detective: [{ set: profession, to: '"Detective"' }, take: Revolver, take: Heavy overcoat]
          librarian: [{ set: profession, to: '"Librarian"' }, take: Pocket pistol, take: Notebook]
          mechanic: [{ set: profession, to: '"Mechanic"' }, take: Crowbar, take: Torch]
          farmer: [{ set: profession, to: '"Farmer"' }, take: Shotgun, take: Rope]
      - run: first_hit_die

# Parts of the same name begin at the same hour in both days, so a change of day never turns the clock back.
day:
  - if: '@pace.urgent'
    parts: [morning, noon, afternoon, evening, midnight, pre-dawn]
  - parts: { morning: 8 hours, afternoon: 4 hours, evening: 12 hours }

upkeep:
  currencies: { Dollars: { short: dollars, worth: 100 }, Cents: { short: cents, worth: 1 } }
  prices:
    Knife: 1
    Crowbar: 1
    Pocket pistol: 12
    Revolver: 25
    Shotgun: 40
    Tommy gun: 200
    Heavy overcoat: 15
    Steel vest: 75
    First-aid tin: 2
    Camera: 30
    Notebook: 10 cents
    Rope: 1
    Torch: 25 cents
    Lamp oil: 20 cents
    Lantern: 2
    Rations: 50 cents
    Fodder: 25 cents
    Lock picks: 5
  load: null
  takings: null
  awards:
    method: There is no experience. If the session did a deed, each drudgeon with a box left for it crosses one off, and gains a level.
    inputs:
      gold: null
      bonus: null
      deed:
        label: Deed done
        choices:
          nothing: None, or it is crossed off already
          relics: Recovered a book or relic
          entities: Sealed or repelled a great entity
          misusers: Foiled a misuser on the quiet
          rivals: Reported on a rival group
    do:
      - { if: '@deed.nothing or @monster', stop: true }
      - if: named(@deed) < 2
        then: [gain: named(@deed), { set: deeds_seen, to: '@crossed' }, run: level_up]
        else: [note: '@name has no box left for that deed']
    ready: false
    says: null

kit:
  party:
    Edith Lowell:
      look: She has catalogued the locked stacks, and sleeps with the lamp on.
      notes: Her brother borrowed a book in 1926, and neither has come back.
      sheet:
        {
          levelled: true,
          profession: Librarian,
          level: 2,
          relics: 1,
          deeds_seen: 1,
          full_hp: 7,
          str: 8,
          dex: 10,
          con: 10,
          int: 16,
          wis: 14,
          cha: 11,
        }
      carries: [Pocket pistol, Star-stone dagger, Notebook]
    Sal Moretti:
      look: A harbour detective, retired for writing down what he really saw.
      notes: His old partner signed the other version.
      sheet: { levelled: true, profession: Detective, full_hp: 6, str: 13, dex: 13, con: 13, int: 11, wis: 10, cha: 8 }
      carries: [Revolver, Heavy overcoat, Torch]
    Dr Ada Freeman:
      look: The county coroner, who has twice had a patient leave.
      notes: One of the two still writes.
      sheet: { levelled: true, profession: Doctor, full_hp: 4, str: 9, dex: 12, con: 11, int: 15, wis: 13, cha: 12 }
      carries: [Pocket pistol, Knife, { name: First-aid tin, count: 3 }]
    Buddy Kowalski:
      look: A press photographer whose best plates can never be printed.
      notes: Somebody stands at the back of every picture that he took in his home town.
      sheet: { levelled: true, profession: Reporter, full_hp: 5, str: 11, dex: 14, con: 9, int: 12, wis: 7, cha: 15 }
      carries: [Shotgun, Crowbar, Camera, Lock picks]
  bestiary:
    Cultist:
      look: A good suit shows beneath the robe. You may have banked with him.
      notes: Knows one password and one address.
      sheet: { morale: 8, attacks: [{ name: Curved knife, damage: d4 }] }
    Hired gun:
      look: He is paid by the night, and has been told not to look in the crates.
      notes: Changes sides once he has looked.
      sheet:
        {
          stated_ac: 11,
          morale: 6,
          attacks: [{ name: Revolver, damage: d8 }, { name: Cosh, damage: d4, instead: true }],
        }
    Ghoul:
      look: A dog’s jaw, a stoop, and the remains of a college tie.
      notes: Trades gossip about the dead for the dead.
      sheet:
        {
          hit_dice: 2,
          stated_ac: 12,
          morale: 8,
          attacks: [{ name: Claw, count: 2, damage: d3 }, { name: Bite, damage: d4 }],
        }
    Fish-folk:
      look: Wet footprints, a wide collar, and eyes that have not shut in years.
      notes: Has cousins on the town council.
      sheet: { hit_dice: 2, stated_ac: 13, morale: 9, speed: '20 ft, swimming 60 ft', attacks: [{ name: Gaff }] }
    Byakhee:
      look: A heap of broken umbrellas unfolds on the roof, and is cold from the journey.
      notes: Serves whoever holds the whistle.
      sheet:
        {
          hit_dice: 3,
          stated_ac: 13,
          morale: 10,
          weaponproof: true,
          speed: flying 80 ft,
          attacks: [{ name: Hook, count: 2, damage: d4 }],
        }
    Stellar vampire:
      look: A giggle in empty air, which blushes into shape as it feeds.
      notes: Sent after witnesses. Flour or paint shows where it is.
      sheet:
        {
          hit_dice: 4,
          stated_ac: 15,
          morale: 10,
          weaponproof: true,
          speed: flying 40 ft,
          attacks: [{ name: Mouths, damage: d8 }],
        }
    Non-Euclidean:
      look: The room has five corners now, and the fifth is getting nearer.
      notes: Cannot enter a place that has only curves.
      sheet:
        { hit_dice: 5, stated_ac: 16, morale: 12, weaponproof: true, attacks: [{ name: Wrong angle, damage: d10 }] }
    Shoggoth:
      look: The tunnel is full from wall to wall, and is trying out your voices.
      notes: Run. An ancient device might hold it.
      sheet:
        {
          hit_dice: 9,
          stated_ac: 11,
          morale: 12,
          weaponproof: true,
          speed: 30 ft,
          attacks: [{ name: New limb, count: 2, damage: 2d6 }],
        }
  tables:
    After dark:
      dice: d8
      rows:
        - { text: 'Cultists, carrying a rolled carpet that coughs', brings: { Cultist: d4+1 } }
        - { text: 'Hired guns, in a parked car with the engine running', brings: { Hired gun: d3 } }
        - { text: 'Ghouls, waiting politely for a funeral to end', brings: { Ghoul: d3 } }
        - { text: 'Fish-folk, unloading a boat that shows no lights', brings: { Fish-folk: d3 } }
        - { text: 'A cultist with a whistle, and what answers it', brings: { Cultist: 1, Byakhee: 1 } }
        - { text: 'A stellar vampire, just ahead of you on the witness’s stairs', brings: { Stellar vampire: 1 } }
        - { text: 'A Non-Euclidean, in the angle of an attic', brings: { Non-Euclidean: 1 } }
        - { text: 'A shoggoth, where the new subway was meant to go', brings: { Shoggoth: 1 } }
    Antagonists:
      dice: d10
      rows:
        - 'A cult: a temperance league that has found something better than drink'
        - 'A cult: three old shipping families, with a debt falling due at the spring tide'
        - 'A gang: rum-runners who have learnt a short cut that is on no chart'
        - 'A gang: a racketeer whose enemies are found in locked rooms'
        - 'A collector: a railway widow, one idol short of the set'
        - 'A collector: a museum trustee who swaps the exhibits for copies'
        - 'A lone madman: a radio engineer who is getting replies'
        - 'A lone madman: a surgeon who will not accept that his wife is dead'
        - 'A political faction: a revolutionary cell that means to wake the masses, and something else'
        - 'A political faction: a foreign embassy’s archaeologists, with diplomatic bags that move'
  lost_time:
    every: 6
    events:
      - The enemy gains in strength
      - Someone attacks the investigators, or wrecks their work
      - A prize is taken out of reach
      - { text: 'A clue goes cold, or a witness is gone', loses: true }
      - Horrors break loose, and the papers may hear of it
      - The stars have come right, and there is no putting off the showdown
  cases:
    The Bell Under Gannet Pier:
      text: >-
        Three night watchmen have walked off the end of Gannet Pier in a week, each leaving his boots neatly behind.
        All had complained of a bell. The lodge wants it silenced before the spring tide.
      secret: >-
        Mrs Thrale, who owns the pier, had a bell raised from the wreck that drowned her son. She rings it in the cellar
        of the shuttered ballroom, as the fish-folk have promised her the boy for seven sleepers. What they will send is
        a shoggoth that has learnt his voice. The star-stone dagger can cut the clapper out.
      reward: The bell is a relic, and so a box to cross off for each who brings it in.
      pays: 200
      clues:
        The watchman’s log: At the pier hut. The bell is heard only at dead low water, and from under the ballroom.
        The diver’s receipt: At the salvage yard. A Mrs T. paid triple for one night’s work on the wreck of the Linnet.
        The fourth watchman: At the hospital. He woke in the surf, and saw a lady in mourning lock the cellar hatch.
        The Linnet’s crew list: In the Courier’s files. The cabin boy was Davy Thrale, born on a spring tide.
        A rubbing of the bell: In the diver’s lodgings. Its rim says that star-stone will still its tongue.
      events:
        - The enemy gains in strength. Another sleeper walks, and two more sets of wet footprints come ashore
        - Someone attacks the investigators. Two hired guns are waiting at their hotel
        - { text: 'A prize is taken out of reach. The diver’s lodgings are stripped', loses: A rubbing of the bell }
        - { text: 'A clue goes cold, or a witness is gone', loses: true }
        - Horrors break loose at the fish market, under the eye of a man from the Courier
        - The stars are right. The spring tide comes in, and something in it is calling for its mother

reference:
  Drudgeons:
    - >-
      The player characters have just joined a cult that guards the lore of the mythos, and stops those who abuse it. All
      are drudgeons. Each level brings a d6 of hit points and a better save, but never a better aim. From level 2 they
      cast spells as a cleric does.
    - A drudgeon has a profession, and puts it to use by rolling under Intelligence.
    - ruling: That roll is an ability check, so a d20 that equals the score passes.
    - ruling: Whatever this game leaves unsaid is as in Classic d20, from which abilities, fights, saves, monsters, morale, rest and spells are taken.
  The day:
    - >-
      When hours matter, the day runs morning, noon, afternoon, evening, midnight and pre-dawn. A case of months, or a
      journey, has only morning, afternoon and evening.
    - option: The day has six parts, or three. It can be changed at any time.
    - ruling: If the new day has no such part as the present one, the clock goes forward to the first that it does have.
    - >-
      Doing one thing uses up one part, be it an interview, a burglary, a trip to the shops or a search. The GM may call
      for a check. Failing it gains nothing, though there is no bar to another try.
    - ruling: Investigators who act at once spend one part between them. Saves, spells, remedies and reactions take no part.
  Lost time:
    - The world does not wait for the investigators.
    - head: [Event, What happens]
      rows:
        - [1, The enemy gains in strength.]
        - [2, 'Someone attacks the investigators, or wrecks their work.']
        - [3, A prize is taken out of reach.]
        - [4, 'A clue goes cold, or a witness is gone.']
        - [5, 'Horrors break loose, and the papers may hear of it.']
        - [6, 'The stars have come right, and there is no putting off the showdown.']
    - ruling: >-
        Each case keeps its own count of the parts that pass while it is open, sleep and travel included. One event comes
        with every sixth, and after the last event the order begins again. The case’s page can change the number and the
        events.
    - option: A case’s events come in order, or on a d6.
  Levels:
    - There is no experience to count. Each box that is crossed off is a level, and a deed with no box left is its own reward.
    - ruling: A deed that the party did together can be crossed off for all of them when the session ends.
    - head: [Deed, Boxes]
      rows:
        - [Getting back an old book or a relic, 2]
        - [Shutting away or driving off a great entity, 2]
        - [Stopping someone who misuses the mythos while the public hears nothing, 2]
        - [Coming home with a report on a rival group, 2]
        - [Laying to rest a matter from one’s own past, 1]
  Money:
    - ruling: Money is dollars and cents, and the prices of gear are ours. Ancient devices are not for sale. Nobody counts a load.
  Horrors:
    - Bullets will do for cultists, ghouls and fish-folk. Against a greater horror, nothing serves but magic or an ancient device.
    - Behind a case stands a cult, a gang, a collector, a lone madman or a political faction. The Antagonists table has two of each.
  Classes: null
