# Has every kind of journal entry, with effects before, between and after two waits.
durable: true
budget: { modelCalls: 1000 }
workflow:
  - id: each
    type: foreach
    config:
      items: $input.names
      concurrency: 3
      onError: collect
      steps:
        - { id: wage, type: module, config: { id: wages.get, input: { name: $item } } }
        - {
            id: pay,
            type: module,
            config: { id: bank.pay, input: { to: $item, amount: $stepResult.wage.amount } },
          }
  - { id: ask, type: approval, config: { message: Pay the bonus? } }
  - id: both
    type: parallel
    config:
      steps:
        - { id: tax, type: call-agent, config: { agentId: transfer, input: { to: tax, amount: 7 } } }
        - { id: bonus, type: llm, config: { model: clerk, prompt: Pay the bonus., tools: [bank.pay] } }
  - { id: nap, type: sleep, config: { for: 2 } }
  - { id: fee, type: module, config: { id: bank.pay, input: { to: fee, amount: 1 } } }
return:
  paid: $stepResult.each.results
  failed: ${{ stepResult.each.errors.map(e, e.code) }}
  rest: [$stepResult.tax, $stepResult.bonus.text, $stepResult.fee]
