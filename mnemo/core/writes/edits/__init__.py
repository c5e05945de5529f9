"""Working out the content of a new version, for a write or for a trial."""
