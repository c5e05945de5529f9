"""The rules in a tenant's ledger, and what they make of a call."""
