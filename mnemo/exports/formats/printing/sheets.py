"""What a printed sheet holds, whatever it is then drawn with."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from mnemo.describe.details import Detail
from mnemo.describe.document import PlanDocument, Session

Kind = Literal[
    "timetable", "details", "for_staff", "changes", "due", "waiting", "door", "sign_in", "schedule"
]


class Row(NamedTuple):
    """A table's row. `mark` says that its session is cancelled, new or changed."""

    cells: tuple[str, ...]
    is_break: bool = False
    mark: str = ""


class Table(NamedTuple):
    """A printed table. Each of `columns` is the key of its heading's phrase, less `column_`."""

    columns: tuple[str, ...]
    rows: Sequence[Row]
    caption: str = ""


class Box(NamedTuple):
    """A session in a grid. `tint` is the same for every run of an activity; a break has none."""

    rows: range
    lanes: range
    title: str
    details: tuple[str, ...]
    mark: str
    tint: int | None


class Grid(NamedTuple):
    """Sessions side by side: a lane for each group or room, a row for each time that one starts."""

    lanes: Sequence[str]
    times: Sequence[str]
    boxes: Sequence[Box]


@dataclass(frozen=True)
class Sheet:
    """One printed sheet. `grids` hold the same as `tables`, for formats that can draw them."""

    kind: Kind
    title: str
    subtitle: str = ""
    notes: Sequence[str] = ()
    tables: Sequence[Table] = ()
    grids: Sequence[Grid] = ()
    changes: Sequence[str] = ()
    details: Sequence[Detail] = ()

    @property
    def heading(self) -> str:
        return joined(self.title, self.subtitle)


def hours(document: PlanDocument, session: Session) -> str:
    times = f"{session.start:%H:%M}–{session.end:%H:%M}"
    is_same_date = session.start.date().isoformat() == session.day
    return times if is_same_date else document.say("next_day", hours=times)


def trainers(session: Session) -> str:
    return ", ".join(each.name for each in session.trainers)


def joined(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))
