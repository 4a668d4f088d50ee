# Both a tool of the assistant and the table on the manager's page.
metadata:
  name: Ledger
  description: Lists every customer's orders.

workflow:
  - id: read
    type: module
    config: { id: shop.ledger }
