"""Evaluating the operator's rules against a pending change."""
