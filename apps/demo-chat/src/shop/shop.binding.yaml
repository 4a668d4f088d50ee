# Makes governed modules of the plain functions in orders.ts.
bindings:
  - module_id: orders.list
    target: ./orders.ts:listOrders
    args: [customerId]
    description: Lists this customer's orders.
    annotations: { readonly: true }
    input_schema:
      type: object
      required: [customerId]
      properties:
        customerId: { type: string }

  - module_id: orders.get
    target: ./orders.ts:getOrder
    args: [customerId, orderId]
    description: Looks up one of this customer's orders.
    annotations: { readonly: true }
    input_schema:
      type: object
      required: [customerId, orderId]
      properties:
        customerId: { type: string }
        orderId: { type: string, maxLength: 20, description: "The order's number, such as 1042." }
    output_schema:
      type: object
      required: [id, item, cents, total, status, email]
      properties:
        id: { type: string }
        item: { type: string }
        cents: { type: integer }
        total: { type: string }
        status: { enum: [packing, shipped, delivered, refunded] }
        # Sealed: the model, the journal and the trace get a placeholder. The customer may open it, once.
        email: { type: string, x-sensitive: true, x-reveal: owner }

  - module_id: shop.ledger
    target: ./orders.ts:allOrders
    description: Lists every customer's orders.
    annotations: { readonly: true }

  - module_id: shop.reset
    target: ./orders.ts:resetShop
    description: Undoes all refunds.
    annotations: { idempotent: true }
