workflow:
  - id: get
    type: module
    config: { id: cards.get }
  - id: fine
    type: module
    if: ${{ has(stepResult.get.card.number) }}
    config:
      id: cards.charge
      input: { number: $stepResult.get.card.number, note: paid }
  - id: stuck
    type: module
    if: ${{ stepResult.get.card.number.startsWith("4") }}
    config:
      id: cards.charge
      input:
        number: No. $stepResult.get.card.number
        note: $stepResult.get.card.number
