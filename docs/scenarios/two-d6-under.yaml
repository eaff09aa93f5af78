# A boarding party, with a fowler to cover it.
format: 1
scenario: Pirates at the weir
rules: two-d6-under
sides:
  - name: The party
    fighters:
      - kit: Hedda Stroud
      - kit: Pell Larkin
      - kit: Mother Anwen
      - kit: Casimir Voss
  - name: The pirates
    fighters:
      - { kit: River pirate, count: 6 }
      - kit: Fowler
