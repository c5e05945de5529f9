"""Read each row's name, and drop the rows that hold no person."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mnemo.common.text import without_extra_spaces
from mnemo.imports.readers.roster import headers
from mnemo.imports.readers.roster.answers import is_mark, is_nothing
from mnemo.imports.readers.roster.attendance import presence_in, status_in
from mnemo.imports.readers.roster.years import is_a_group
from mnemo.imports.readers.tables.cells import EMAIL, Row, fold, phrases
from mnemo.imports.readers.tables.contents import PARTICLES
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.readers.tables.table import Column, Table, first_value
from mnemo.model.event.columns import Role

NAME_ROLES: tuple[Role, ...] = ("name", "first_name", "last_name")

_TOTAL = re.compile(
    r"(?i)((grand|sub|sous)[ -]?)?tota(l|ls|ux|le|al)\b.*|(nombre|nb|number) (d[e'’]|of ).*|"
    r"somme|count|summe|gesamt|anzahl"
)
# What a grade book or a grid of choices puts among its people.
_NOT_A_PERSON = phrases(
    "points possible, possible points, max points, maximum points, maximum, minimum, average, "
    "mean, median, class average, capacity, places, seats, test student, student test, example, "
    "moyenne, capacite, effectif, effectif max, bareme, exemple, durchschnitt"
)
_NOTE = re.compile(r"(?i)[#*]|.*:|export|generated|printed|généré|imprimé|page \d|mis à jour")
# What Eventbrite writes on a ticket whose holder is not known yet.
PLACEHOLDER = re.compile(r"(?i)(info(rmations?)? (requested|demandées?) ?)+")
_BULLET = re.compile(r"^([-*•–]|\d{1,4}[.)]) ")
_WITH_A_NOTE = re.compile(
    r"(\D{1,100}?) (?:[(\[]([^()\[\]]{1,30})[)\]]|[-–—] (.{1,30})|(\d.{1,6}))"
)
_MAX_WORDS = 6


class Heading(NamedTuple):
    """What a line such as "Class 5a" or "Waiting list" says of the rows under it."""

    group: str = ""
    is_waiting: bool = False


def could_be_a_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not is_nothing(cell) and not is_mark(cell)


def looks_like_a_name(cell: str) -> bool:
    """Whether a cell is a few words with capitals, or in a script that has none."""
    said = re.sub(r"[,.'’-]", " ", cell).split()
    return (
        0 < len(said) <= _MAX_WORDS
        and all(word.isalpha() and (not word.islower() or word in PARTICLES) for word in said)
        and could_be_a_name(cell)
    )


def drop_rows_without_a_person(table: Table, remarks: Remarks) -> dict[int, Heading]:
    """Drop totals, headings and rows with no name. Returns the heading over each row, by number.

    Call it before looking for choices: a row of totals would pass for a row of scores.
    """
    kept, heading, over = [], Heading(), {}
    for index, (row, name) in enumerate(zip(table.rows, read_names(table), strict=True)):
        filled = [cell for cell in row.cells if cell]
        has_address = any("@" in cell for cell in filled)
        if not has_address and (_TOTAL.fullmatch(name) or _TOTAL.fullmatch(filled[0])):
            remarks.leave_out(row.number, "total")
        elif len(set(filled)) == 1 and (found := _heading_in(filled[0])):
            heading = found
            remarks.leave_out(row.number, "heading")
        elif not any(map(str.isalnum, name)):
            remarks.leave_out(row.number, "no_name")
        elif not has_address and fold(name) in _NOT_A_PERSON:
            remarks.leave_out(row.number, "not_a_person")
        elif (
            len(filled) == 1 and not has_address and (_NOTE.match(name) or _is_a_title(row, table))
        ):
            remarks.leave_out(row.number, "heading")
        else:
            kept.append(index)
            over[row.number] = heading
    table.keep_rows(kept)
    return over


def _is_a_title(row: Row, table: Table) -> bool:
    """Whether a lone cell stands over a list with no header, apart from it and unlike it."""
    if table.header_row is not None or row is not table.rows[0] or len(table.rows) < 3:
        return False
    second, third = table.rows[1:3]
    is_apart = second.number - row.number > third.number - second.number
    is_unlike = sum(map(bool, second.cells)) > 1 or not looks_like_a_name(row.cells[-1])
    return is_apart and is_unlike


def _heading_in(cell: str) -> Heading | None:
    if is_a_group(cell):
        return Heading(group=cell.rstrip(" :"))
    return Heading(is_waiting=True) if headers.is_a_waiting_list(cell) else None


def read_names(table: Table) -> list[str]:
    """Each row's name. A buyer's serves only if no ticket of theirs names someone."""
    columns = table.having(*NAME_ROLES)
    buyers = [column for column in columns if column.priority == headers.BUYER]
    if buyers in ([], columns):
        names = _names_in(columns, len(table.rows))
        return [_BULLET.sub("", name) for name in names] if len(table.columns) == 1 else names
    own = _names_in([column for column in columns if column not in buyers], len(table.rows))
    pairs = list(zip(own, _names_in(buyers, len(table.rows)), strict=True))
    named_someone = {buyer for name, buyer in pairs if name}
    return [name or ("" if buyer in named_someone else buyer) for name, buyer in pairs]


def _names_in(columns: Sequence[Column], count: int) -> list[str]:
    """Given then family name, or a whole name if its column has priority."""
    whole, first, last = ([c for c in columns if c.role == role] for role in NAME_ROLES)
    parts_lead = bool(whole) and any(c.priority > whole[0].priority for c in first + last)
    names = []
    for index in range(count):
        joined = without_extra_spaces(f"{first_value(first, index)} {first_value(last, index)}")
        written = first_value(whole, index)
        name = (joined or written) if parts_lead else (written or joined)
        if placeholder := PLACEHOLDER.fullmatch(name):
            name = placeholder[1]
        # "Na" is someone's name, and "N/A" is not.
        names.append("" if len(name) != 2 and is_nothing(name) else name)
    return names


def with_its_note(name: str) -> tuple[str, dict[str, object]]:
    """A name, and what a note after it says: "Tom (cancelled)", "Eva - online", "Léa Roux 5a"."""
    found = _WITH_A_NOTE.fullmatch(name)
    if found is None:
        return name, {}
    bare, note = found[1], found[2] or found[3] or found[4]
    if is_a_group(note):
        return bare, {"group": note}
    # After a dash, a capital may begin the rest of the name.
    if found[2] or not looks_like_a_name(note) or headers.is_a_waiting_list(note):
        if not is_mark(note) and (status := status_in(note)) in ("waiting", "cancelled"):
            return bare, {"status": status}
        if presence := presence_in(note):
            return bare, {"remote": presence == "online"}
    return name, {}


def without_address(name: str) -> str:
    """Remove an email address from a name, since names are printed for others to see."""
    address = EMAIL.search(name) if "@" in name else None
    if address is None:
        return name
    return (
        without_extra_spaces(EMAIL.sub("", name)).strip(' <>(),;:"–-')
        or address[0].partition("@")[0]
    )
