memory: true
budget: { modelCalls: 4 }
workflow:
  - id: triage
    type: llm
    config:
      model: fast
      messages: $input.messages
      output:
        type: object
        required: [intent]
        properties: { intent: { enum: [refund, other] } }
  - id: answer
    type: chat
    config:
      model: fast
      system: |
        You work at a shop's desk.
        The customer wants: $stepResult.triage.output.intent
      messages: $input.messages
      tools: [{ name: orders.refund, with: { reference: $run.id } }]
      onFinish: log
