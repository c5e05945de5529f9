"""What the ticks, ranks or ratings of a grid say: how much each activity is wanted."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import Literal

from mnemo.imports.readers.roster import answers, headers
from mnemo.imports.readers.roster.answers import degree_in, is_mark, rating_in, tick_in
from mnemo.imports.readers.roster.evidence import MOSTLY
from mnemo.imports.readers.tables.cells import fold, words
from mnemo.imports.readers.tables.remarks import Remarks, listed
from mnemo.imports.readers.tables.table import Column
from mnemo.model.event.columns import Role

MARK_ROLES: tuple[Role, ...] = ("tick", "rank", "score")
MarkRole = Literal["tick", "rank", "score"]

Place = tuple[float, float]
"""Where a wish stands among a person's others: lower is better, and equal places are one tier."""
REFUSED: Place = (-inf, 0)
TICKED: Place = (inf, answers.WANTED)

_PLAINLY_A_SCORE = 10
_MEANINGS: dict[str, Place | None] = {
    "keen": (inf, answers.KEEN),
    "wanted": TICKED,
    "if_needed": (inf, answers.IF_NEEDED),
    "refused": REFUSED,
    "not_chosen": None,
}


def holds_marks(column: Column) -> bool:
    is_a_grid = "[" in column.header and not headers.rank_in(column.header)
    return column.share(_is_a_rating if is_a_grid else is_mark) >= MOSTLY


def _is_a_rating(cell: str) -> bool:
    return is_mark(cell) or rating_in(cell) is not None


def kind_of_grid(columns: Sequence[Column]) -> MarkRole | None:
    """Tell ticks, ranks and scores apart. None if the numbers could be ranks or scores."""
    questions = " ".join(headers.split_grid(column.header)[0] for column in columns)
    rows = zip(*(column.cells for column in columns), strict=True)
    return kind_of_marks(list(rows), questions, len(columns))


def kind_of_marks(rows: Sequence[Sequence[str]], question: str, activities: int) -> MarkRole | None:
    """Tell what marks are, from those that each person gave and from the question over them."""
    values = {cell for row in rows for cell in row if cell}
    if any(map(answers.is_stars, values)):
        return "score"
    numbers = {v: n for v in values if (n := rating_in(v)) and n > 0}
    is_worded = any(map(answers.is_ordinal, values)) or any(not _is_a_rating(v) for v in values)
    if all(number == 1 for number in numbers.values()):
        return "rank" if is_worded or any(map(degree_in, values)) else "tick"
    said, given = words(question), [[numbers[v] for v in row if v in numbers] for row in rows]
    given = [row for row in given if row]
    counted = sum(
        min(row) == 1 and len(set(row)) == len(row) and max(row) <= activities + 1 for row in given
    )
    if any(map(answers.is_ordinal, values)) or said & headers.ASKS_FOR_AN_ORDER:
        return "rank"
    # "Rate from 1 (best) to 5" says what its numbers mean, in words that are not known.
    is_a_rating = bool(said & headers.ASKS_FOR_A_RATING)
    if counted >= MOSTLY * len(given):
        return None if is_a_rating else "rank"
    is_plain = max(numbers.values()) >= max(_PLAINLY_A_SCORE, activities + 2)
    is_plain |= not all(number.is_integer() for number in map(float, numbers.values()))
    return "score" if is_plain or (is_a_rating and "1" not in said) else None


def places_in(
    columns: Sequence[Column], remarks: Remarks, role: Role | None = None
) -> list[dict[str, Place]]:
    """For each column, the place that each of its cells gives. The lowest rating gives none."""
    rated = (v for c in columns if (role or c.role) == "score" for v in c.values)
    lowest = _lowest_rating(rated, remarks)
    found, grid = [], listed(headers.split_grid(c.header)[0][:60] or c for c in columns)
    for column in columns:
        places = {
            cell: _place(cell, column, role or column.role, lowest, grid, remarks)
            for cell in column.values
        }
        found.append({cell: place for cell, place in places.items() if place})
    return found


def _lowest_rating(cells: Iterable[str], remarks: Remarks) -> float:
    """The bottom of the scale, which starts at 1 unless someone gave less."""
    ratings = {rating for rating in map(rating_in, cells) if rating is not None}
    if min(ratings, default=0) != 1 or len(ratings) == 1:
        return 0
    remarks.warn("lowest_rating", value=1)
    return 1


def _place(
    cell: str, column: Column, role: Role | None, lowest: float, grid: str, remarks: Remarks
) -> Place | None:
    number = rating_in(cell)
    if role == "never":
        return None if tick_in(cell) is False else REFUSED
    if answers.is_refusal(cell):
        return REFUSED
    if number is not None:
        if role == "score":
            return (-number, 0) if number > lowest else None
        return None if number <= 0 else TICKED if role == "tick" else (number, 0)
    if degree_in(cell) or tick_in(cell) or fold(cell) == fold(column.activity or ""):
        return (inf, degree_in(cell))
    if tick_in(cell) is False:
        return None
    said = {"value": listed([cell]), "columns": grid}
    answer = remarks.choose("which_mark", list(_MEANINGS), fold(cell)[:100].strip(), **said)
    return _MEANINGS[answer or "not_chosen"]
