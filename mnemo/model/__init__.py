"""What entries say: memories, decisions, events and calendars, validated. Pure."""
