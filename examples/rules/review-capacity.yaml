name: review-capacity
description: A second person reviews any change of capacity.
priority: 50
triggers:
  tools: [correct, import_file]
conditions:
  # max_size is an activity's capacity, which an agenda's "Capacity" column sets.
  - {field: change.field, operator: in, value: [capacity, max_size]}
actions:
  - type: require_review
    message: A change of capacity needs a second person's approval.
