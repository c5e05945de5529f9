"""What a printed sheet holds, whatever it is then drawn with."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from mnemo.describe.details import Detail
from mnemo.describe.document import Paper, PlanDocument
from mnemo.describe.session import Session
from mnemo.i18n.phrases import Phrasebook

Kind = Literal[
    "timetable",
    "details",
    "for_staff",
    "changes",
    "due",
    "waiting",
    "door",
    "sign_in",
    "schedule",
    "programme",
    "run_sheet",
    "packing",
    "class_list",
    "invitation",
    "attendance",
    "certificate",
    "term",
]


class Row(NamedTuple):
    """A row, with `notes` under it. `mark` says that its session is cancelled, new or changed."""

    cells: tuple[str, ...]
    is_break: bool = False
    mark: str = ""
    notes: tuple[str, ...] = ()


class Table(NamedTuple):
    """A printed table.

    Each of `columns` is the key of its heading's phrase, less `column_`, or a key of `headings`.
    """

    columns: tuple[str, ...]
    rows: Sequence[Row]
    caption: str = ""
    headings: Mapping[str, str] = {}

    def heading(self, say: Phrasebook, column: str) -> str:
        return self.headings[column] if column in self.headings else say(f"column_{column}")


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
    """One printed sheet. `grids` hold the same as `tables`, for formats that can draw them.

    `facts` are labelled values under the title, `signatures` the labels of boxes to sign in, and
    `sources` small print. `link` opens the live page of `reader`, the audience that holds it.
    """

    kind: Kind
    title: str
    subtitle: str = ""
    notes: Sequence[str] = ()
    tables: Sequence[Table] = ()
    grids: Sequence[Grid] = ()
    changes: Sequence[str] = ()
    details: Sequence[Detail] = ()
    letterhead: Sequence[str] = ()
    facts: Sequence[tuple[str, str]] = ()
    closing: Sequence[str] = ()
    signatures: Sequence[str] = ()
    sources: Sequence[str] = ()
    label: str = ""
    """What tells it from others of its kind, where its heading does not."""
    reader: str | None = None
    link: str | None = None
    timezone: str = ""

    @property
    def heading(self) -> str:
        return joined(self.title, self.subtitle)


class Printout(NamedTuple):
    """Sheets, with what every page carries. Only `urls` may become links: they were validated."""

    say: Phrasebook
    title: str
    full_title: str
    stamp_line: str
    is_draft: bool
    paper: Paper
    max_pages: int
    sheets: Sequence[Sheet]
    urls: Collection[str]


class Drawn(NamedTuple):
    """A file, and what it could not show."""

    content: str | bytes
    warnings: tuple[str, ...] = ()


def hours(document: PlanDocument, session: Session) -> str:
    times = f"{session.start:%H:%M}–{session.end:%H:%M}"
    is_same_date = session.start.date().isoformat() == session.day
    return times if is_same_date else document.say("next_day", hours=times)


def trainers(session: Session) -> str:
    return ", ".join(each.name for each in session.trainers)


def joined(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))
