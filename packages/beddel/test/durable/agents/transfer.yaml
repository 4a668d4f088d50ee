durable: true
workflow:
  - { id: pay, type: module, config: { id: bank.pay, input: $input } }
