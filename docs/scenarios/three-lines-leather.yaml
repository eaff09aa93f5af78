# Two equal bands, so that only the armour rule changes how long they last.
format: 1
scenario: Swords against leather
rules: three-lines
sides:
  - name: Red
    fighters:
      - &soldier
        name: Soldier
        count: 4
        sheet: { level: 2, brawn: 14 }
        items:
          - { name: Sword, equipped: true }
          - { name: Leather, equipped: true }
  - name: Blue
    fighters:
      - *soldier
rounds: 300
