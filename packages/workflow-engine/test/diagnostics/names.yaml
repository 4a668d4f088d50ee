input: { type: object, properties: { id: { type: strng } } }
workflow:
  - id: order
    type: module
    config: { id: order.get }
  - id: help
    type: call-agent
    config: { agentId: helpr }
  - id: closed
    type: module
    config: { id: admin.wipe }
  - id: url
    type: module
    config:
      id: anything
      input: { url: $env.SHOP_URL, key: $env.SHOP_KEY }
  - id: leak
    type: output-generator
    config:
      template: $env.SHOP_URL
