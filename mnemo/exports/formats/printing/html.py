"""The `html` format: one file that loads nothing, runs nothing and prints a sheet to a page."""

from functools import cache
from itertools import groupby

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from mnemo.common.text import one_line
from mnemo.describe.document import PlanDocument
from mnemo.exports.formats.printing.grid import TINTS
from mnemo.exports.formats.printing.pack import sheets_for
from mnemo.exports.formats.printing.sheets import Box, Grid


def render(document: PlanDocument) -> str:
    by_kind = groupby(sheets_for(document), key=lambda sheet: sheet.kind)
    parts = [(kind, list(sheets)) for kind, sheets in by_kind]
    # Only what was validated as a web address becomes a link.
    links = {url for each in document.sessions for url in (each.url, each.meeting_link)}
    return _template().render(
        document=document, say=document.say, parts=parts, tints=TINTS, links=links
    )


def _cells(grid: Grid) -> list[list[Box | None]]:
    """Each row's cells as a table wants them: a box where it starts, and None for a gap."""
    owner = {(row, lane): box for box in grid.boxes for row in box.rows for lane in box.lanes}
    return [
        [
            box
            for lane in range(len(grid.lanes))
            if (box := owner.get((row, lane))) is None or (row, lane) == (box.rows[0], box.lanes[0])
        ]
        for row in range(len(grid.times))
    ]


def _flat(value: object) -> object:
    # Markup, which the template's own macros return, is a kind of str and must pass untouched.
    return one_line(value) if type(value) is str else value


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_flat,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["cells"] = _cells
    return environment.get_template("plan.html")
