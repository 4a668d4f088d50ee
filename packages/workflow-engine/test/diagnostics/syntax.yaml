workflow:
  - id: one
    id: two
