"""Prepared plans, held under a `plan_id` outside the ledger."""
