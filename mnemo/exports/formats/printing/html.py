"""The `html` format: one file that loads nothing, runs nothing and prints a sheet to a page."""

import re
from functools import cache
from itertools import groupby

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from mnemo.common.text import one_line
from mnemo.describe.document import PlanDocument
from mnemo.exports.formats.printing.grid import TINTS
from mnemo.exports.formats.printing.printout import printout_of
from mnemo.exports.formats.printing.qr import code_of
from mnemo.exports.formats.printing.sheets import Box, Drawn, Grid, Printout

# A browser would pull the hours that follow an Arabic or a Hebrew name in front of it.
_AFTER_RIGHT_TO_LEFT = re.compile("(?<=[\u0590-\u08ff])(?=, | · )")


def render(document: PlanDocument) -> Drawn:
    return draw(printout_of(document))


def draw(printout: Printout) -> Drawn:
    by_kind = groupby(printout.sheets, key=lambda sheet: sheet.kind)
    parts = [(kind, list(sheets)) for kind, sheets in by_kind]
    return Drawn(_template().render(printout=printout, say=printout.say, parts=parts, tints=TINTS))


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
    return _AFTER_RIGHT_TO_LEFT.sub("\u200e", one_line(value)) if type(value) is str else value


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
    environment.filters["code"] = code_of
    return environment.get_template("plan.html")
