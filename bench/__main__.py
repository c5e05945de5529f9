"""Every speed target in one table, beside floors and peers from the same run. Linux only."""

import argparse
import os
import platform
import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator

from bench.harness import ROOT
from bench.speed import (
    accountability,
    centre,
    cluster,
    core,
    files,
    links,
    planning,
    programmes,
    replies,
    seating,
)
from bench.speed.chart import chart
from bench.speed.figure import Figure

PARTS: dict[str, tuple[str, Callable[[], Iterable[Figure]]]] = {
    "core": ("The store and the server, at 100,000 memories", core.figures),
    "accountability": ("Proofs and revocation, at a million entries", accountability.figures),
    "files": ("Importing, in CPU time", files.figures),
    "planning": ("Full workshops, in CPU time", planning.figures),
    "programmes": ("Conferences and courses, in CPU time", programmes.figures),
    "seating": ("Placing people, in CPU time", seating.figures),
    "centre": ("A training centre after three years, in CPU time", centre.figures),
    "links": ("Live links, for a school of 500", links.figures),
    "replies": ("What a model is given, in characters", replies.figures),
    "cluster": ("Server processes on PostgreSQL", cluster.figures),
}
_HEAD = ("| Measure | Result | Beside it | Target | Met |", "| --- | --- | --- | --- | --- |")
_IN_THE_MANUAL = re.compile(r"(?<=<!-- make bench -->\n)(.*)(?=\n<!-- end -->)", re.DOTALL)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"only these: {', '.join(PARTS)}")
    parser.add_argument("--write", action="store_true", help="put the rows and the chart in docs/")
    asked = parser.parse_args()
    if unknown := set(asked.parts) - PARTS.keys():
        parser.error(f"no part is called {min(unknown)}; they are {', '.join(PARTS)}")
    print(*_head(), sep="\n")
    measured = dict(_measure(name) for name in asked.parts or PARTS)
    if asked.write:
        _write(measured)


def _head() -> list[str]:
    machine = f"{os.cpu_count()} cores, Python {platform.python_version()}"
    return [f"{machine}, SQLite {sqlite3.sqlite_version}.\n", *_HEAD]


def _heading(title: str) -> str:
    return f"| **{title}** | | | | |"


def _measure(name: str) -> tuple[str, list[Figure]]:
    """Measure a part, printing each row as it comes."""
    title, figures = PARTS[name]
    print(_heading(title), flush=True)
    measured = []
    for figure in figures():
        print(figure.row, flush=True)
        measured.append(figure)
    return title, measured


def _write(measured: dict[str, list[Figure]]) -> None:
    """Put these parts in the manual's table, keep its others, and draw the chart again."""
    page = ROOT / "docs" / "performance.md"
    before, table, after = _IN_THE_MANUAL.split(page.read_text("utf-8"))
    known = dict(_parts_in(table)) | measured
    parts = {title: known[title] for title, _ in PARTS.values() if title in known}
    lines = _head()
    for title, figures in parts.items():
        lines += [_heading(title), *(each.row for each in figures)]
    page.write_text(before + "\n".join(lines) + after, "utf-8")
    page.with_suffix(".svg").write_text(chart(parts), "utf-8")


def _parts_in(table: str) -> Iterator[tuple[str, list[Figure]]]:
    for title, rows in re.findall(r"^\| \*\*(.+)\*\* [| ]+((?:\n\| [^*].*)*)", table, re.MULTILINE):
        yield title, [Figure.from_row(row) for row in rows.strip().splitlines()]


if __name__ == "__main__":
    main()
