"""Runs `mnemo store` from a checkout."""

from mnemo.cli import main

if __name__ == "__main__":
    main("store")
