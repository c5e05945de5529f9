"""Tables of titles, lengths and speakers, and how they become a brief's activities."""
