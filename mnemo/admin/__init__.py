"""What an operator does to a whole store: open, upgrade, back up, move and examine it."""
