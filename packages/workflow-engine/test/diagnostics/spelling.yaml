workflow:
  - id: order
    type: output-generator
    if: input.a == input.b
    config:
      template: { id: 1 }
  - id: say
    type: output-generator
    if: ${{ order.id > 0 }}
    assert: { that: $input.n > 1 }
    config:
      template:
        bare: Order $order.id
        typo: $inptu.name
        open: "${{ 1 +"
        broken: ${{ 1 + * 2 }}
        other: "Hi {{ input.name }}, $steps.order.id"
  - id: get-total
    type: output-generator
    config:
      template: { order: { total: 1 } }
return:
  sum: ${{ stepResult.get }}
  total: $stepResult.get-total.total
