"""The `mnemo` command, with its clock stopped."""

from unittest.mock import patch

from bench.walkthrough import NOW
from mnemo.cli import main

if __name__ == "__main__":
    with patch("mnemo.clock.now", lambda: NOW):
        main()
