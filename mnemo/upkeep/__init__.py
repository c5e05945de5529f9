"""Upkeep by a language model: it is asked about the review's findings, and can only propose."""
