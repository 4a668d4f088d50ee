input:
  type: object
  required: [name, intent, lines]
  properties:
    name: { type: string }
    intent: { enum: [status, refund] }
    lines:
      type: array
      items: { type: object, properties: { price: { type: number } } }
workflow:
  - id: order
    type: module
    if: ${{ input.intent == "refnud" }}
    config:
      id: orders.get
      input: { orderId: 17, speed: fsat, verbose: true }
  - id: refund
    type: module
    if: ${{ input.name }}
    retry: { attempts: 2 }
    config:
      id: orders.refund
      input: { amount: $input.name }
  - id: each
    type: foreach
    if: ${{ stepResult.order.total > "100" }}
    config:
      items: $input.name
      steps:
        - { id: total, type: output-generator, config: { template: $stepResult.order.totl } }
  - id: lines
    type: foreach
    config:
      items: ${{ input.lines.filter(line, line.prise > 0) }}
      steps:
        - { id: price, type: output-generator, config: { template: $item.cost } }
  - id: help
    type: call-agent
    config: { agentId: helper }
return: $stepResult.help.anser
