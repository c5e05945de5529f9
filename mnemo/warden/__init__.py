"""Erasure and legal holds. Only the command line may import this, so no tool can destroy text."""
