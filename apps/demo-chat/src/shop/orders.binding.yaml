# Makes governed modules of the plain functions in orders.ts.
bindings:
  - module_id: orders.list
    target: ./orders.ts:listOrders
    description: Lists the shop's orders.
    annotations: { readonly: true }
    input_schema: { type: object, properties: {} }
    output_schema:
      type: object
      required: [orders]
      properties:
        orders:
          type: array
          items: &order
            type: object
            required: [id, item, total, status]
            properties:
              id: { type: string }
              item: { type: string }
              total: { type: number }
              status: { enum: [packing, shipped, delivered, refunded] }
              refundedBy: { type: string }

  - module_id: orders.get
    target: ./orders.ts:getOrder
    args: [orderId]
    description: Looks up one order.
    annotations: { readonly: true }
    input_schema:
      type: object
      required: [orderId]
      properties:
        orderId: { type: string, maxLength: 20, description: "The order's number, such as 1042." }
    output_schema: *order
