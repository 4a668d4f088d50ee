durable: true
input: { type: object, required: [card], properties: { card: { type: string, x-sensitive: true } } }
workflow:
  - { id: check, type: module, config: { id: cards.check, input: { card: $input.card } } }
