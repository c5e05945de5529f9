"""People: who is admitted, their groups, and their places in the rounds."""
