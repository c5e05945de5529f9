"""An event's brief, rooms, people and plan."""
