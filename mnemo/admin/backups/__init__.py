"""Taking backups, and restoring one without undoing an erasure."""
