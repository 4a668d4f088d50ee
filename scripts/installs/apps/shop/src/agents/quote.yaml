workflow:
  - id: answer
    type: llm
    config:
      messages: $input.messages
      tools: [shop.price]
