"""Previewing a plan, and saying whether released plans still hold."""
