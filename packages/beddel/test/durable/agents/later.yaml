workflow:
  - { id: deposit, type: call-agent, config: { agentId: transfer, input: { to: deposit, amount: 1 } } }
  - { id: nap, type: sleep, config: { for: $input.for } }
  - { id: rest, type: call-agent, config: { agentId: transfer, input: { to: rest, amount: 9 } } }
