workflow:
  - { id: echo, type: output-generator, config: { template: { got: $input.order } } }
