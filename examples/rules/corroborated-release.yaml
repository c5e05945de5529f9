name: corroborated-release
description: A release rests only on facts that two sources agree on, or that are trusted.
priority: 90
triggers:
  tools: [export_workshop]
conditions:
  - {field: basis.trust, operator: less_than, value: corroborated}
actions:
  - type: deny
    message: >
      A release may rest only on corroborated facts. Check each of these against another kind of
      source, then confirm it.
