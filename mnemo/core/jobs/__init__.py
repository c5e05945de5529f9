"""Keeping long work from holding up other calls."""
