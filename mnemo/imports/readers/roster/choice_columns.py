"""Finding the columns that say what each person would like to do."""

import re
from collections import Counter, defaultdict
from itertools import combinations, islice, pairwise

from mnemo.imports.readers.roster import headers
from mnemo.imports.readers.roster.answers import CROSSES, is_mark, is_ordinal, number_in, tick_in
from mnemo.imports.readers.roster.event import Event
from mnemo.imports.readers.roster.evidence import MOSTLY
from mnemo.imports.readers.roster.marks import MARK_ROLES, holds_marks, kind_of_grid
from mnemo.imports.readers.roster.titles import Offer
from mnemo.imports.readers.tables.cells import fold, words
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.readers.tables.table import Column, Table
from mnemo.model.event.columns import Role

LIST_ROLES: tuple[Role, ...] = ("ranking", "choices")
_SAMPLE = 200
_LONGEST_RUN_OF_RANKS = 5
_A_CODE = 3
"""The length of a header such as "Q12", which numbers a question and not a choice."""


def find_choices(table: Table, event: Event, remarks: Remarks) -> None:
    offer, asked = event.offer, len(remarks.questions)
    for column in table.having(*LIST_ROLES):
        if not _could_hold_titles(column, offer) and not column.share(_is_a_list):
            answered = [each for each in table.columns if each.answered and each.share(is_mark)]
            column.role = kind_of_grid(answered) or "rank"
    _find_lists(table, offer, remarks)
    if not offer.titles:
        _ask_about_the_same_titles(table, remarks)
    marked = _columns_of_one_activity(table, offer, remarks)
    if marked:
        remarks.warn_of("unread_ticks", columns=_crossed_beside(table, marked))
    elif not table.having(*LIST_ROLES, *MARK_ROLES) and len(remarks.questions) == asked:
        marked = _guess_marked_columns(table, offer, remarks)
        if event.may_have_choices and not marked:
            _ask_about_unnamed_lists(table, remarks)
    role = kind_of_grid(marked)
    if role is None:
        remarks.ask_of_all("which_numbers", marked, "rank", "score")
    for column in marked:
        column.role = role
    for column in table.having(*MARK_ROLES, "never"):
        if column.role != "never" or holds_marks(column):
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
        c for c in table.unread() if _could_hold_titles(c, offer) and not _is_in_a_grid(c, offer)
    ]
    found = [column for column in texts if _names_the_offer(column, offer)]
    for column in texts:
        is_numbered = headers.rank_in(column.header) and not _is_private(column)
        is_asked = _asks_for_titles(column) and (not found or not offer.titles)
        if column not in found and (is_numbered or is_asked) and not _title_in(column, offer):
            found.append(column)
    unclear = []
    for column in sorted(found, key=lambda each: each.index):
        said = words(headers.without_hints(column.header))
        if headers.is_a_refusal(column.header):
            column.role = "never"
        elif said & headers.MAY_NOT_BE_A_WISH:
            remarks.ask("is_choice", [column], "choices", "ranking", "never")
        elif (
            headers.rank_in(column.header)
            or said & headers.ASKS_FOR_AN_ORDER
            or _holds_every_title_reordered(column, offer)
        ):
            column.role = "ranking"
        else:
            column.role = "choices"
            if said & headers.ASKS_FOR_WISHES or not said & (
                headers.ABOUT_ACTIVITIES | headers.OF_A_ROUND
            ):
                unclear.append(column)
    _settle_order([c for c in unclear if not _continues_a_ranking(c, table)], offer, remarks)


def _continues_a_ranking(column: Column, table: Table) -> bool:
    """Rank a "Last choice" or a "Backup" that follows the numbered choices. Says if it did."""
    before = [each for each in table.having("ranking") if each.index == column.index - 1]
    if before and column.share(_is_a_list) <= before[0].share(_is_a_list) + 1 - MOSTLY:
        column.role = "ranking"
    return column.role == "ranking"


def _settle_order(columns: list[Column], offer: Offer, remarks: Remarks) -> None:
    """Tell whether titles come best first, where no header says so."""
    numbers = [re.findall(r"\d+", column.header) for column in columns]
    if len(columns) > 1 and numbers == [[str(n)] for n in range(1, len(columns) + 1)]:
        for column in columns:
            column.role = "ranking"
        return
    # Ticked boxes come in the form's order, and each round has its own titles.
    rows = islice(zip(*(column.cells for column in columns), strict=True), _SAMPLE)
    lists = ([title for cell in row for title in offer.split(cell)][:10] for row in rows)
    pairs = {pair for titles in lists for pair in combinations(dict.fromkeys(titles), 2)}
    if any((b, a) in pairs for a, b in pairs) or _sharing_titles(columns):
        remarks.ask_of_all("is_ranked", columns, "ranking", "choices")


def _ask_about_unnamed_lists(table: Table, remarks: Remarks) -> None:
    """Ask about columns that draw on one small set of values, as choices do."""
    texts = [
        column
        for column in table.unread()
        if not headers.is_aside(column.header) and column.share(lambda c: tick_in(c) is None) > 0.5
    ]
    worded = [column for column in texts if not holds_marks(column)]
    lists = [column for column in worded if _lists_a_few_things(column)]
    if columns := _numbered_alike(worded) or _sharing_titles(worded) or lists[:1]:
        remarks.ask_of_all("is_choice", columns, "ranking", "choices")


def _ask_about_the_same_titles(table: Table, remarks: Remarks) -> None:
    """Ask about the columns that name activities which people chose in another."""
    cells = (cell for each in table.having(*LIST_ROLES) for cell in islice(each.values, _SAMPLE))
    chosen = Offer(t for cell in cells for t in Offer([]).split(cell) if not is_mark(t))
    for column in table.unread() if chosen.titles else ():
        if _names_the_offer(column, chosen):
            remarks.ask("is_choice", [column], "choices", "ranking", "never")


def _numbered_alike(columns: list[Column]) -> list[Column]:
    """The columns called "Sport 1", "Sport 2" and so on, if they have some value in common."""
    series = defaultdict(list)
    for column in columns:
        if len(re.findall(r"\d+", column.header)) == 1:
            series[fold(re.sub(r"\d+", "", column.header))].append(column)
    for alike in series.values():
        uses = Counter(value for column in alike for value in column.values)
        if max(uses.values()) > 1 and len(fold(alike[0].header)) > _A_CODE:
            return alike
    return []


def _sharing_titles(columns: list[Column]) -> list[Column]:
    """The columns that have their neighbour's values, and seldom in the same row."""
    found: list[Column] = []
    for one, other in pairwise(columns):
        shared = len(one.values.keys() & other.values.keys())
        same = sum(a == b != "" for a, b in zip(one.cells, other.cells, strict=True))
        if (
            shared * 2 >= min(len(one.values), len(other.values))
            and same * 5 <= other.values.total()
        ):
            found += [column for column in (one, other) if column not in found]
    return found


def _lists_a_few_things(column: Column) -> bool:
    lists = [Offer([]).split(cell) for cell in column.cells[:_SAMPLE] if cell]
    items = Counter(item for each in lists for item in each)
    return (
        len(column.values) > 1
        and column.share(_is_a_list) > 0.5
        and len(items) * 2 <= items.total()
    )


def _is_a_list(cell: str) -> bool:
    return any(separator in cell for separator in ",;|\n")


def _could_hold_titles(column: Column, offer: Offer) -> bool:
    """Whether a column holds words, or numbers that stand for activities: "Choice 1", "Choices"."""
    if not holds_marks(column) or column.share(offer.find):
        return True
    is_numbered = headers.rank_in(headers.split_grid(column.header)[1]) and column.share(
        str.isdecimal
    )
    return bool(
        is_numbered
        or (words(column.header) & {"list", "choices", "voeux"} and column.share(_is_a_list))
    )


def _is_in_a_grid(column: Column, offer: Offer) -> bool:
    """Whether a column is headed by a title, whatever its cells say of that activity."""
    is_titled = "[" in column.header and offer.find(headers.split_grid(column.header)[1])
    return bool(is_titled or offer.find(column.header))


def _asks_for_titles(column: Column) -> bool:
    """Whether a header asks for a choice of activities.

    Unlike "What do you expect from the workshop?", whose answers must not be kept.
    """
    said = words(column.header)
    if said & headers.OF_A_RANK and not _is_private(column) and column.share(_is_a_list) > 0.5:
        return True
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
    said = words(headers.without_hints(column.header))
    return is_the_event or bool(said & headers.NOT_FOR_PLANNING)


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


def _columns_of_one_activity(table: Table, offer: Offer, remarks: Remarks) -> list[Column]:
    """The columns that name a title on offer, and the rows of a grid about activities."""
    grids = defaultdict(list)
    for column in table.having(None):
        if column.header and (
            not column.values or holds_marks(column) or _is_in_a_grid(column, offer)
        ):
            grids[headers.split_grid(column.header)[0]].append(column)
    found = []
    for question, columns in grids.items():
        named = [column for column in columns if _title_in(column, offer)]
        is_grid = question and not any(offer.find(column.header) for column in columns)
        if is_grid and words(headers.without_hints(question)) & headers.MAY_NOT_BE_A_WISH:
            if named and any(column.values for column in columns):
                remarks.ask_of_all("what_column", columns, *MARK_ROLES, "never")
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
    elif len(crossed) > 1 or (len(numbered) > 1 and kind_of_grid(numbered) == "rank"):
        guessed = crossed if len(crossed) > 1 else numbered
        remarks.warn_of("guessed_ticks", columns=guessed)
        return guessed
    elif len(numbered) > 2 and kind_of_grid(numbered) != "tick":
        remarks.ask_of_all("which_numbers", numbered, "rank", "score")
    elif len(ticked := [column for column in marked if column.share(tick_in)]) > 1:
        remarks.warn_of("unread_ticks", columns=ticked)
    return []


def _is_a_count_or_serial(column: Column) -> bool:
    """Whether a column holds serial numbers or counts: "N° de commande", but not "Atelier n° 2"."""
    said = words(column.header)
    is_a_number = bool(said & headers.OF_A_SERIAL_NUMBER) or "#" in column.header.split()
    return (is_a_number and not said & headers.ABOUT_ACTIVITIES) or _numbers_the_rows(column)


def _numbers_the_rows(column: Column) -> bool:
    """Whether figures rise from each row to the next, for longer than ranks would by chance."""
    numbers = [int(cell) for cell in column.cells if cell.isdecimal() and len(cell) < 19]
    is_full = len(numbers) == len(column.cells) > _LONGEST_RUN_OF_RANKS
    return is_full and all(one < other for one, other in pairwise(numbers))


def _crossed_beside(table: Table, marked: list[Column]) -> list[Column]:
    span = range(marked[0].index - 1, marked[-1].index + 2)
    beside = (c for c in table.unread() if c.index in span and c not in marked)
    return [c for c in beside if c.share(is_mark) == 1 and not _is_private(c)]


def _is_cross(cell: str) -> bool:
    return fold(cell) in CROSSES
