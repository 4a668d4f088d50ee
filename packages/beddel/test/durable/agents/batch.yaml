workflow:
  - id: each
    type: foreach
    config:
      items: $input.names
      concurrency: 1
      steps:
        - { id: ask, type: approval, config: { message: Pay $item? } }
        - { id: pay, type: module, config: { id: bank.pay, input: { to: $item, amount: 1 } } }
