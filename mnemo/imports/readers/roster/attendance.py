"""Whether each person comes, waits for a place or has cancelled, and whether they join online."""

import re
from typing import Literal

from mnemo.imports.readers.roster import headers
from mnemo.imports.readers.roster.answers import is_nothing, number_in, tick_in
from mnemo.imports.readers.tables.cells import fold, phrases, words
from mnemo.imports.readers.tables.remarks import Remarks, listed
from mnemo.imports.readers.tables.table import Column, Table
from mnemo.model.event.roster import Status

Presence = Literal["on_site", "online"]
Attendance = Status | Presence

_STATUSES: tuple[Attendance, ...] = ("attending", "waiting", "cancelled")
_PRESENCES: tuple[Attendance, ...] = ("on_site", "online", "cancelled")
_FIELDS: dict[Attendance, dict[str, object]] = {
    "attending": {"status": "attending"},
    "on_site": {"remote": False},
    "online": {"remote": True},
    "waiting": {"status": "waiting"},
    "cancelled": {"status": "cancelled"},
}
"""Of several columns, the one whose answer is furthest down this list decides."""

_NOT_COMING = re.compile(
    r"\b(cancel|refunded|expired|declin|withdr|reject|denied|deleted|transferred|abandon|absent|"
    r"regret|annul|rembours|expire|desist|desinscri|refus|excuse|supprime|unable|indisponible|"
    r"empeche|apolog|unavailable|void|drop(ped)? ?out|not approved|abgesagt|abgemeldet|storn)|"
    r"^(nope|sorry|desolee?|desole e|can t|cannot)$|"
    r"\b(not|t|cannot|longer) (\w+ ){0,3}(attend|com[ei]|going|make|be there|join|particip|able|"
    r"available)|\bne? (\w+ ){1,2}(pas|plus)\b|^pas (disponible|dispo|present|possible)|"
    r"^non? (\w+ )?(present|particip|thank|merci|sorry|desole)"
)
_NEGATION = words("no not non pas t never nicht")
_UNPAID = re.compile(
    r"unpaid|impaye|(not|non|pas) (yet |encore )?(paid|paye|regle|checked)|payment|paiement"
)
_COMING = words(
    "attending attended checked paid confirmed registered enrolled booked accepted approved going "
    "active valid completed complete placed free present presente confirme confirmee inscrit "
    "inscrite paye payee valide validee accepte acceptee participe participant enregistre there "
    "viens viendrai participerai serai disponible attend coming angemeldet zugesagt confirmado"
)
_PENDING = phrases("pending, en attente")


def presence_in(cell: str) -> Presence | None:
    said = fold(cell[:200])
    is_online, is_on_site = headers.ONLINE.search(said), headers.ON_SITE.search(said)
    if bool(is_online) == bool(is_on_site) or _NEGATION.intersection(said.split()):
        return None
    return "online" if is_online else "on_site"


def status_in(cell: str) -> Status | None:
    """The status that a cell gives, whatever its column."""
    said, tick = fold(cell[:200]), tick_in(cell)
    is_negative = not _NEGATION.isdisjoint(said.split())
    if headers.WAITING.search(said) and not _NOT_COMING.search(said):
        return None if is_negative else "waiting"
    if tick:
        return "attending"
    # "Not in person" may mean online.
    if is_nothing(cell) or (is_negative and headers.names_a_presence(cell)):
        return None
    if (
        _NOT_COMING.search(said)
        or (tick is False and " " not in said)
        or tick_in(_opening(cell)) is False
    ):
        return "cancelled"
    if _UNPAID.search(said):
        return "attending"
    is_coming = _COMING.intersection(said.split()) or presence_in(cell)
    return "attending" if is_coming and not is_negative else None


def _opening(cell: str) -> str:
    """The first word, if it is an answer by itself: "No, I am away"."""
    found = re.match(r"(\w+) ?[,.!(–-]", cell)
    return found[1] if found else "yes"


def read_attendance(table: Table, remarks: Remarks) -> list[dict[str, object]]:
    """Each row's `status` and `remote`, where the file gives them. An unknown word is asked."""
    said: list[set[Attendance]] = [set() for _ in table.rows]
    for column in table.having("status", "cancelled", "remote"):
        meanings = {
            cell: _meaning(cell, column, table, remarks) for cell in dict.fromkeys(column.cells)
        }
        for row, cell in zip(said, column.cells, strict=True):
            row.update(meanings[cell])
    return [
        {name: value for each in _FIELDS if each in row for name, value in _FIELDS[each].items()}
        for row in said
    ]


def _meaning(cell: str, column: Column, table: Table, remarks: Remarks) -> list[Attendance]:
    is_ticked = bool(cell) and tick_in(cell) is not False
    if column.role == "cancelled":
        return ["cancelled"] if is_ticked and status_in(cell) != "waiting" else []
    if column.role == "remote":
        read = _from_a_presence(cell, column, remarks)
    elif headers.WAITING.search(fold(column.header)) and (not cell or _is_a_flag(cell)):
        read = "waiting" if is_ticked else "attending"
    else:
        read = _from_a_status(cell, column, table, remarks)
    return [each for each in (read, presence_in(cell)) if each]


def _is_a_flag(cell: str) -> bool:
    return tick_in(cell) is not None or number_in(cell) is not None


def _from_a_presence(cell: str, column: Column, remarks: Remarks) -> Attendance | None:
    if not cell or is_nothing(cell):
        return None
    tick, asked = tick_in(cell), presence_in(column.header)
    if tick is None and (status := status_in(cell)) in ("waiting", "cancelled"):
        return status
    if presence := presence_in(cell):
        return presence
    if tick:
        return asked or ("attending" if headers.asks_about_coming(column.header) else "online")
    if tick is False and asked != "on_site":
        if column.share(presence_in):
            return "cancelled"  # "Attending: in person, online, no"
        return "on_site"
    return _ask("which_presence", _PRESENCES, cell, column, remarks)


def _from_a_status(cell: str, column: Column, table: Table, remarks: Remarks) -> Attendance | None:
    said = fold(cell)
    if status := status_in(cell):
        return status
    if words(column.header) & headers.ABOUT_PAYING or (said in _PENDING and is_a_shop(table)):
        return "attending"  # having yet to pay cancels nobody
    some_accepted = any(status_in(value) == "attending" for value in column.values)
    if said == "invited" and some_accepted:
        return "cancelled"
    # Among cancellations, an empty cell is someone who comes. Among yeses, it may be either.
    if (not cell or is_nothing(cell)) and not some_accepted:
        return None
    return _ask("which_status", _STATUSES, cell, column, remarks)


def _ask(
    phrase: str, answers: tuple[Attendance, ...], cell: str, column: Column, remarks: Remarks
) -> Attendance | None:
    return remarks.choose(
        phrase,
        answers,
        about=fold(cell)[:100].strip(),
        columns=listed([column]),
        value=listed([cell]) if cell else remarks.say("nothing"),
        count=column.values[cell] or column.cells.count(""),
    )


def is_a_shop(table: Table) -> bool:
    """Whether the rows are the lines of orders."""
    return any(words(column.header) & headers.OF_AN_ORDER for column in table.columns)
