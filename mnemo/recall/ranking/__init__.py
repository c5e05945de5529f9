"""The arithmetic of recall: scores over arrays that have an item for each version."""
