# Armour on both sides. Try it with --versus armour=flat, or armour=die.
format: 1
scenario: The barrow door
rules: three-lines
sides:
  - name: The party
    fighters:
      - kit: Berrin Oakhallow
      - kit: Ketta Vane
      - kit: Oswin Quill
      - kit: Ysolde Marr
  - name: The barrow’s guard
    fighters:
      - kit: Barrow knight
      - { kit: Toll guard, count: 3 }
