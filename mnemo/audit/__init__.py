"""Accounting for decisions: recording, explaining and proving them, and revoking a source."""
