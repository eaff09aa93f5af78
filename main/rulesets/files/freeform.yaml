format: 1
id: freeform
name: Freeform
summary: For any game at all. Add fields, tracks and tags as they come up; nothing is automatic, and everything is logged.

options:
  order:
    label: Turn order
    default: hand
    choices: &orders
      hand: By hand
      typed: Typed numbers
      dice: A dice expression
      side: By side
  order_dice: { label: Initiative dice, kind: dice, default: d20, hint: For a turn order by dice. }
  each_round: { label: Roll initiative every round, default: false, hint: Or else once a fight. }

fields:
  initiative: { default: 0, if: '@order.typed', hint: The highest goes first. }
  initiative_bonus: { default: 0, if: '@order.dice' }
  is_out: { label: Out of action, default: false, shown: editing }
  tracks:
    noun: track
    hint: Numbers that go up and down. A maximum of 0 is none.
    meters: true
    columns:
      name: { default: HP }
      value: { label: Now, default: 0 }
      max: { label: Maximum, default: 0, min: 0 }
  fields:
    noun: field
    tag: '@it.name @it.value'
    columns:
      name: { kind: text }
      value: { kind: text }
  tags:
    noun: tag
    tag: '@it.name'
    columns:
      name: { label: Tag, kind: text }

values:
  place: { label: Initiative, formula: if @order.typed then @initiative, glance: true, shown: '@order.typed' }

out:
  Out: '@is_out'

turns:
  order:
    - { if: '@order.typed', by: value, value: '@initiative' }
    - { if: '@order.dice and @each_round', by: roll, roll: &initiative '@order_dice + @initiative_bonus', every: round }
    - { if: '@order.dice', by: roll, roll: *initiative, every: fight }
    - { if: '@order.side', by: side }
    - { by: hand }

actions:
  act:
    label: Take a turn
    text: Say what they do, and roll for it, or leave both empty.
    modifier: false
    inputs:
      deed: { label: What they do, kind: text }
      dice: { label: Roll, kind: dice, default: '' }
    do:
      - say: '@name {if @deed then @deed else "takes a turn"}'
      - if: '@dice'
        then:
          - roll: '@dice'
          - say: '@name {if @deed then @deed + ", and " else ""}rolls @roll'

  # The rest is the GM's bookkeeping, which costs no turn and can be done to anyone.
  add_track:
    label: Add a track
    text: A number to type into on the roster. Dice are rolled for each target.
    when: &any_time [free, outside]
    target: anyone
    target_if: true
    several: true
    modifier: false
    inputs:
      track: { label: Name, default: HP }
      number: { label: Number or dice, kind: dice, default: '10' }
      shape:
        label: That number is
        choices:
          full: Its start and its maximum
          empty: Its maximum, and it starts at 0
          open: Its start, and it has no maximum
    do:
      - { if: not @track, forbid: A track needs a name. }
      - each: targets
        do:
          - log: '@track of @target.name'
          - { roll: '@number', who: target, label: '@track' }
          - let: { now: if @shape.empty then 0 else @roll, most: 'if @shape.open then 0 else max(0, @roll)' }
          - say: '@target.name has @track @now{if @most then " of " + @most else ""}'
          - { each: target.tracks, where: '@it.name = @track', do: [{ remove: it }] }
          - { add: target.tracks, with: { name: '@track', value: '@now', max: '@most' } }

  set_field:
    label: Set a field
    text: Anything to keep in sight, such as AC 15. A name with no value removes the field.
    when: *any_time
    target: anyone
    target_if: true
    several: true
    inputs:
      field: { label: Name, kind: text }
      value: { kind: text }
    do:
      - { if: not @field, forbid: A field needs a name. }
      - each: targets
        do:
          - log: '@target.name has {if @value then @field + " " + @value else "no " + @field}'
          - each: target.fields
            where: '@it.name = @field'
            do: [{ if: '@value', then: [{ set: it.value, to: '@value' }], else: [{ remove: it }] }]
          - if: '@value and not count(@target.fields, @it.name = @field)'
            add: target.fields
            with: { name: '@field', value: '@value' }

  add_tag:
    label: Tag
    text: A word or two beside the name, until you remove it.
    when: *any_time
    target: anyone
    target_if: true
    inputs:
      tag: { kind: text }
    do:
      - { if: not @tag, forbid: A tag needs a word. }
      - if: count(@target.tags, @it.name = @tag)
        then: [{ say: '@target.name is tagged “@tag” already' }]
        else: [{ say: '@target.name is tagged “@tag”' }, { add: target.tags, with: { name: '@tag' } }]

  remove_tag:
    label: Untag
    text: Takes a tag away.
    when: *any_time
    target: anyone
    target_if: count(@target.tags)
    do:
      - { choose: 'Which tag does @target.name lose?', from: '@target.tags', as: tag }
      - say: '@target.name is no longer tagged “@tag.name”'
      - remove: tag

  mark_out:
    label: Mark out
    text: They take no more turns. Nobody is out until you say so.
    when: *any_time
    target: anyone
    target_if: not @target.is_out
    do:
      - say: The GM marks @target.name out
      - { set: target.is_out, to: true }

  bring_back:
    text: They take turns again.
    when: *any_time
    target: anyone
    target_if: '@target.is_out'
    do:
      - say: The GM brings @target.name back
      - { set: target.is_out, to: false }

  turn_order:
    text: Who goes when, from now on.
    when: *any_time
    inputs:
      by: { label: Order, choices: *orders, start: '@order' }
    do:
      - say: The GM sets the turn order
      - if: '@by.dice'
        then:
          - ask: What does each roll? The highest goes first.
            inputs:
              dice: { kind: dice, start: '@order_dice' }
              again: { label: Roll again every round, default: false, start: '@each_round' }
          - { set: order_dice, to: '@dice' }
          - { set: each_round, to: '@again' }
      - { set: order, to: '@by' }
      - if: '@by.typed and @fighting'
        each: everyone
        where: not @target.out
        do: [{ run: type_initiative, who: target }]

  change_track:
    label: Roll against a track
    text: Takes one roll off a track of each target, or adds it. A plain -3 or +3 can be typed on the roster.
    when: *any_time
    target: anyone
    target_if: count(@target.tracks)
    several: true
    modifier: false
    inputs:
      amount: { kind: dice, default: d6 }
      way: { label: It is, choices: { lost: Lost, gained: Gained } }
    do:
      - say: A roll against a track
      - { roll: '@amount', min: 0 }
      - say: A roll of @roll against a track
      - each: targets
        do:
          - log: '@target.name'
          - { choose: 'Which track of @target.name?', from: '@target.tracks', as: track }
          - let:
              room: if @track.max then max(0, @track.max - @track.value) else @roll
              change: if @way.lost then @roll else min(@roll, @room)
          - say: '@target.name {if @way.lost then "loses" else "gains"} @change @track.name'
          - { if: '@change < @roll', note: 'its maximum is @track.max' }
          - { set: track.value, to: if @way.lost then @track.value - @change else @track.value + @change }

  remove_track:
    label: Remove a track
    group: Tracks
    when: *any_time
    target: anyone
    target_if: count(@target.tracks)
    do:
      - { choose: 'Which track does @target.name lose?', from: '@target.tracks', as: track }
      - say: '@target.name no longer has @track.name'
      - remove: track

routines:
  # A typed number falls on the first track. Whoever has none is given a tally, which counts up.
  hurt:
    do:
      - { if: not count(@tracks), add: tracks, with: { name: '"Damage"', value: 0, max: 0 } }
      - each: tracks
        do:
          - { set: it.value, to: 'if @it.name = "Damage" then @it.value + @amount else @it.value - @amount' }
          - stop: true

  heal:
    do:
      - { if: not count(@tracks), note: '@name has no track' }
      - each: tracks
        do:
          - let: { room: 'if @it.max then max(0, @it.max - @it.value) else @amount' }
          - set: it.value
            to: 'if @it.name = "Damage" then max(0, @it.value - @amount) else @it.value + min(@amount, @room)'
          - stop: true

  type_initiative:
    do:
      - ask: 'Initiative of @name'
        inputs:
          number: { label: Initiative, kind: number, start: '@initiative' }
      - log: '@name has initiative @number'
      - { set: initiative, to: '@number' }

on:
  join:
    - { if: '@order.typed', run: type_initiative }

upkeep:
  awards:
    method: Name a track, and say how much of it each earns for a full share. Whoever lacks the track is given one.
    inputs:
      track: { default: XP }
      each: { label: For a full share, default: 0, min: 0 }
    do:
      - let: { earned: '@each * @share' }
      - { if: '@earned = 0 or not @track', stop: true }
      - say: '@name earns @earned @track'
      - { if: 'not count(@tracks, @it.name = @track)', add: tracks, with: { name: '@track' } }
      - { each: tracks, where: '@it.name = @track', do: [{ gain: it.value, amount: '@earned' }] }
