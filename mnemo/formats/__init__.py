"""Bytes in and out: the files that Mnemo reads and the plans that it writes. Pure."""
