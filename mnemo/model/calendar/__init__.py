"""A stored calendar, and the busy times that it gives."""
