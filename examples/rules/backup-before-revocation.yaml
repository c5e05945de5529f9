name: backup-before-revocation
description: A revocation can reach many facts at once, so a backup comes first.
priority: 10
triggers:
  tools: [revoke_source]
actions:
  - type: backup
