workflow:
  - id: rounds
    type: loop
    config:
      max: 40
      steps:
        - { id: ask, type: approval, config: { message: $input.order, roles: [manager] } }
