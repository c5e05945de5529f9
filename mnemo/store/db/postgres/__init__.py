"""All that is particular to PostgreSQL. Only `session` and `database` import its driver."""
