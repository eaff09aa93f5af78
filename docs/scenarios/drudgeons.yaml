# Cultists, and the ghoul that they feed.
format: 1
scenario: The cellar rite
rules: drudgeons
sides:
  - name: The party
    fighters:
      - kit: Edith Lowell
      - kit: Sal Moretti
      - kit: Dr Ada Freeman
      - kit: Buddy Kowalski
  - name: The cult
    fighters:
      - { kit: Cultist, count: 4 }
      - kit: Ghoul
