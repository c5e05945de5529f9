"""`import_file`: an organiser's roster, agenda or calendar becomes a memory, or corrects one."""

from typing import Annotated, Literal

from pydantic import Field

from mnemo.records.imports import (
    AgendaRead,
    CalendarRead,
    ColumnRead,
    Differences,
    FileKind,
    Layout,
    Question,
    RosterRead,
    RowLeftOut,
)
from mnemo.records.resource import Name
from mnemo.records.validation import Record, Text, sized
from mnemo.service.arguments import (
    Handle,
    ReplyLanguage,
    SourceRefs,
    Title,
    VersionNumber,
    Write,
)
from mnemo.service.standing import PlanStanding
from mnemo.service.uploads import Answers, AsList, FileText


class ImportFile(Write):
    filename: Annotated[str, Text(500)] | None = Field(
        default=None,
        description="The file's name. With no text or base64, it is read from the shared folder.",
    )
    text: FileText | None = Field(
        default=None, description="The file's text, or cells pasted from a spreadsheet, unchanged."
    )
    base64: FileText | None = Field(default=None, description="The file's bytes, in place of text.")
    source_refs: SourceRefs | None = Field(
        default=None, description='Where the file comes from. Default: ["file:FILENAME"].'
    )
    memory_id: Handle | None = Field(
        default=None,
        description="The memory of an earlier import of this file, to correct it; or a full brief, "
        "to fill its activities or its roster. Absent: a new memory.",
    )
    expected_version: VersionNumber | None = Field(
        default=None, description="With memory_id: the version that you last read."
    )
    columns: Answers | None = Field(
        default=None,
        description='Only to answer a question or mend a misreading: {"header or letter": "role"}. '
        "Roster roles: name, first_name, last_name, email, group, tags, status, cancelled, "
        "registered (a date), choices (titles, unranked), ranking (titles, best first); for a "
        "column about one activity, tick, rank (1 is best) or score (highest is best). Agenda "
        "roles: title, minutes, break_minutes, speakers, order, date, start, end, room, min_size, "
        "max_size. Or ignore.",
    )
    activities: Annotated[list[Name], sized(0, 1000), AsList] | None = Field(
        default=None,
        description="For a roster: the titles on offer. They tell which columns hold choices, and "
        "a comma in a title from a separator.",
    )
    dry_run: bool = Field(default=False, description="Say what would be stored; store nothing.")
    title: Title | None = Field(
        default=None, description="The memory's title. Default: from the file's name."
    )
    sheet: Handle | None = Field(default=None, description="Which sheet of a workbook to read.")
    language: ReplyLanguage = "en"


class FileImported(Record):
    memory_id: str | None = Field(description="Null in the preview of a new memory.")
    version: int | None
    status: Literal["recorded", "corrected", "unchanged", "preview"]
    kind: FileKind
    title: str
    entry_hash: str | None = None
    would_change: bool = Field(description="False if the memory already says what the file does.")
    layout: Layout | None = None
    columns: list[ColumnRead] = []
    questions: list[Question] = Field(
        default=[], description="In a preview: what must be answered before it can be stored."
    )
    roster: RosterRead | None = None
    agenda: AgendaRead | None = None
    calendar: CalendarRead | None = None
    changes: Differences | None = None
    left_out: list[RowLeftOut] = []
    warnings: list[str] = []
    affected_plans: list[PlanStanding] = Field(
        default=[], description="Released plans that rest on it."
    )
    note: str | None = None
