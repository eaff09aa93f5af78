# A knight and two sellswords hold the road.
format: 1
scenario: An oath for hire
rules: warped
sides:
  - name: The party
    fighters:
      - kit: Brannoc
      - kit: Ysolde
      - kit: Wren
      - kit: Mother Odile
  - name: The hirelings
    fighters:
      - kit: Oathless knight
      - { kit: Sellsword, count: 2 }
