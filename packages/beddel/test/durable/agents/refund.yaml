# Asks the model before and after the wait. With `again`, it asks once more than the budget allows.
budget: { modelCalls: 2 }
input:
  type: object
  required: [card, note]
  properties:
    card: { type: string, x-sensitive: true }
    note: { type: string }
    again: { type: boolean }
workflow:
  - { id: holder, type: module, config: { id: cards.holder, input: { card: $input.card } } }
  - { id: check, type: module, config: { id: cards.check, input: { card: $input.card } }, onError: continue }
  - {
      id: text,
      type: output-generator,
      config: { template: "$input.note: $input.card of $stepResult.holder.email" },
    }
  - { id: before, type: llm, config: { model: clerk, prompt: $stepResult.text.value } }
  - { id: refund, type: module, config: { id: cards.refund, input: { card: $input.card, amount: 250 } } }
  - { id: after, type: llm, config: { model: clerk, prompt: Say that it is done. } }
  - { id: again, type: llm, if: $input.again, config: { model: clerk, prompt: Say it again. } }
return: { receipt: $stepResult.refund.receipt, email: $stepResult.holder.email }
