"""Searching memories: `recall` and `report`."""
