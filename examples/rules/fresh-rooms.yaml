name: fresh-rooms
description: No export on a room fact that has gone unconfirmed for 30 days.
priority: 100
triggers:
  tools: [export_workshop]
conditions:
  # A stored room, or a brief that gives a room's size itself.
  - {field: basis.resource_kind, operator: equals, value: room}
  - {field: basis.age_days, operator: at_least, value: 30}
actions:
  - type: deny
    message: >
      A room has gone unconfirmed for 30 days. Check it with the venue, then confirm or correct
      its memory.
