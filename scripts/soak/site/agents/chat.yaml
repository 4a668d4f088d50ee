metadata: { name: Chat, version: "1.0.0" }
workflow:
  - id: answer
    type: chat
    config: { messages: $input.messages, idleTimeout: 10s }
