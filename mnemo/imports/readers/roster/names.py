"""Read each row's name, and drop the rows that hold no person."""

import re

from mnemo.common.text import without_extra_spaces
from mnemo.imports.readers.roster.answers import is_nothing
from mnemo.imports.readers.roster.identity_columns import NAME_ROLES
from mnemo.imports.readers.tables.cells import EMAIL
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.readers.tables.table import Table, first_value

_TOTAL = re.compile(
    r"(?i)((grand|sub|sous)[ -]?)?tota(l|ls|ux)\b.*|(nombre|nb|number) (d[e'’]|of ).*|somme|count"
)
_NOTE = re.compile(r"(?i)[#*]|.*:|export|generated|printed|généré|imprimé|page \d|mis à jour")
# What Eventbrite writes on a ticket whose holder is not known yet.
PLACEHOLDER = re.compile(r"(?i)(info(rmations?)? (requested|demandées?) ?)+")
_BULLET = re.compile(r"^([-*•–]|\d{1,4}[.)]) ")


def drop_rows_without_a_person(table: Table, remarks: Remarks) -> None:
    """Drop totals, headings and rows with no name.

    Call it before looking for choices: a row of totals would pass for a row of scores.
    """
    kept = []
    for index, (row, name) in enumerate(zip(table.rows, read_names(table), strict=True)):
        filled = [cell for cell in row.cells if cell]
        has_address = any("@" in cell for cell in filled)
        if not has_address and (_TOTAL.fullmatch(name) or _TOTAL.fullmatch(filled[0])):
            remarks.leave_out(row.number, "total")
        elif not any(map(str.isalnum, name)):
            remarks.leave_out(row.number, "no_name")
        elif len(filled) == 1 and not has_address and _NOTE.match(name):
            remarks.leave_out(row.number, "heading")
        else:
            kept.append(index)
    table.keep_rows(kept)


def read_names(table: Table) -> list[str]:
    """Each row's name: given then family name, or a whole name if its column has priority."""
    whole, first, last = (table.having(role) for role in NAME_ROLES)
    parts_lead = bool(whole) and any(c.priority > whole[0].priority for c in first + last)
    names = []
    for index in range(len(table.rows)):
        joined = without_extra_spaces(f"{first_value(first, index)} {first_value(last, index)}")
        written = first_value(whole, index)
        name = (joined or written) if parts_lead else (written or joined)
        if placeholder := PLACEHOLDER.fullmatch(name):
            name = placeholder[1]
        # "Na" is someone's name, and "N/A" is not.
        names.append("" if len(name) != 2 and is_nothing(name) else name)
    return [_BULLET.sub("", name) for name in names] if len(table.columns) == 1 else names


def without_address(name: str) -> str:
    """Remove an email address from a name, since names are printed for others to see."""
    address = EMAIL.search(name) if "@" in name else None
    if address is None:
        return name
    return (
        without_extra_spaces(EMAIL.sub("", name)).strip(' <>(),;:"–-')
        or address[0].partition("@")[0]
    )
