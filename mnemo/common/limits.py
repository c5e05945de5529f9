"""Bounds on the work that one call may ask for."""

from typing import NamedTuple

# With the wait for a turn, this stays under the minute after which many clients give up.
SOLVER_SECONDS = 45


class FileLimits(NamedTuple):
    """The largest PDF and workbook. They count work, not time, so a dry run settles them."""

    pages: int = 5000
    places: int = 200_000
