"""Finding the columns that say what each person would like to do."""

from collections import defaultdict

from mnemo.imports.readers.roster import headers
from mnemo.imports.readers.roster.answers import (
    CROSSES,
    degree_in,
    is_mark,
    is_ordinal,
    number_in,
    tick_in,
)
from mnemo.imports.readers.roster.titles import Offer
from mnemo.imports.readers.tables.cells import fold, words
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.readers.tables.table import Column, Table
from mnemo.model.event.columns import Role

MARK_ROLES: tuple[Role, ...] = ("tick", "rank", "score")
LIST_ROLES: tuple[Role, ...] = ("ranking", "choices")
_MOSTLY = 0.75
_SAMPLE = 200
_PLAINLY_A_SCORE = 10


def find_choices(table: Table, offer: Offer, remarks: Remarks) -> None:
    for column in table.having(*LIST_ROLES):
        if column.share(is_mark) >= _MOSTLY:
            answered = [each for each in table.columns if each.answered and each.share(is_mark)]
            column.role = _kind_of_marks(answered) or "rank"
    _find_lists(table, offer, remarks)
    marked = _columns_of_one_activity(table, offer)
    if not marked and not table.having(*LIST_ROLES, *MARK_ROLES) and not remarks.questions:
        marked = _guess_marked_columns(table, offer, remarks)
    elif marked:
        remarks.warn_of("unread_ticks", columns=_crossed_beside(table, marked))
    role = _kind_of_marks(marked)
    if role is None:
        remarks.ask("which_numbers", marked, "rank", "score")
    for column in marked:
        column.role = role
    for column in table.having(*MARK_ROLES):
        row = headers.split_grid(column.header)[1]
        is_grid = "[" in column.header or _is_about_activities(column)
        column.activity = (
            _title_in(column, offer)
            or (row if is_grid else column.header)[:200].strip()
            or column.letter
        )


def _is_about_activities(column: Column) -> bool:
    question, row = headers.split_grid(column.header)
    said = words(question or row)
    return bool(said & headers.ABOUT_ACTIVITIES) and not said & headers.NOT_FOR_PLANNING


def _find_lists(table: Table, offer: Offer, remarks: Remarks) -> None:
    """Give a role to the columns whose cells hold titles."""
    texts = [
        column
        for column in table.unread()
        if column.share(is_mark) < _MOSTLY or column.share(offer.find)
    ]
    found = [column for column in texts if _names_the_offer(column, offer)]
    for column in texts:
        is_numbered = headers.rank_in(column.header) and not _is_private(column)
        is_asked = _asks_for_titles(column) and (not found or not offer.titles)
        if column not in found and (is_numbered or is_asked) and not _title_in(column, offer):
            found.append(column)
    for column in found:
        said = words(column.header)
        if said & headers.MAY_NOT_BE_A_WISH:
            remarks.ask("is_choice", [column], "choices", "ranking")
        elif headers.rank_in(column.header) or said & headers.ASKS_FOR_AN_ORDER:
            column.role = "ranking"
        else:
            column.role = "ranking" if _holds_every_title_reordered(column, offer) else "choices"


def _asks_for_titles(column: Column) -> bool:
    """Whether a header asks for a choice of activities.

    Unlike "What do you expect from the workshop?", whose answers must not be kept.
    """
    said = words(column.header)
    return _is_about_activities(column) and (
        len(said) <= 3 or bool(said & headers.ASKS_FOR_A_CHOICE)
    )


def _names_the_offer(column: Column, offer: Offer) -> bool:
    if not offer.titles or (
        _is_private(column) and not words(column.header) & headers.ABOUT_ACTIVITIES
    ):
        return False
    sample = [offer.split(cell) for cell in list(column.values)[:_SAMPLE]]
    hits = sum(any(map(offer.find, titles)) for titles in sample)
    is_expected = _asks_for_titles(column) or fold(column.header) in headers.OF_A_PRODUCT
    return hits > 0 if is_expected else hits * 2 > len(sample)


def _holds_every_title_reordered(column: Column, offer: Offer) -> bool:
    """Whether each cell lists the same titles in its own order.

    A ranking question of Microsoft Forms gives that, whatever it asks.
    """
    if column.share(lambda cell: cell.endswith(";")) < 1:
        return False
    orders = {tuple(offer.split(cell, at_commas=False)) for cell in list(column.values)[:_SAMPLE]}
    return len(orders) > 2 and len(set(map(frozenset, orders))) == 1


def _is_private(column: Column) -> bool:
    is_the_event = fold(column.header) in headers.OF_THE_EVENT
    return is_the_event or bool(words(column.header) & headers.NOT_FOR_PLANNING)


def _title_in(column: Column, offer: Offer) -> str | None:
    header = column.header
    if title := offer.find(header) or offer.find(headers.split_grid(header)[1]):
        return title
    # "Advanced Yoga" is not Yoga, but "Will you join Yoga?" is about it.
    is_question = "?" in header or headers.asks_about_coming(header)
    if is_question and "[" not in header:
        return None if words(header) & headers.MAY_NOT_BE_A_WISH else offer.mentioned_in(header)
    bare = " ".join(word for word in fold(header).split() if word not in headers.ABOUT_ACTIVITIES)
    return offer.find(bare) if bare else None


def _columns_of_one_activity(table: Table, offer: Offer) -> list[Column]:
    """The columns that name a title on offer, and the rows of a grid about activities."""
    grids = defaultdict(list)
    for column in table.having(None):
        if column.header and (
            not column.values or column.share(is_mark) >= _MOSTLY or offer.find(column.header)
        ):
            grids[headers.split_grid(column.header)[0]].append(column)
    found = []
    for question, columns in grids.items():
        named = [column for column in columns if _title_in(column, offer)]
        is_grid = question and not any(offer.find(column.header) for column in columns)
        if is_grid and words(question) & headers.MAY_NOT_BE_A_WISH:
            continue
        is_ranked = (
            any(c.share(is_ordinal) for c in columns)
            and not words(question) & headers.NOT_FOR_PLANNING
        )
        is_about = _is_about_activities(columns[0]) and any(c.values for c in columns)
        found += columns if is_grid and (named or is_about or is_ranked) else named
    return sorted(found, key=lambda column: column.index)


def _guess_marked_columns(table: Table, offer: Offer, remarks: Remarks) -> list[Column]:
    """Guess the activity columns with no title to go by: crosses and ranks, not plain answers."""
    marked = [
        c for c in table.unread() if c.header and c.share(is_mark) == 1 and not _is_private(c)
    ]
    crossed = [column for column in marked if column.share(_is_cross) > 0.5]
    numbered = [
        column
        for column in marked
        if column.share(lambda v: number_in(v) is not None) == 1
        and not _is_a_count_or_serial(column)
    ]
    if offer.titles:
        remarks.warn("no_choices")
    elif len(crossed) > 1 or (len(numbered) > 1 and _kind_of_marks(numbered) == "rank"):
        guessed = crossed if len(crossed) > 1 else numbered
        remarks.warn_of("guessed_ticks", columns=guessed)
        return guessed
    elif len(numbered) > 2 and _kind_of_marks(numbered) != "tick":
        remarks.ask("which_numbers", numbered, "rank", "score")
    elif len(ticked := [column for column in marked if column.share(tick_in)]) > 1:
        remarks.warn_of("unread_ticks", columns=ticked)
    return []


def _is_a_count_or_serial(column: Column) -> bool:
    """Whether a column holds serial numbers or counts: "N° de commande", but not "Atelier n° 2"."""
    said = words(column.header)
    is_a_number = bool(said & headers.OF_A_SERIAL_NUMBER) or "#" in column.header.split()
    return is_a_number and not said & headers.ABOUT_ACTIVITIES


def _crossed_beside(table: Table, marked: list[Column]) -> list[Column]:
    span = range(marked[0].index - 1, marked[-1].index + 2)
    beside = (c for c in table.unread() if c.index in span and c not in marked)
    return [c for c in beside if c.share(is_mark) == 1 and not _is_private(c)]


def _is_cross(cell: str) -> bool:
    return fold(cell) in CROSSES


def _kind_of_marks(columns: list[Column]) -> Role | None:
    """Tell ticks, ranks and scores apart. None if the numbers could be ranks or scores."""
    values = {value for column in columns for value in column.values}
    if any(is_ordinal(value) or degree_in(value) for value in values):
        return "rank"
    numbers = {v: n for v in values if (n := number_in(v))}
    if all(tick_in(value) for value in numbers):
        return "tick"
    cells = zip(*(column.cells for column in columns), strict=True)
    rows = [given for row in cells if (given := [numbers[v] for v in row if v in numbers])]
    counted = sum(
        min(row) == 1 and len(set(row)) == len(row) and max(row) <= len(columns) + 1 for row in rows
    )
    said = words(" ".join(headers.split_grid(column.header)[0] for column in columns))
    if counted >= _MOSTLY * len(rows) or said & headers.ASKS_FOR_AN_ORDER:
        return "rank"
    return "score" if max(numbers.values()) >= max(_PLAINLY_A_SCORE, len(columns) + 2) else None
