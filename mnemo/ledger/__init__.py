"""Ledger format 1: how entries are written and hashed. Pure."""
