durable: true
memory: true
workflow:
  - { id: greet, type: chat, config: { model: clerk, messages: $input.messages } }
  - { id: ask, type: approval, config: { message: Shall I charge you? } }
  - { id: settle, type: module, config: { id: bank.book, input: { what: charge, order: $run.message } } }
  - { id: thanks, type: chat, config: { model: clerk, prompt: paying } }
