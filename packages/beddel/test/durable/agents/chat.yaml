memory: true
workflow:
  - { id: answer, type: chat, config: { model: clerk, messages: $input.messages } }
