# A witch behind her sentries.
format: 1
scenario: The salt mine
rules: attribute-scores
sides:
  - name: The party
    fighters:
      - kit: Brunna Delve
      - kit: Ilvaren
      - kit: Nix Farthing
      - kit: Brother Aldo
  - name: The witch’s guard
    fighters:
      - kit: Salt witch
      - { kit: Bone sentry, count: 6 }
