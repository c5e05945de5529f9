"""Every speed target in one table, beside floors and peers from the same run. Linux only."""

import argparse
import os
import platform
import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator

from bench.harness import ROOT
from bench.speed import accountability, cluster, core, files, links, planning, programmes, seating
from bench.speed.chart import chart
from bench.speed.figure import Figure

PARTS: dict[str, tuple[str, Callable[[], Iterable[Figure]]]] = {
    "core": ("The store and the server, at 100,000 memories", core.figures),
    "accountability": ("Proofs and revocation, at a million entries", accountability.figures),
    "files": ("Importing, in CPU time", files.figures),
    "planning": ("Full workshops, in CPU time", planning.figures),
    "programmes": ("Conferences and courses, in CPU time", programmes.figures),
    "seating": ("Placing people, in CPU time", seating.figures),
    "links": ("Live links, for a school of 500", links.figures),
    "cluster": ("Server processes on PostgreSQL", cluster.figures),
}
_HEAD = ("| Measure | Result | Beside it | Target | Met |", "| --- | --- | --- | --- | --- |")
_IN_THE_MANUAL = re.compile(r"(?<=<!-- make bench -->\n).*(?=\n<!-- end -->)", re.DOTALL)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"only these: {', '.join(PARTS)}")
    parser.add_argument("--write", action="store_true", help="put the table and a chart in docs/")
    asked = parser.parse_args()
    if unknown := set(asked.parts) - PARTS.keys():
        parser.error(f"no part is called {min(unknown)}; they are {', '.join(PARTS)}")
    if asked.write and asked.parts:
        parser.error("--write takes the whole table from one run, so it takes no PART")
    measured: dict[str, list[Figure]] = {}
    lines = []
    for line in _table(asked.parts or PARTS, measured):
        print(line, flush=True)
        lines.append(line)
    if asked.write:
        page = ROOT / "docs" / "performance.md"
        text = _IN_THE_MANUAL.sub(lambda _: "\n".join(lines), page.read_text("utf-8"))
        page.write_text(text, "utf-8")
        page.with_suffix(".svg").write_text(chart(measured), "utf-8")


def _table(names: Iterable[str], measured: dict[str, list[Figure]]) -> Iterator[str]:
    """Each line comes as soon as it is measured, and its figure is kept in `measured`."""
    yield (
        f"{os.cpu_count()} cores, Python {platform.python_version()}, "
        f"SQLite {sqlite3.sqlite_version}.\n"
    )
    yield from _HEAD
    for title, figures in (PARTS[name] for name in names):
        yield f"| **{title}** | | | | |"
        for each in figures():
            measured.setdefault(title, []).append(each)
            cells = each.measure, each.result, each.beside, each.target, each.verdict
            yield f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    main()
