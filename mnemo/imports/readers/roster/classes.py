"""One spelling for each class, where people typed their own: "4A", "4e A" and "4ème a"."""

import re
from collections import Counter
from collections.abc import Sequence

from mnemo.common.text import without_case
from mnemo.imports.readers.tables.cells import fold
from mnemo.imports.readers.tables.table import Table

_PLAIN = re.compile(r"[\w °./-]+")
_YEAR_AND_CLASS = re.compile(
    r"(?:class |classe |year )?(\d\d?)"
    r"(?: ?(?:i?eme|ere|nde|e|th) ?| |(?=[a-z]))([a-z]|\d\d?)"
)


def respell_classes(table: Table, known: Sequence[str]) -> None:
    """Write each class as the event does, or else as most rows do."""
    for column in table.having("group"):
        spellings = Counter(filter(None, column.cells))
        usual: dict[object, str] = {}
        for name in (*known, *(name for name, _ in spellings.most_common())):
            usual.setdefault(_class_of(name), name)
        spelt = {name: name if name in known else usual[_class_of(name)] for name in spellings}
        column.cells[:] = [spelt.get(cell, cell) for cell in column.cells]


def _class_of(name: str) -> object:
    # Folding would make one group of "A+" and "A-".
    if not _PLAIN.fullmatch(name) or name.endswith("-"):
        return without_case(name)
    found = _YEAR_AND_CLASS.fullmatch(said := fold(name))
    return found.groups() if found else said
