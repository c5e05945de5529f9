"""One row of the benchmark's table."""

from typing import NamedTuple


class Figure(NamedTuple):
    measure: str
    result: str
    # The floor or the peer that was measured in the same run.
    beside: str = ""
    target: str = ""
    # The result as a share of what the target allows: over 1 is a miss.
    used: float | None = None

    @property
    def verdict(self) -> str:
        return "" if self.used is None else "yes" if self.used <= 1 else "**no**"


def duration(seconds: float) -> str:
    if seconds >= 0.1:
        return f"{seconds:.2f} s"
    return f"{seconds * 1e3:.{2 if seconds < 0.01 else 0}f} ms"
