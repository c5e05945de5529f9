"""Questions across events: what is on, and when rooms and people are free."""
