"""Releasing a plan, reprinting it, and writing it as a file."""
