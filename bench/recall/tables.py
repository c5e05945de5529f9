"""Markdown tables. A column holds one server's results, by measure."""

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


def show(title: str, columns: Mapping[str, Column]) -> None:
    """A row for each measure, with its targets."""
    rows = []
    for measure in _measures(columns):
        cells = [column.get(measure, Cell("")) for column in columns.values()]
        targets = "; ".join(dict.fromkeys(cell.target for cell in cells if cell.target))
        rows.append([measure, *map(str, cells), targets])
    _print([title, *columns, "Target"], rows)


def show_by_server(title: str, columns: Mapping[str, Column]) -> None:
    """A row for each server, with no targets."""
    measures = _measures(columns)
    rows = [[name, *(column[each].text for each in measures)] for name, column in columns.items()]
    _print([title, *measures], rows)


def _measures(columns: Mapping[str, Column]) -> list[str]:
    return list(dict.fromkeys(measure for column in columns.values() for measure in column))


def _print(header: list[str], rows: list[list[str]]) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(row)} |")
    print(flush=True)
