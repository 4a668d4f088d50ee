durable: true
workflow:
  - { id: quote, type: module, config: { id: shop.work, input: { order: $input.order, ms: 20 } } }
  - { id: hold, type: module, config: { id: bank.book, input: { what: hold, order: $input.order } } }
  - id: ask
    type: approval
    config: { message: $input.order, roles: [manager] }
    onError: continue
  - { id: nap, type: sleep, config: { for: $input.nap } }
  - { id: thanks, type: llm, config: { model: clerk, prompt: $input.order } }
  - id: settle
    type: module
    config:
      id: bank.book
      input:
        what: "${{ stepResult.ask.approved ? 'charge' : 'release' }}"
        order: $input.order
