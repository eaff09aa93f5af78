# Zombies of one kind gather into a horde, and gunfire may draw more.
format: 1
scenario: The pharmacy
rules: zombie-run
sides:
  - name: The party
    fighters:
      - kit: Dolores
      - kit: Tomasz
      - kit: Imani
      - kit: Wren
  - name: The dead
    tactics: { targets: spread }
    fighters:
      - { kit: Walker, count: 10 }
