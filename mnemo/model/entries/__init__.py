"""The bodies of the ledger's entries."""
