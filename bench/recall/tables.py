"""Markdown tables, with a column for each server."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple


class Share(NamedTuple):
    hits: int
    total: int

    @classmethod
    def of(cls, outcomes: Iterable[bool]) -> "Share":
        listed = list(outcomes)
        return cls(sum(listed), len(listed))

    def __str__(self) -> str:
        return f"{self.hits}/{self.total}"


class Cell(NamedTuple):
    text: str
    target: str = ""
    met: bool = True

    def __str__(self) -> str:
        return self.text if self.met else f"{self.text} (**missed**)"


Column = dict[str, Cell]


def at_least(share: Share, percent: int | None) -> Cell:
    if percent is None:
        return Cell(str(share))
    return Cell(str(share), f"{percent}%", 100 * share.hits >= percent * share.total)


def show(title: str, columns: Mapping[str, Column], *, targets: bool = True) -> None:
    measures = dict.fromkeys(measure for column in columns.values() for measure in column)
    rows = [[title, *columns, "Target"], ["---"] * (len(columns) + 2)]
    for measure in measures:
        cells = [column.get(measure, Cell("")) for column in columns.values()]
        wanted = "; ".join(dict.fromkeys(cell.target for cell in cells if cell.target))
        rows.append([measure, *(str(cell) if targets else cell.text for cell in cells), wanted])
    for row in rows:
        print(f"| {' | '.join(row if targets else row[:-1])} |")
    print(flush=True)
