"""Writing, reading and confirming memories."""
