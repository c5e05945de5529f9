"""Runs `mnemo serve` from a checkout."""

from mnemo.cli import main

if __name__ == "__main__":
    main("serve")
