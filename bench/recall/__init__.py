"""Recall: its quality, its speed, and both beside other memory servers."""
