metadata:
  name: Structure
inputs: {}
timeout: soon
workflow:
  - id: first
    type: output-generater
    config: { template: 1 }
  - id: first
    type: output-generator
    config: { templte: 1 }
  - id: both
    type: output-generator
    config: { template: 1, json: text }
  - type: module
    config: { id: $input.name }
  - id: rounds
    type: loop
    onError: ignore
    retry: { attempts: "3" }
    config:
      steps: []
  - id: empty
    type: output-generator
