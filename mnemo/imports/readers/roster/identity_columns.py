"""Finding the columns that say who someone is, and whether they come."""

from mnemo.imports.readers.roster import headers
from mnemo.imports.readers.roster.answers import is_mark, is_nothing, status_in, tick_in
from mnemo.imports.readers.roster.titles import Offer
from mnemo.imports.readers.tables.cells import EMAIL, fold, words
from mnemo.imports.readers.tables.dates import read_clocks, read_moment
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.readers.tables.table import Column, Table
from mnemo.model.event.columns import Role

NAME_ROLES: tuple[Role, ...] = ("name", "first_name", "last_name")
_MICROSOFT_COLUMNS = 5
_NAMES_COMPARED = 50
_MAX_WORDS_IN_A_NAME = 7


def find_identity(table: Table, offer: Offer, remarks: Remarks) -> None:
    _by_header(table, offer)
    _settle_names(table, remarks)
    _settle_addresses(table, remarks)
    if not table.having(*NAME_ROLES):
        _find_unlabelled_names(table, offer, remarks)
    dates = table.having("registered")
    for column in dates:
        if column.priority < dates[0].priority:
            column.role = None


def ask_about_status(table: Table, remarks: Remarks) -> None:
    """Ask whether a column about attending is the status.

    "Will you attend the gala?" may be about the event or about a part of it.
    """
    if table.having("status", "cancelled"):
        return
    for column in table.unread():
        is_aside = words(column.header) & (headers.NOT_FOR_PLANNING | headers.MAY_NOT_BE_A_WISH)
        if is_aside or not headers.asks_about_coming(column.header):
            continue
        if column.share(status_in) >= 0.5 and "cancelled" in map(status_in, column.values):
            remarks.ask("is_status", [column], "status")


def _by_header(table: Table, offer: Offer) -> None:
    is_microsoft = headers.is_microsoft_forms([column.header for column in table.columns])
    answered = {column.role for column in table.columns if column.answered}
    if "name" in answered or {"first_name", "last_name"} <= answered:
        answered |= set(NAME_ROLES)
    for column in table.unread():
        role, priority = headers.role_of(column.header) or (None, 0)
        if role == "group" and column.share(offer.find) > 0.5:
            continue  # "Which class?" may ask for a yoga class
        if role and role not in answered and not offer.find(column.header) and _fits(column, role):
            built_in = is_microsoft and column.index < _MICROSOFT_COLUMNS
            column.role, column.priority = role, headers.BUILT_IN if built_in else priority


def _fits(column: Column, role: Role) -> bool:
    """Whether a column's cells suit the role that its header suggests.

    A header can mislead: "Participant" may hold numbers, and "Statut" a profession.
    """
    if role in NAME_ROLES:
        return column.share(_could_be_a_name) >= 0.5
    if role == "email":
        return column.share(EMAIL.search) > 0
    if role == "status" and words(column.header) & headers.ABOUT_PAYING:
        # A refund cancels someone, and a plain no only says that they have yet to pay.
        has_a_plain_no = any(tick_in(v) is False and status_in(v) for v in column.values)
        return column.share(status_in) > 0 and not has_a_plain_no
    if role == "status":
        # What nobody can read under "RSVP" is reported; under "Statut" it may be anything.
        is_a_reply = "rsvp" in words(column.header)
        return (
            is_a_reply
            or column.share(status_in) >= 0.5
            or any(
                status_in(value) == "cancelled" and not value.isdecimal() for value in column.values
            )
        )
    if role == "registered" and words(column.header) & words("date time heure"):
        return column.share(_is_a_time) >= 0.5
    return role != "group" or column.share(tick_in) < 1 or column.share(str.isdecimal) == 1


def _is_a_time(cell: str) -> bool:
    return any(read_moment(cell, day_first=each) for each in (True, False)) or bool(
        read_clocks(cell)
    )


def _could_be_a_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not is_nothing(cell) and not is_mark(cell)


def _is_short(cell: str) -> bool:
    return len(cell.split()) <= _MAX_WORDS_IN_A_NAME


def _settle_names(table: Table, remarks: Remarks) -> None:
    for column in table.having("name"):
        if not column.answered and headers.is_bare_name(column.header):
            column.role = _part_of_the_name(table, column)
    named = table.having(*NAME_ROLES)
    # The person who paid, or who filled in the form for a child, is not the one who comes.
    outranked = [
        column
        for column in named
        for rival in named
        if rival.role == column.role or "name" in (rival.role, column.role)
        if rival.priority > column.priority != headers.BUILT_IN
    ]
    for column in outranked:
        column.role = None
    for column in table.having("last_name"):
        if "naissance" in words(column.header) and len(table.having("last_name")) > 1:
            column.priority = headers.BUYER  # read only where there is no "nom d'usage"
    for role in NAME_ROLES:
        _ask_if_they_differ(table.having(role), "which_name", role, remarks)


def _part_of_the_name(table: Table, column: Column) -> Role:
    """Decide whether a bare "Name" column holds the whole name or one part.

    Beside "Prénom", "Nom" is the family name; beside "Surname", "Name" is the given one.
    """
    parts = [
        part
        for part in table.having("first_name", "last_name")
        if (part.priority == headers.BUYER) == (column.priority == headers.BUYER)
    ]
    closest = [part for part in parts if part.priority == column.priority] or parts
    if column.priority == headers.BUILT_IN or len({part.role for part in closest}) != 1:
        return "name"
    # It is whole if it already holds the other part.
    pairs = list(zip(column.cells[:_NAMES_COMPARED], closest[0].cells, strict=False))
    if sum(bool(part) and words(part) < words(whole) for whole, part in pairs) * 2 > len(pairs):
        return "name"
    return "last_name" if closest[0].role == "first_name" else "first_name"


def _settle_addresses(table: Table, remarks: Remarks) -> None:
    if all(column.priority == headers.BUILT_IN for column in table.having("email")):
        for column in table.unread():
            is_their_own = not words(column.header) & headers.OF_SOMEONE_ELSE
            if is_their_own and column.share(EMAIL.fullmatch) > 0.5:
                column.role, column.priority = "email", headers.PLAIN
    _ask_if_they_differ(table.having("email"), "which_email", "email", remarks)


def _ask_if_they_differ(columns: list[Column], phrase: str, role: Role, remarks: Remarks) -> None:
    rivals = [c for c in columns if c.priority == columns[0].priority and not c.answered]
    if len(rivals) > 1:
        rows = zip(*(column.cells for column in rivals), strict=True)
        if any(len({fold(cell) for cell in row if cell}) > 1 for row in rows):
            remarks.ask(phrase, rivals, role)


def _find_unlabelled_names(table: Table, offer: Offer, remarks: Remarks) -> None:
    candidates = [column for column in table.unread() if column.share(_could_be_a_name) >= 0.5]
    candidates = [column for column in candidates if column.share(offer.find) < 0.5]
    is_a_list = len(candidates) == 1 and candidates[0].share(_is_short) >= 0.9
    if table.header_row is None and is_a_list and len(table.rows) * len(table.columns) > 1:
        candidates[0].role = "name"
    elif candidates or len(table.columns) > 1 or not table.having("email"):
        remarks.ask("which_name", candidates or table.columns, *NAME_ROLES)
    else:
        table.columns[0].role = "name"
