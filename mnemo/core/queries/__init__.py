"""Questions about the ledger that several features ask."""
