input: { type: object, required: [question], properties: { question: { type: string } } }
workflow:
  - id: reply
    type: output-generator
    config:
      template: { answer: $input.question }
