"""The files beside a store: backups, keys and the custody file."""
