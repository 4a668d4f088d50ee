durable: true
budget: { modelCalls: 3 }
workflow:
  - id: rounds
    type: loop
    config:
      max: 10
      steps:
        - { id: think, type: llm, config: { model: scarce, prompt: $input.order } }
        - { id: nap, type: sleep, config: { for: 200 } }
