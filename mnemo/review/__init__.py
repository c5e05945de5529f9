"""Finding duplicates, contradictions and stale facts: `check_memories`."""
