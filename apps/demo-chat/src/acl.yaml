# The first rule that matches a call decides it.
default_effect: deny

rules:
  - description: Staff may talk to the assistant.
    callers: ["@external"]
    targets: [agent.assistant]
    effect: allow

  - description: The assistant may use its model, the built-in tools and the orders.
    callers: [agent.assistant]
    targets: [model.*, tool.*, orders.*]
    effect: allow

  - description: A manager may send money back.
    callers: [orders.refund]
    targets: [payments.refund]
    effect: allow
    conditions: { roles: [manager] }

  # The default would refuse this too. A rule of its own gives the refusal a reason.
  - description: Only a manager may send money back.
    callers: ["*"]
    targets: [payments.*]
    effect: deny
