workflow:
  - id: each
    type: loop
    max: 2
    retry: 3
    assert: ${{ true }}
    config:
      if: ${{ true }}
      max: 2
      steps:
        - { id: nap, type: sleep, config: { until: "2030-01-01 09:00" } }
