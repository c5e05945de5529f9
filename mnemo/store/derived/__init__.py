"""Derived tables, which repeat the ledger for speed, and the queries on them."""
