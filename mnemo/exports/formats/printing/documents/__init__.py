"""The documents that can be printed one at a time. Each module has `sheets(document)`."""
