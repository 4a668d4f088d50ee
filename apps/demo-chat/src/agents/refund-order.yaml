# A model may name the order. The amount, the address and who is asked are not up to it.
metadata:
  name: Refund an order
  description: Refunds one of this customer's orders in full.

internal: true

input:
  type: object
  required: [orderId]
  properties:
    orderId: { type: string, maxLength: 20, description: "The order's number, such as 1042." }

workflow:
  - id: order
    type: module
    config:
      id: orders.get
      input:
        customerId: $identity.id
        orderId: $input.orderId
    assert:
      that: ${{ stepResult.order.status != 'refunded' }}
      message: Order $input.orderId has already been refunded.

  - id: confirm
    type: approval
    config:
      message: Refund $stepResult.order.total for order $input.orderId ($stepResult.order.item)?
      expires: 1h

  - id: pay
    type: module
    config:
      id: payments.refund # asks a manager above $100
      input:
        orderId: $input.orderId
        item: $stepResult.order.item
        cents: $stepResult.order.cents
        receiptTo: $stepResult.order.email

return:
  item: $stepResult.order.item
  refunded: $stepResult.order.total
  receiptTo: $stepResult.order.email
