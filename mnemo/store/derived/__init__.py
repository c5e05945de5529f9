"""The tables that repeat the ledger for speed, and the queries on them."""
