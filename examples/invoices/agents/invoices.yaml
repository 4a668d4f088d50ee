metadata:
  name: Invoices
  version: "1.0.0"
  description: Reads the invoices in the inbox, and reports those that need a person.

input:
  type: object
  additionalProperties: false
  properties:
    limit: { type: integer, minimum: 1, description: Read only this many. }

workflow:
  - id: inbox
    type: module
    config:
      id: inbox.list
      input: { limit: $input.limit }

  - id: batch
    type: foreach
    config:
      items: $stepResult.inbox.invoices
      concurrency: 16
      onError: collect
      steps:
        - id: read
          type: llm
          config:
            model: reader
            system: Copy the invoice's figures exactly as they are printed. Do not correct them.
            prompt: $item.text
            output:
              type: object
              additionalProperties: false
              required: [number, lines, total]
              properties:
                number: { type: string }
                lines:
                  type: array
                  minItems: 1
                  items:
                    type: object
                    additionalProperties: false
                    required: [description, amount]
                    properties:
                      description: { type: string }
                      amount: { type: number }
                total: { type: number }
          assert:
            that: ${{ round(sum(stepResult.read.output.lines.map(line, line.amount)), 2) == stepResult.read.output.total }}
            message: >-
              The lines add up to ${{ round(sum(stepResult.read.output.lines.map(line, line.amount)), 2) }},
              but the total is $stepResult.read.output.total.
          retry: { attempts: 3, backoff: 10ms }

        # An item's result is that of its last step, so only this is kept of each invoice.
        - id: keep
          type: output-generator
          config:
            template: { total: $stepResult.read.output.total }

return:
  invoices: ${{ size(stepResult.inbox.invoices) }}
  accepted: ${{ size(stepResult.batch.results) }}
  total: ${{ round(sum(stepResult.batch.results.map(invoice, invoice.total)), 2) }}
  failures: >-
    ${{ stepResult.batch.errors.map(error, {
      'file': stepResult.inbox.invoices[error.index].file,
      'code': error.code,
      'message': error.message
    }) }}
