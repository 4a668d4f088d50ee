durable: true
workflow:
  - id: parts
    type: loop
    config:
      max: 12
      steps:
        - { id: work, type: module, config: { id: shop.work, input: $input } }
  - { id: settle, type: module, config: { id: bank.book, input: { what: charge, order: $input.order } } }
