memory: true
workflow:
  - id: answer
    type: chat
    config: { model: m, messages: $input.messages, tools: [calculator] }
