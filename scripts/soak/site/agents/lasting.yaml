metadata: { name: Journaled chat, version: "1.0.0" }
durable: true
memory: true
workflow:
  - id: answer
    type: chat
    config: { messages: $input.messages, idleTimeout: 10s }
  - id: record
    type: module
    config: { id: ledger.add }
