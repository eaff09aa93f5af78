# Four leads against an enforcer and hired guns.
format: 1
scenario: The loading dock
rules: infinity
sides:
  - name: The party
    fighters:
      - kit: Nadia Okonkwo
      - kit: Gus Tamm
      - kit: Lucky Ferreira
      - kit: Jo Sato
  - name: The company men
    fighters:
      - kit: Enforcer
      - { kit: Hired gun, count: 5 }
