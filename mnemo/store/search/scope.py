"""Which versions a search looks at."""

from typing import NamedTuple


class Scope(NamedTuple):
    """By default, the current version of every memory in use."""

    include_superseded: bool = False
    include_retired: bool = False
    """Adds the last text of each forgotten memory."""
    among: set[int] | None = None
    """Keeps only the versions at these positions."""
