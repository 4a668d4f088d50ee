metadata:
  name: Reset the shop
  description: Undoes all refunds, so that the demo can be tried again.

workflow:
  - id: reset
    type: module
    config: { id: shop.reset }
