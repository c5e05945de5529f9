"""The code specific to PostgreSQL. Only `session` and `database` import its driver."""
