- name: announce-releases
  description: The team's chat hears of each release.
  triggers:
    tools: [export_workshop]
  actions:
    - {type: webhook, to: team}

- name: announce-broken-plans
  description: The team's chat hears when a change breaks a released plan.
  triggers:
    tools: ["*"]
  actions:
    - {type: webhook, to: team, when: broken}
