"""One row of the benchmark's table."""

import re
from typing import NamedTuple, Self


class Figure(NamedTuple):
    measure: str
    result: str
    # The floor or the peer that was measured in the same run.
    beside: str = ""
    target: str = ""
    # The result as a share of what the target allows: over 1 is a miss.
    used: float | None = None

    @classmethod
    def from_row(cls, row: str) -> Self:
        measure, result, beside, target, verdict = (each.strip() for each in row.split("|")[1:-1])
        share = re.search(r"(\d+)%", verdict)
        return cls(measure, result, beside, target, int(share[1]) / 100 if share else None)

    @property
    def row(self) -> str:
        return (
            f"| {self.measure} | {self.result} | {self.beside} | {self.target} | {self._verdict} |"
        )

    @property
    def _verdict(self) -> str:
        if self.used is None:
            return ""
        # Rounding must not turn a miss into a pass.
        return (
            f"yes ({self.used:.0%})" if self.used <= 1 else f"**no** ({max(self.used, 1.01):.0%})"
        )


def duration(seconds: float) -> str:
    if seconds >= 0.1:
        return f"{seconds:.2f} s"
    return f"{seconds * 1e3:.{2 if seconds < 0.01 else 0}f} ms"
