name: person-chooses
description: Only a person decides to split, shorten, extend or cut an event, or to keep people waiting.
priority: 70
triggers:
  tools: [export_workshop]
conditions:
  - {field: plan.strategy, operator: in, value: [split, limit, extend, shorten, drop, cancel]}
  - {field: plan.chosen_in, operator: equals, value: none}
actions:
  - type: deny
    message: >
      The organiser must choose this option themselves: on Mnemo's page, in the plan's view in the
      chat, or in the form that prepare_workshop opens with ask.
