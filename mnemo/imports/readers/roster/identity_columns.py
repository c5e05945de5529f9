"""Finding the columns that say who someone is."""

from mnemo.imports.readers.roster import headers
from mnemo.imports.readers.roster.evidence import MOSTLY
from mnemo.imports.readers.roster.names import NAME_ROLES, could_be_a_name, looks_like_a_name
from mnemo.imports.readers.roster.titles import Offer
from mnemo.imports.readers.tables.cells import EMAIL, fold, words
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.readers.tables.table import Column, Table, first_value
from mnemo.model.event.columns import Role

_NAMES_COMPARED = 50
_MANY_NAMES = 30
_MAX_WORDS_IN_A_NAME = 7


def find_identity(table: Table, offer: Offer, remarks: Remarks) -> None:
    """Settle the columns of names, addresses and groups, where there are too many or too few."""
    _settle_names(table, remarks)
    _settle_addresses(table, remarks)
    _ask_if_they_differ(table.having("group"), "which_group", "group", remarks)
    if not table.having(*NAME_ROLES):
        _find_unlabelled_names(table, offer, remarks)
    if len(named := table.having(*NAME_ROLES)) == 1:
        _find_the_other_part(named[0], table, offer, remarks)


def _settle_names(table: Table, remarks: Remarks) -> None:
    for column in table.having("name"):
        if not column.answered and (headers.is_bare_name(column.header) or _is_a_part(column)):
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
    theirs = [column for column in named if column not in outranked]
    is_all_named = all(first_value(theirs, row) for row in range(len(table.rows)))
    for column in outranked:
        # A buyer who named nobody comes in person.
        if is_all_named or column.priority != headers.BUYER:
            column.role = None
    for column in table.having("last_name"):
        if "naissance" in words(column.header) and len(table.having("last_name")) > 1:
            column.priority = headers.BUILT_IN  # read only where there is no "nom d'usage"
        elif "usage" in words(column.header):
            column.priority += 1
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
    others = [column for column in table.unread() if not _holds_wishes(column, offer)]
    candidates = _most_varied([c for c in others if c.share(could_be_a_name) >= 0.5])
    likely = _like_names(candidates, offer)
    confirmed = [column for column in likely if _is_in_the_addresses(column, table)]
    whole = [column for column in likely if not _is_a_part(column)]
    is_a_list = len(candidates) == 1 and candidates[0].share(_is_short) >= 0.9
    if confirmed:
        confirmed[0].role = "name"
    elif whole == likely[:1] != []:
        whole[0].role = "name"
    elif len(likely) == 2 and _is_in_capitals(likely[0]) != _is_in_capitals(likely[1]):
        likely[0].role = "name"
    elif table.header_row is None and is_a_list and len(table.rows) * len(table.columns) > 1:
        candidates[0].role = "name"
    elif not candidates and len(table.having("email")) == 1:
        table.having("email")[0].role = "name"
    elif not likely and _numbers_people(table.columns[0], candidates):
        table.columns[0].role = "name"
    else:
        asked = likely or candidates or others or table.columns
        are_parts = 1 < len(asked) <= len(NAME_ROLES) and any(map(_is_a_part, asked))
        remarks.ask("which_name", asked, *(NAME_ROLES if are_parts else NAME_ROLES[:1]))


def _holds_wishes(column: Column, offer: Offer) -> bool:
    """Whether a column gives activities or friends, which may be written like names."""
    header = column.header
    is_called_so = headers.rank_in(header) or headers.relation_in(header) or offer.find(header)
    return bool(is_called_so) or column.share(lambda c: any(map(offer.find, offer.split(c)))) >= 0.5


def _numbers_people(codes: Column, candidates: list[Column]) -> bool:
    """Whether a column of codes is all that a list has for names."""
    # Another column may be their names if it has a value of its own for each code.
    has_a_rival = any(
        len({*zip(codes.cells, other.cells, strict=True)}) == len(codes.values) == len(other.values)
        for other in candidates
        if other is not codes
    )
    return codes.role is None and headers.is_an_identifier(codes.header) and not has_a_rival


def _most_varied(columns: list[Column]) -> list[Column]:
    """Leave out the columns that draw on a few values, as answers do and names do not."""
    kinds = max((len(column.values) for column in columns), default=0)
    return [c for c in columns if len(c.values) * 2 > kinds or len(c.values) > _MANY_NAMES]


def _find_the_other_part(named: Column, table: Table, offer: Offer, remarks: Remarks) -> None:
    """Look beside a column of given names for the family names, or the other way round."""
    if named.role == "name" and (named.answered or not _is_a_part(named)):
        return
    beside = [column for column in table.unread() if abs(column.index - named.index) == 1]
    for other in _like_names([named, *beside], offer):
        if other is named or not other.share(lambda cell: len(cell.split()) <= 2) >= MOSTLY:
            continue
        pair = sorted((named, other), key=lambda c: (_is_in_capitals(c), c.index))
        if named.role != "name":
            pair = [named, other] if named.role == "first_name" else [other, named]
        if _is_in_the_addresses(other, table) or _is_in_capitals(other) != _is_in_capitals(named):
            pair[0].role, pair[1].role, other.priority = "first_name", "last_name", named.priority
        else:
            remarks.ask("what_column", [other], "first_name" if pair[0] is other else "last_name")
        return


def _like_names(columns: list[Column], offer: Offer) -> list[Column]:
    """The columns written like names, but for those that are half empty or have few values."""
    like = [
        column
        for column in columns
        if column.share(looks_like_a_name) >= MOSTLY and column.share(offer.find) < 0.5
        if not (headers.is_aside(column.header) or headers.is_about_choices(column.header))
    ]
    kinds = max((len(column.values) for column in like), default=0)
    filled = max((column.values.total() for column in like), default=0)
    return [c for c in like if len(c.values) * 2 > kinds and c.values.total() >= 0.9 * filled]


def _is_in_the_addresses(column: Column, table: Table) -> bool:
    addresses = table.having("email")
    cells = column.cells[:_NAMES_COMPARED]
    before_at = (fold(first_value(addresses, n).partition("@")[0]) for n in range(len(cells)))
    found = sum(
        any(len(word) > 1 and word in address for word in words(cell))
        for cell, address in zip(cells, before_at, strict=True)
    )
    return found * 2 > len(cells)


def _is_a_part(column: Column) -> bool:
    return column.share(lambda cell: " " not in cell) >= MOSTLY


def _is_in_capitals(column: Column) -> bool:
    return column.share(lambda cell: cell.isupper() and len(cell) > 2) >= MOSTLY


def _is_short(cell: str) -> bool:
    return len(cell.split()) <= _MAX_WORDS_IN_A_NAME
