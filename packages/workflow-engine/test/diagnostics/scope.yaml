workflow:
  - id: classify
    type: output-generator
    config:
      template: { label: $stepResult.answer.text, self: $stepResult.classify }
  - id: route
    type: switch
    config:
      cases:
        - if: ${{ stepResult.clasify.label == "a" }}
          steps:
            - { id: left, type: output-generator, config: { template: $item } }
      default:
        - { id: right, type: output-generator, config: { template: $stepResult.left } }
  - id: rounds
    type: loop
    config:
      max: 2
      steps:
        - id: both
          type: parallel
          config:
            steps:
              - { id: one, type: output-generator, config: { template: $stepResult.two } }
              - { id: two, type: output-generator, config: { template: $stepResult.one } }
  - id: each
    type: foreach
    config:
      items: [1]
      steps:
        - { id: inner, type: output-generator, config: { template: $item } }
  - id: answer
    type: output-generator
    config:
      template: { text: $stepResult.inner.value }
