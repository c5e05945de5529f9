"""OAuth sign-in with `--auth`. Each address of the server is its own issuer and audience."""
