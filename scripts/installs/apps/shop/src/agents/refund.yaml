durable: true
workflow:
  - id: pay
    type: module
    if: ${{ input.orderId.matches('^A[0-9]+$') }}
    config: { id: shop.refund, input: $input }
