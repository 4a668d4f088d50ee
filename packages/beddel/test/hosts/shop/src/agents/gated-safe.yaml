durable: true
workflow:
  - { id: ask, type: approval, config: { message: $input.order, roles: [manager] } }
  - { id: gate, type: module, config: { id: gate.safe, input: $input } }
  - { id: settle, type: module, config: { id: bank.book, input: { what: charge, order: $input.order } } }
