workflow:
  - id: again
    type: call-agent
    config: { agentId: cycle }
