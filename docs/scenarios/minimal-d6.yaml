# The starter party meets deserters, who run once half of them are down.
format: 1
scenario: Deserters at the ford
rules: minimal-d6
sides:
  - name: The party
    fighters:
      - kit: Hild Marrow
      - kit: Pell
      - kit: Brother Osk
      - kit: Ysolde Quill
  - name: The deserters
    tactics: { fleesAt: 50 }
    fighters:
      - { kit: Deserter, count: 4 }
