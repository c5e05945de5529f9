"""SQLite and PostgreSQL behind one thin dialect."""
