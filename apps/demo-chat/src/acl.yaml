# The first rule that matches a call decides it.
default_effect: deny

rules:
  - description: The page may run these agents.
    callers: ["@external"]
    targets: [agent.assistant, agent.ledger, agent.reset]
    effect: allow

  - description: The assistant may look things up, and hand over to the specialist.
    callers: [agent.assistant]
    targets: [model.desk, tool.*, orders.*, agent.ledger, agent.refunds]
    effect: allow

  - description: The specialist may start a refund, but not pay one.
    callers: [agent.refunds]
    targets: [model.desk, orders.*, agent.refund-order]
    effect: allow

  - description: Money moves only in the agent that has no model.
    callers: [agent.refund-order]
    targets: [orders.get, payments.refund]
    effect: allow

  - description: A manager may see and reset the whole shop.
    callers: [agent.ledger, agent.reset]
    targets: [shop.*]
    effect: allow
    conditions: { roles: [manager] }

  # The default would refuse this too. A rule of its own gives the refusal a reason.
  - description: Only a manager may reach other customers' orders.
    callers: ["*"]
    targets: [shop.*]
    effect: deny
