# A recorded run, which `beddel test` replays. `beddel test --update` writes this file anew.
format: 1
agent: desk
chatId: chat-1
identity:
  id: anonymous:1
  type: anonymous
  roles: []
input:
  messages:
    - id: message-1
      role: user
      parts:
        - type: text
          text: Refund A1, please.
    - id: message-2
      role: assistant
      parts:
        - { type: step-start }
        - type: dynamic-tool
          toolName: orders.refund
          toolCallId: call_1
          state: output-available
          input: { orderId: A1 }
          output: { refunded: 20, email: sealed_000000000000000000000001 }
        - { type: step-start }
        - type: text
          text: |-
            Refunded.
            The receipt goes to sealed_000000000000000000000001.
          state: done
    - id: message-3
      role: user
      parts:
        - type: text
          text: And once more.
calls:
  - at: triage:turn1
    call: model.fast
    request:
      model: fast
      output:
        type: object
        required: [intent]
        properties:
          intent:
            enum: [refund, other]
      messages:
        - user: Refund A1, please.
        - assistant:
            - tool: orders_refund
              id: call_1
              input: { orderId: A1 }
        - tool:
            - tool: orders_refund
              id: call_1
              output: { refunded: 20, email: sealed_000000000000000000000001 }
        - assistant: |-
            Refunded.
            The receipt goes to sealed_000000000000000000000001.
        - user: And once more.
    reply: '{"intent":"refund"}'
    usage: { inputTokens: 50, outputTokens: 10, totalTokens: 60 }
  - at: answer:turn1
    call: model.fast
    request:
      model: fast
      instructions: |
        You work at a shop's desk.
        The customer wants: refund
      tools:
        - name: orders_refund
          description: Refunds an order.
          inputSchema:
            type: object
            properties:
              orderId: { type: string }
      messages:
        - { sameAs: triage:turn1, messages: 5 }
    reply:
      - tool: orders_refund
        id: call_2
        input: { orderId: A1 }
    usage: { inputTokens: 50, outputTokens: 10, totalTokens: 60 }
  - at: answer:tool1.1
    call: orders.refund
    input: { orderId: A1, reference: 00000000-0000-4000-8000-000000000000 }
    decision: { approved: true, by: m1, comment: null }
    output: { refunded: 20, email: sealed_000000000000000000000002 }
  - at: answer:turn2
    call: model.fast
    request:
      continues: answer:turn1
      messages:
        - tool:
            - tool: orders_refund
              id: call_2
              output: { refunded: 20, email: sealed_000000000000000000000002 }
    reply: |-
      Refunded.
      The receipt goes to sealed_000000000000000000000002.
    usage: { inputTokens: 50, outputTokens: 10, totalTokens: 60 }
result:
  text: |-
    Refunded.
    The receipt goes to sealed_000000000000000000000002.
  usage: { inputTokens: 100, outputTokens: 20, totalTokens: 120 }
  finishReason: stop
  toolCalls:
    - toolCallId: call_2
      toolName: orders.refund
      input: { orderId: A1 }
      output: { refunded: 20, email: sealed_000000000000000000000002 }
