"""The ledger on disk: schema, transactions, derived tables and the search index."""
