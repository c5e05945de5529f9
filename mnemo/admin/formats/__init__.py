"""The files that a whole store is exported to or imported from. Pure."""
